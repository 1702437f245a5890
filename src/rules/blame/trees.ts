import type { Change, ChangedFile } from '../../core/change.js';
import { memoize } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import type { Snapshot } from '../../core/snapshot.js';
import { programOf } from '../../program/program.js';
import { type Outline, symbolsAt } from '../../syntax/outline.js';
import type { CodeSymbol } from '../../syntax/symbols.js';

/** Base or head. Whichever it is, its places are given in head's terms, so that the two compare. */
export interface Side {
  snapshot: Snapshot;
  headPath(path: string): string;
  /** Undefined for a line that the change edits or deletes. */
  untouchedLine(path: string, line: number): number | undefined;
  facts(path: string): Promise<Outline | undefined>;
  holdsString(path: string, value: string): Promise<boolean>;
}

export interface Trees {
  base: Side;
  head: Side;
  basePath(headPath: string): string | null;
  changedAt(headPath: string): ChangedFile | undefined;
  /** Whether the change edits or deletes some of these lines of base, or inserts between them. */
  isEditedAtBase(place: Location): boolean;
  /** How many more times head has a string than base, such as the path of a route. */
  timesAdded(value: string): Promise<number>;
}

const QUOTES = ['"', "'", '`'];

async function timesIn(snapshot: Snapshot, paths: (string | null)[], value: string): Promise<number> {
  let times = 0;
  for (const path of paths) {
    const text = (path !== null && (await snapshot.read(path))) || '';
    for (const quote of text.includes(value) ? QUOTES : []) times += text.split(quote + value + quote).length - 1;
  }
  return times;
}

function reader(snapshot: Snapshot): Pick<Side, 'snapshot' | 'facts' | 'holdsString'> {
  return {
    snapshot,
    facts: memoize((path) => programOf(snapshot).facts(path)),
    holdsString: async (path, value) => (await timesIn(snapshot, [path], value)) > 0,
  };
}

/** The innermost function or class around a place. */
export async function symbolAt(
  side: Side,
  { path, startLine }: Pick<Location, 'path' | 'startLine'>,
): Promise<CodeSymbol | undefined> {
  return symbolsAt(await side.facts(path), startLine).findLast(({ kind }) => kind !== 'value');
}

export function compareTrees(change: Change): Trees {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const renamedTo = new Map([...change.renames].map(([headPath, basePath]) => [basePath, headPath]));
  const deleted = new Set(change.deleted);
  const headPath = (path: string): string => renamedTo.get(path) ?? path;
  const hunksAt = (path: string): ChangedFile['hunks'] => changed.get(path)?.hunks ?? [];

  return {
    changedAt: (path) => changed.get(path),
    timesAdded: memoize(async (value) => {
      const before = await timesIn(change.base, [...change.files.map(({ oldPath }) => oldPath), ...deleted], value);
      return (await timesIn(change.head, [...changed.keys()], value)) - before;
    }),
    isEditedAtBase: ({ path, startLine, endLine }) =>
      deleted.has(path) ||
      hunksAt(headPath(path)).some(({ oldStart, oldLines }) => oldStart <= endLine && oldStart + oldLines > startLine),
    basePath: (path) => (changed.has(path) ? (changed.get(path)?.oldPath ?? null) : (change.renames.get(path) ?? path)),
    head: {
      ...reader(change.head),
      headPath: (path) => path,
      untouchedLine(path, line) {
        const hunk = hunksAt(path).findLast(({ newStart }) => newStart <= line);
        return hunk && line < hunk.newStart + hunk.newLines ? undefined : line;
      },
    },
    base: {
      ...reader(change.base),
      headPath,
      untouchedLine(path, line) {
        if (deleted.has(path)) return undefined;
        const hunk = hunksAt(headPath(path)).findLast(({ oldStart }) => oldStart <= line);
        if (!hunk) return line;
        const past = line - (hunk.oldStart + hunk.oldLines);
        return past < 0 ? undefined : hunk.newStart + hunk.newLines + past;
      },
    },
  };
}
