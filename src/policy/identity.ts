import { createHash } from 'node:crypto';
import type { LineRange } from '../core/location.js';
import { squeeze } from './quote.js';

export interface Identified {
  ruleId: string;
  path: string;
  lines: LineRange;
  symbol: (LineRange & { name: string }) | undefined;
}

export function digest(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** Returns a function that names a finding of this file by what it is, not by its line or wording. */
export function identifier(fileLines: readonly string[]): (finding: Identified) => { id: string; fingerprint: string } {
  const squeezed = fileLines.map(squeeze);
  return ({ ruleId, path, lines, symbol }) => {
    const code = squeezed.slice(lines.startLine - 1, lines.endLine);
    // Counted in the text and not among findings, so that it holds when a model reports only one of two twins.
    let occurrence = 0;
    for (let index = (symbol?.startLine ?? 1) - 1; index < lines.startLine - 1; index++) {
      if (squeezed[index] === code[0] && code.every((line, offset) => squeezed[index + offset] === line)) occurrence++;
    }
    const fingerprint = digest(ruleId, symbol?.name ?? '', code.join(''), occurrence);
    return { id: digest(path, fingerprint), fingerprint };
  };
}
