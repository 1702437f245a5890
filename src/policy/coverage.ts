import { type ChangedFile, type Gap, headRange } from '../core/change.js';
import { groupBy } from '../core/collections.js';
import { compareText, overlaps } from '../core/location.js';
import type { Coverage, FileCoverage, UnreadFile } from '../core/review.js';

/** `howRead` is the reason given for a file that was read whole. */
export function measureCoverage(
  files: readonly ChangedFile[],
  unread: readonly UnreadFile[],
  gaps: readonly Gap[],
  howRead: (path: string) => string,
): Coverage {
  const gapsByPath = groupBy(gaps, ({ path }) => path);
  let unitsEligible = unread.filter((file) => file.eligible).length;
  let unitsReviewed = 0;
  const states = files.map(({ path, hunks, lineCount }): FileCoverage => {
    const own = gapsByPath.get(path) ?? [];
    const read = hunks.filter(
      (hunk) => !own.some(({ lines }) => !lines || overlaps(lines, headRange(hunk, lineCount))),
    );
    unitsEligible += hunks.length;
    unitsReviewed += read.length;
    if (read.length === hunks.length) return { path, state: 'reviewed', reason: howRead(path) };
    const failed = read.length === 0 && own.every((gap) => gap.state === 'failed');
    return {
      path,
      state: failed ? 'failed' : 'partial',
      reason: [...new Set(own.map((gap) => gap.reason))].sort().join('; '),
    };
  });
  const skipped = unread.map(({ path, state, reason }) => ({ path, state, reason }));
  return { unitsEligible, unitsReviewed, files: [...states, ...skipped].sort((a, b) => compareText(a.path, b.path)) };
}
