import { diffArrays } from 'diff';
import type { ChangedFile, Hunk } from '../core/change.js';
import { splitLines } from '../core/location.js';

// Diffing is quadratic in the number of edits. Past this, the edited stretch is one hunk: more is read, nothing is lost.
const MAX_EDITS = 3000;

function hunksBetween(before: string[], after: string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let prefix = 0;
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < shorter && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  const removed = before.slice(prefix, before.length - suffix);
  const added = after.slice(prefix, after.length - suffix);
  if (removed.length + added.length === 0) return [];

  let [oldStart, newStart] = [prefix + 1, prefix + 1];
  const parts = removed.length > 0 && added.length > 0 && diffArrays(removed, added, { maxEditLength: MAX_EDITS });
  if (!parts) return [{ oldStart, oldLines: removed.length, newStart, newLines: added.length }];

  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (const part of parts) {
    if (part.added || part.removed) {
      if (!open) {
        open = { oldStart, oldLines: 0, newStart, newLines: 0 };
        hunks.push(open);
      }
      open[part.added ? 'newLines' : 'oldLines'] += part.count;
    } else {
      open = undefined;
    }
    if (!part.added) oldStart += part.count;
    if (!part.removed) newStart += part.count;
  }
  return hunks;
}

/**
 * Compares texts rather than reading `git diff`, whose output bends to the user's settings and to attributes that the
 * change itself can set. `hunks` is empty when no line differs.
 */
export function diffFile(path: string, oldPath: string | null, before: string, after: string): ChangedFile {
  const lines = splitLines(after);
  return { path, oldPath, hunks: hunksBetween(splitLines(before), lines), lineCount: lines.length };
}
