import { firstIndex } from '../core/collections.js';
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

  const lineAt = (offset: number): number => firstIndex(starts.length, (index) => (starts[index] ?? 0) > offset);

  return {
    rangeOf: ({ startIndex, endIndex }) => ({
      startLine: lineAt(startIndex),
      endLine: lineAt(Math.max(startIndex, endIndex - 1)),
    }),
    textOf: ({ startLine, endLine }) =>
      text.slice(starts[startLine - 1] ?? text.length, (starts[endLine] ?? text.length + 1) - 1),
  };
}
