import { type Change, type ChangedFile, type Hunk, headRange } from '../../core/change.js';
import { memoize } from '../../core/collections.js';
import { type Location, overlaps, splitLines } from '../../core/location.js';
import { type Fault, placesOf, waysInto } from '../fault.js';
import { symbolAt, type Trees } from './trees.js';
import { wordsIn } from './words.js';

interface Suspect {
  at: Location;
  isDeletion: boolean;
  /** The words of its old and new lines, and the name of the function that it is in. */
  words: Set<string>;
  symbol: Omit<Location, 'path'> | undefined;
}

// Bounds the search when the cause lies in none of the flow's own files.
const MAX_OTHER_FILES = 200;
// In a file that is edited all over, only this many hunks on either side of the fault are weighed.
const MAX_HUNKS_AROUND = 50;

const namesIn = (code: string): Set<string> => new Set(wordsIn(code).filter((word) => word.length > 1));

async function suspectsIn(file: ChangedFile, { base, head }: Trees): Promise<Suspect[]> {
  const before = splitLines((file.oldPath && (await base.snapshot.read(file.oldPath))) || '');
  const after = splitLines((await head.snapshot.read(file.path)) ?? '');
  const describe = async (hunk: Hunk): Promise<Suspect> => {
    const at = { path: file.path, ...headRange(hunk, file.lineCount) };
    const symbol = await symbolAt(head, at);
    const removed = before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
    const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newLines);
    const words = namesIn([removed, added, symbol?.name].flat().join('\n'));
    return { at, isDeletion: hunk.newLines === 0, words, symbol };
  };
  return Promise.all(file.hunks.map(describe));
}

function nearest(suspects: Suspect[], steps: Location[]): Suspect[] {
  const line = steps.find(({ path }) => path === suspects[0]?.at.path)?.startLine ?? 0;
  const last = suspects.findLastIndex(({ at }) => at.startLine <= line);
  return suspects.slice(Math.max(0, last - MAX_HUNKS_AROUND), last + MAX_HUNKS_AROUND);
}

/** Prefers a change on the flow itself, then one earlier in a function that it crosses, then one that shares its names. */
function suspicion(suspect: Suspect, steps: Location[], words: Set<string>): number {
  const { at, symbol, isDeletion } = suspect;
  const near = steps.filter(({ path }) => path === at.path);
  const isOnFlow = !isDeletion && near.some((step) => overlaps(step, at));
  const isUpstream = near.some((step) => at.startLine <= step.endLine && symbol && overlaps(step, symbol));
  const shared = [...words].filter((word) => suspect.words.has(word)).length;
  const distance = Math.min(...near.map((step) => Math.abs(step.startLine - at.startLine)));
  return 1000 * Number(isOnFlow) + 100 * Number(isUpstream) + Math.min(shared, 50) + 1 / (2 + distance);
}

/** Returns a function that ties a new fault in untouched lines to the changed lines that most likely cause it. */
export function causeFinder(change: Change, trees: Trees): (fault: Fault) => Promise<Fault> {
  const suspectsOf = memoize((file: ChangedFile) => suspectsIn(file, trees));

  /** The words of the functions that a flow crosses: a guard elsewhere is called by one of them. */
  async function wordsAround(steps: Location[]): Promise<Set<string>> {
    const texts = steps.map(async (step) => {
      const { startLine, endLine } = (await symbolAt(trees.head, step)) ?? step;
      return splitLines((await trees.head.snapshot.read(step.path)) ?? '').slice(startLine - 1, endLine);
    });
    return namesIn((await Promise.all(texts)).flat().join('\n'));
  }

  return async (fault) => {
    const isEdited = (hunk: Hunk): boolean => hunk.newLines > 0 && overlaps(headRange(hunk, Infinity), fault.lines);
    if (trees.changedAt(fault.path)?.hunks.some(isEdited)) return fault;

    const steps = [...placesOf(fault), ...waysInto(fault)];
    const own = [...new Set(steps.map(({ path }) => trees.changedAt(path)))].filter((file) => file !== undefined);
    const quoted = namesIn(
      [fault.core ?? fault.existingCode, ...(fault.flow ?? []).map(({ code }) => code)].join('\n'),
    );
    const words = own.length > 0 ? quoted : await wordsAround(steps);
    const files =
      own.length > 0 ? own : change.files.filter(({ oldPath }) => oldPath !== null).slice(0, MAX_OTHER_FILES);

    let best: { suspect: Suspect; score: number } | undefined;
    for (const suspect of (await Promise.all(files.map(suspectsOf))).flatMap((all) => nearest(all, steps))) {
      const score = suspicion(suspect, steps, words);
      if (!best || score > best.score) best = { suspect, score };
    }
    if (!best) return fault;
    const { at, isDeletion } = best.suspect;
    const step = isDeletion ? undefined : steps.find(({ path, ...lines }) => path === at.path && overlaps(lines, at));
    const cause = step
      ? {
          path: at.path,
          startLine: Math.max(step.startLine, at.startLine),
          endLine: Math.min(step.endLine, at.endLine),
        }
      : at;
    const message = isDeletion ? 'Deleting the code here causes the fault.' : 'This change causes the fault.';
    return { ...fault, cause, relatedLocations: [{ ...cause, message }, ...(fault.relatedLocations ?? [])] };
  };
}
