import type { Hunk } from '../../core/change.js';
import { MASK } from '../../core/snapshot.js';
import { isDistinctive, wordPattern, wordsOf } from '../../core/words.js';
import { isDocument } from '../file-kinds.js';
import { addedRange, codeIn, deletedRange, type EditedFile, type NumberedLine } from './edited-file.js';

/** A name or a string of the changed lines that is unusual enough to search for. */
export interface Term {
  text: string;
  /** Whether the change takes it out of these lines. */
  isDropped: boolean;
}

const STRING = /(["'`])([\w/][\w./:-]{3,79})\1/g;
const DASHED_OR_DOTTED_KEY = /^\s*([A-Za-z]\w*(?:[.-]\w+)+)\s*[:=]/;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 400;
const MAX_TERMS = 12;

function termsIn(lines: NumberedLine[], isCode: boolean): Set<string> {
  return new Set(
    lines.flatMap((line) => {
      const text = line.text.slice(0, MAX_LINE_LENGTH).replaceAll(MASK, '');
      const strings = [...text.matchAll(STRING)].flatMap((match) => match[2] ?? []);
      const key = isCode ? undefined : DASHED_OR_DOTTED_KEY.exec(text)?.[1];
      return [...strings, key ?? [], ...wordsOf(text).filter(isDistinctive)].flat();
    }),
  );
}

/** Dropped terms first, then those that the change brings in, then those that it keeps. */
export function termsOf({ path, head, base }: EditedFile, hunks: Hunk[]): Term[] {
  if (isDocument(path)) return [];
  const outside = (file: typeof head) => (line: NumberedLine) =>
    !file.outline?.imports.some(({ startLine, endLine }) => startLine <= line.line && line.line <= endLine);
  const added = hunks.flatMap((hunk) => codeIn(head, addedRange(hunk))).slice(0, MAX_LINES);
  const deleted = hunks.flatMap((hunk) => codeIn(base, deletedRange(hunk))).slice(0, MAX_LINES);
  const isCode = head.outline !== undefined;
  const [now, before] = [termsIn(added.filter(outside(head)), isCode), termsIn(deleted.filter(outside(base)), isCode)];
  const addedText = added.map(({ text }) => text).join('\n');
  const dropped = [...before].filter((text) => !wordPattern(text).test(addedText));
  const kept = [...now].sort((a, b) => Number(before.has(a)) - Number(before.has(b)));
  return [
    ...dropped.map((text) => ({ text, isDropped: true })),
    ...kept.map((text) => ({ text, isDropped: false })),
  ].slice(0, MAX_TERMS);
}

/** Whether a file has given a term up. No longer calling a function, or using an import, does nothing to others. */
export function isAbandoned({ head, base }: EditedFile, term: string): boolean {
  const isBorrowed = base.text.includes(`${term}(`) || base.outline?.imports.some(({ local }) => local === term);
  return !isBorrowed && !wordPattern(term).test(head.text);
}
