import type { Change, ChangedFile } from '../core/change.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { parseSuppression, SUPPRESSION_MARKER, type Suppression } from '../policy/suppressions.js';
import { commentsOf } from '../syntax/comments.js';

// Prose may describe the comment without being one.
const PROSE = /\.(md|mdx|rst|adoc)$/i;

type Written = Omit<Suppression, 'isNew'>;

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

/** A suppression on an edited line is an old one only if that same hunk removed its twin. */
function markNew(inHead: Written[], inBase: Written[], file: ChangedFile): Suppression[] {
  const unmatched = new Set(inBase);
  return inHead.map((suppression) => {
    const hunk = file.hunks.find(
      ({ newStart, newLines }) => suppression.line >= newStart && suppression.line < newStart + newLines,
    );
    if (!hunk) return { ...suppression, isNew: false };
    const twin = [...unmatched].find(
      ({ line, ruleId }) =>
        ruleId === suppression.ruleId && line >= hunk.oldStart && line < hunk.oldStart + hunk.oldLines,
    );
    return { ...suppression, isNew: !(twin && unmatched.delete(twin)) };
  });
}

/** The suppression comments of the files with findings and, in a diff, of every changed file. */
export async function findSuppressions(change: Change, pathsWithFindings: readonly string[]): Promise<Suppression[]> {
  const changed = new Map(change.mode === 'diff' ? change.files.map((file) => [file.path, file]) : []);
  const found: Suppression[][] = [];
  for (const path of new Set([...changed.keys(), ...pathsWithFindings])) {
    const inHead = await suppressionsIn(change.head, path);
    const file = changed.get(path);
    if (!file || inHead.length === 0) found.push(inHead.map((suppression) => ({ ...suppression, isNew: false })));
    else
      found.push(markNew(inHead, file.oldPath === null ? [] : await suppressionsIn(change.base, file.oldPath), file));
  }
  return found.flat();
}
