import { firstIndex, groupBy, memoize } from '../core/collections.js';
import { sha256 } from '../core/digest.js';
import type { LineRange } from '../core/location.js';
import { squeeze } from '../core/text.js';

export interface Identified {
  ruleId: string;
  path: string;
  lines: LineRange;
  symbol: (LineRange & { name: string }) | undefined;
}

export function digest(...parts: (string | number)[]): string {
  return sha256(JSON.stringify(parts), 16);
}

/** Returns a function that names a finding of this file by what it is, not by its line or wording. */
export function identifier(fileLines: readonly string[]): (finding: Identified) => { id: string; fingerprint: string } {
  const squeezed = fileLines.map(squeeze);
  const indexesByLine = groupBy(squeezed.keys(), (index) => squeezed[index]);
  const startsOf = memoize((code: string) => {
    const wanted = code.split('\n');
    return (indexesByLine.get(wanted[0]) ?? []).filter((start) =>
      wanted.every((line, offset) => squeezed[start + offset] === line),
    );
  });
  return ({ ruleId, path, lines, symbol }) => {
    const code = squeezed.slice(lines.startLine - 1, lines.endLine);
    const starts = code.length > 0 ? startsOf(code.join('\n')) : [];
    const copiesAbove = (line: number): number => firstIndex(starts.length, (at) => (starts[at] ?? 0) >= line - 1);
    // Counted in the text and not among findings, so that it holds when a model reports only one of two twins.
    const occurrence = copiesAbove(lines.startLine) - copiesAbove(symbol?.startLine ?? 1);
    const fingerprint = digest(ruleId, symbol?.name ?? '', code.join(''), occurrence);
    return { id: digest(path, fingerprint), fingerprint };
  };
}
