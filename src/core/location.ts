/** 1-based and inclusive. */
export interface LineRange {
  startLine: number;
  endLine: number;
}

/** `path` is relative to the repository root, with forward slashes. Lines refer to head. */
export interface Location extends LineRange {
  path: string;
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.startLine <= b.endLine && b.startLine <= a.endLine;
}

/** Lines as git counts them: a final newline starts no further line. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** Orders by code unit, so that output does not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function numbersIn({ startLine, endLine }: LineRange): number[] {
  return Array.from({ length: Math.max(0, endLine - startLine + 1) }, (_, index) => startLine + index);
}
