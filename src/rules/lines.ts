import type { LineRange } from '../core/location.js';
import type { Span } from './checks/check.js';

export interface LineIndex {
  rangeOf(span: Span): LineRange;
  textOf(lines: LineRange): string;
}

/** Converts between a text's offsets and its lines. */
export function indexLines(text: string): LineIndex {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);

  function lineAt(offset: number): number {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  return {
    rangeOf: ({ startIndex, endIndex }) => ({
      startLine: lineAt(startIndex),
      endLine: lineAt(Math.max(startIndex, endIndex - 1)),
    }),
    textOf: ({ startLine, endLine }) =>
      text.slice(starts[startLine - 1] ?? text.length, (starts[endLine] ?? text.length + 1) - 1),
  };
}
