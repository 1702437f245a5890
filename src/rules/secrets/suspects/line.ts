import type { Searched } from './text-kind.js';

const MAX_LOOKBACK = 240;
const COMMENT = /^\s*(?:#|\/\/|\/?\*|--\s|<!--|[%!]\w)|\s(?:#|\/\/)\s/;

/** The text from the start of the line to an offset, or the last part of it on a very long line. */
export function lineBefore({ path, text }: Searched, offset: number): string {
  const window = text.slice(Math.max(0, offset - MAX_LOOKBACK), offset);
  const line = window.slice(window.lastIndexOf('\n') + 1);
  // A notebook keeps each line of code in a JSON string.
  return path.endsWith('.ipynb') ? line.replace(/^.*?(?<!\\)"(?=(?:[^"]|\\")*$)/, '').replaceAll('\\"', '"') : line;
}

/** The quotes that are open at the end of a part of a line, outermost first. */
export function openQuotes(before: string): string {
  let open = '';
  // An apostrophe inside a word opens nothing, but the quote in `f'…'` does.
  for (const [mark] of before.matchAll(/\\.|["`]|(?<![A-Za-z]{3}|\b[Iit]|\b[Ii]t|\bwe)'|'(?![a-z])/g)) {
    if (mark.length > 1) continue;
    const at = open.indexOf(mark);
    open = at < 0 ? open + mark : open.slice(0, at);
  }
  return open;
}

export const isInComment = (before: string): boolean => COMMENT.test(before);
