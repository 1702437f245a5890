const WINDOW = 100;
const END_OF_FILE = '\uFFFF';

/** Returns GitHub's `primaryLocationLineHash` by line: 100 characters from the line's start, without spaces and tabs. */
export function lineHasher(text: string): (line: number) => string {
  const stream = text.replace(/[ \t]/g, '').replace(/\r\n?/g, '\n') + END_OF_FILE;
  const seen = new Map<string, number>();
  let start = 0;
  const windows = stream.split('\n').map((line) => {
    const window = stream.slice(start, start + WINDOW);
    const occurrence = (seen.get(window) ?? 0) + 1;
    seen.set(window, occurrence);
    start += line.length + 1;
    return { window, occurrence };
  });
  return (line) => {
    const { window, occurrence } = windows[line - 1] ?? { window: END_OF_FILE, occurrence: 1 };
    let hash = 0n;
    for (let index = 0; index < WINDOW; index++)
      hash = BigInt.asUintN(64, hash * 37n + BigInt(window.charCodeAt(index) || 0));
    return `${hash.toString(16)}:${occurrence}`;
  };
}
