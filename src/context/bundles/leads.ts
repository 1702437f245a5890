import { type ChangedSymbol, documentedNameOf, gravestFirst } from '../../program/change/changed-symbols.js';
import { addedRange } from '../../program/change/edited-file.js';
import type { Study } from '../../program/change/study.js';
import { type Term, termsOf } from '../../program/change/terms.js';
import type { Reference } from '../../syntax/references.js';
import type { Chunk } from './chunks.js';
import { canBreakUsers, referencesIn } from './neighbours.js';

/** What is followed from a chunk into the rest of the repository. */
export interface Leads {
  chunk: Chunk;
  /** The symbols whose users matter, gravest change first. */
  symbols: ChangedSymbol[];
  references: Reference[];
  terms: Term[];
}

const MAX_SYMBOLS = 12;

/** Of a hunk in pieces, a symbol goes with the piece that shows its name, or else with the first. */
export function changedInChunk(study: Study, { file, hunks }: Chunk): ChangedSymbol[] {
  return [...new Set(hunks.flatMap((hunk) => study.changedBy(file.path, hunk)))].filter(({ hunk, symbol, impact }) => {
    if (!hunk) return false;
    const { startLine } = symbol.signature;
    const within = (start: number, count: number): boolean => start <= startLine && startLine < start + count;
    if (impact === 'removed' && within(hunk.oldStart, hunk.oldLines)) {
      return hunks.some(({ oldStart, oldLines }) => within(oldStart, oldLines));
    }
    if (within(hunk.newStart, hunk.newLines)) return hunks.some(({ newStart, newLines }) => within(newStart, newLines));
    return hunks.some(({ oldStart, newStart }) => oldStart === hunk.oldStart && newStart === hunk.newStart);
  });
}

export function leadsOf(study: Study, chunk: Chunk): Leads {
  const { file, hunks } = chunk;
  const isTest = study.change.roleOf(file.path) === 'test';
  const symbols = gravestFirst(changedInChunk(study, chunk))
    .filter((changed) => (isTest ? canBreakUsers(changed) && changed.impact !== 'result' : changed.impact !== 'new'))
    .slice(0, MAX_SYMBOLS);
  const references = referencesIn(file.head, hunks.map(addedRange), file.base);
  return { chunk, symbols, references, terms: isTest ? [] : termsOf(file, hunks) };
}

/** The words that are looked for in documents and in similar code. */
export function wordsToSearch({ symbols, terms }: Leads): string[] {
  return [...symbols.flatMap((changed) => documentedNameOf(changed) ?? []), ...terms.map(({ text }) => text)];
}
