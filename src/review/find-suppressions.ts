import type { Change, ChangedFile, Hunk } from '../core/change.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { addedPart } from '../policy/position.js';
import { parseSuppression, SUPPRESSION_MARKER, type Suppression } from '../policy/suppressions.js';
import { commentsOf } from '../syntax/comments.js';

// Prose may describe the comment without being one.
const PROSE = /\.(md|mdx|rst|adoc)$/i;

/** How far from its comment the code that it was about may reach. */
const LINES_AROUND = 12;

type Written = Omit<Suppression, 'origin' | 'coversOldCode'>;

async function suppressionsIn(snapshot: Snapshot, path: string): Promise<Written[]> {
  const text = await snapshot.read(path);
  if (!text || !SUPPRESSION_MARKER.test(text)) return [];
  const lines = splitLines(text).map((line, index) => ({ line: index + 1, text: line }));
  const withoutGrammar = PROSE.test(path) ? lines.filter((line) => line.text.includes('<!--')) : lines;
  return ((await commentsOf(path, text)) ?? withoutGrammar).flatMap(({ line, text: comment }) => {
    const directive = parseSuppression(comment);
    return directive ? [{ path, line, ...directive }] : [];
  });
}

const holds = (start: number, count: number, line: number): boolean => start <= line && line < start + count;

/** Code without what formatters change. */
const withoutLayout = (lines: string[]): string => lines.join('').replace(/[\s,;"'`\\]+/g, '');

/** The comments on the lines that the change removes, each with its hunk unless the whole file goes. */
async function removedBy(change: Change): Promise<Map<Written, Hunk | undefined>> {
  const removed = new Map<Written, Hunk | undefined>();
  for (const { oldPath, hunks } of change.files) {
    if (oldPath === null || hunks.every(({ oldLines }) => oldLines === 0)) continue;
    for (const comment of await suppressionsIn(change.base, oldPath)) {
      const hunk = hunks.find(({ oldStart, oldLines }) => holds(oldStart, oldLines, comment.line));
      if (hunk) removed.set(comment, hunk);
    }
  }
  for (const path of change.deleted.filter((each) => !change.isExcluded(each)))
    for (const comment of await suppressionsIn(change.base, path)) removed.set(comment, undefined);
  return removed;
}

/** The line of base that an untouched line of head was. */
function lineAtBase({ hunks }: ChangedFile, line: number): number {
  const hunk = hunks.findLast(({ newStart }) => newStart <= line);
  return hunk ? line - (hunk.newStart + hunk.newLines) + hunk.oldStart + hunk.oldLines : line;
}

async function oldCodeTest(
  change: Change,
  file: ChangedFile,
  atBase: Pick<Written, 'path' | 'line'>,
): Promise<Suppression['coversOldCode']> {
  const before = splitLines((await change.base.read(atBase.path)) ?? '');
  const after = splitLines((await change.head.read(file.path)) ?? '');
  return (lines) => {
    // On untouched lines a finding is reported only for what the change does elsewhere.
    if (!addedPart(file, lines)) return false;
    const around = before.slice(Math.max(0, atBase.line - LINES_AROUND), atBase.line + LINES_AROUND);
    return withoutLayout(around).includes(withoutLayout(after.slice(lines.startLine - 1, lines.endLine)));
  };
}

/** The suppression comments of the files with findings and, in a diff, of every changed file. */
export async function findSuppressions(change: Change, pathsWithFindings: readonly string[]): Promise<Suppression[]> {
  const changed = new Map(change.mode === 'diff' ? change.files.map((file) => [file.path, file]) : []);
  const found: Suppression[] = [];
  let removed: Map<Written, Hunk | undefined> | undefined;

  async function trace(comment: Written, file: ChangedFile): Promise<Partial<Suppression>> {
    const hunk = file.hunks.find(({ newStart, newLines }) => holds(newStart, newLines, comment.line));
    if (!hunk) {
      const atBase = { path: file.oldPath ?? file.path, line: lineAtBase(file, comment.line) };
      return { coversOldCode: await oldCodeTest(change, file, atBase) };
    }
    removed ??= await removedBy(change);
    const ofRule = [...removed].filter(([{ ruleId }]) => ruleId === comment.ruleId);
    const inHunk = ofRule.filter(([, from]) => from === hunk);
    const [twin] = [...inHunk, ...ofRule].find(([{ reason }]) => reason === comment.reason) ?? inHunk[0] ?? [];
    if (!twin) return { origin: 'added' };
    removed.delete(twin);
    return twin.reason === comment.reason
      ? { coversOldCode: await oldCodeTest(change, file, twin) }
      : { origin: 'reworded' };
  }

  const origin = change.mode === 'diff' ? 'base' : 'scan';
  for (const path of new Set([...changed.keys(), ...pathsWithFindings])) {
    const file = changed.get(path);
    for (const comment of await suppressionsIn(change.head, path))
      found.push({ ...comment, origin, coversOldCode: () => false, ...(file && (await trace(comment, file))) });
  }
  return found;
}
