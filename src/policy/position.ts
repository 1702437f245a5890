import { type ChangedFile, headRange } from '../core/change.js';
import { type LineRange, overlaps } from '../core/location.js';

const ELISION = /\n|\.\.\.|…/;
const MAX_PARTS = 20;
const LIKELIEST_FIRST = ['added', 'deleted', 'untouched'] as const;

/** A file as the position gate sees it. `changed` is absent for an untouched file. */
export interface FileView {
  changed: ChangedFile | undefined;
  findInHead(quote: string): LineRange[];
  findInBase(quote: string): LineRange[];
}

export interface Position {
  lines: LineRange;
  on: 'added' | 'deleted' | 'untouched';
}

/** The first lines of a range that the change added, if any. */
export function addedPart(file: ChangedFile | undefined, lines: LineRange): LineRange | undefined {
  const hunk = file?.hunks.find((each) => each.newLines > 0 && overlaps(headRange(each, file.lineCount), lines));
  if (!hunk || !file) return undefined;
  const added = headRange(hunk, file.lineCount);
  return { startLine: Math.max(added.startLine, lines.startLine), endLine: Math.min(added.endLine, lines.endLine) };
}

/** The line of head where the change removed any of these lines of base. */
function placeOfDeletion(file: ChangedFile, oldLines: LineRange): LineRange | undefined {
  const hunk = file.hunks.find(
    ({ oldStart, oldLines: count }) =>
      count > 0 && overlaps({ startLine: oldStart, endLine: oldStart + count - 1 }, oldLines),
  );
  if (!hunk) return undefined;
  const { startLine, endLine } = headRange(hunk, file.lineCount);
  const line = Math.min(endLine, startLine + Math.max(0, oldLines.startLine - hunk.oldStart));
  return { startLine: line, endLine: line };
}

function distanceToChange(file: ChangedFile | undefined, { startLine }: LineRange): number {
  return (file?.hunks ?? []).reduce(
    (least, hunk) => Math.min(least, Math.abs(hunk.newStart - startLine)),
    Number.MAX_SAFE_INTEGER,
  );
}

/** Likeliest first: added lines, else deleted ones, else untouched ones nearest the change. */
function positionsOfWhole(quote: string, { changed, findInHead, findInBase }: FileView): Position[] {
  const inHead = findInHead(quote);
  const added = inHead.filter((lines) => addedPart(changed, lines));
  if (added.length > 0) return added.map((lines) => ({ lines, on: 'added' }));
  const deleted = changed ? findInBase(quote).flatMap((lines) => placeOfDeletion(changed, lines) ?? []) : [];
  if (deleted.length > 0) return deleted.map((lines) => ({ lines, on: 'deleted' }));
  return inHead
    .map((lines) => ({ lines, distance: distanceToChange(changed, lines) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ lines }) => ({ lines, on: 'untouched' }));
}

/** Where a quote may point. One that skips lines, or mixes added with deleted ones, counts if each of its lines is real. */
export function positionsOf(quote: string, view: FileView): Position[] {
  const whole = positionsOfWhole(quote, view);
  if (whole.length > 0) return whole;
  const parts = quote.split(ELISION).filter((part) => /\w/.test(part));
  const places = parts.length <= MAX_PARTS ? parts.map((part) => positionsOfWhole(part, view)) : [];
  if (places.some((each) => each.length === 0)) return [];
  const rankOf = ([first]: Position[]): number => LIKELIEST_FIRST.indexOf(first?.on ?? 'untouched');
  return places.sort((a, b) => rankOf(a) - rankOf(b) || a.length - b.length)[0] ?? [];
}
