import type { Change, ChangedFile } from '../../core/change.js';
import { memoize } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import type { Snapshot } from '../../core/snapshot.js';
import { outlineOf } from '../../syntax/outline.js';

interface Declared {
  name: string;
  startLine: number;
  endLine: number;
}

/** Base or head. Whichever it is, its places are given in head's terms, so that the two compare. */
export interface Side {
  snapshot: Snapshot;
  headPath(path: string): string;
  /** Undefined for a line that the change edits or deletes. */
  untouchedLine(path: string, line: number): number | undefined;
  symbolsOf(path: string): Promise<Declared[]>;
}

export interface Trees {
  base: Side;
  head: Side;
  basePath(headPath: string): string | null;
  changedAt(headPath: string): ChangedFile | undefined;
  /** Whether the change edits or deletes some of these lines of base, or inserts between them. */
  isEditedAtBase(place: Location): boolean;
}

function symbolReader(snapshot: Snapshot): Side['symbolsOf'] {
  return memoize(async (path) =>
    ((await outlineOf(path, (await snapshot.read(path)) ?? ''))?.symbols ?? [])
      .filter(({ kind }) => kind !== 'value')
      .map(({ qualifiedName, startLine, endLine }) => ({ name: qualifiedName, startLine, endLine })),
  );
}

/** The innermost function or class around a place. */
export async function symbolAt(
  side: Side,
  { path, startLine }: Pick<Location, 'path' | 'startLine'>,
): Promise<Declared | undefined> {
  return (await side.symbolsOf(path)).findLast(
    (symbol) => symbol.startLine <= startLine && startLine <= symbol.endLine,
  );
}

export function compareTrees(change: Change): Trees {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const renamedTo = new Map([...change.renames].map(([headPath, basePath]) => [basePath, headPath]));
  const deleted = new Set(change.deleted);
  const headPath = (path: string): string => renamedTo.get(path) ?? path;
  const hunksAt = (path: string): ChangedFile['hunks'] => changed.get(path)?.hunks ?? [];

  return {
    changedAt: (path) => changed.get(path),
    isEditedAtBase: ({ path, startLine, endLine }) =>
      deleted.has(path) ||
      hunksAt(headPath(path)).some(({ oldStart, oldLines }) => oldStart <= endLine && oldStart + oldLines > startLine),
    basePath: (path) => (changed.has(path) ? (changed.get(path)?.oldPath ?? null) : (change.renames.get(path) ?? path)),
    head: {
      snapshot: change.head,
      headPath: (path) => path,
      untouchedLine(path, line) {
        const hunk = hunksAt(path).findLast(({ newStart }) => newStart <= line);
        return hunk && line < hunk.newStart + hunk.newLines ? undefined : line;
      },
      symbolsOf: symbolReader(change.head),
    },
    base: {
      snapshot: change.base,
      headPath,
      untouchedLine(path, line) {
        if (deleted.has(path)) return undefined;
        const hunk = hunksAt(headPath(path)).findLast(({ oldStart }) => oldStart <= line);
        if (!hunk) return line;
        const past = line - (hunk.oldStart + hunk.oldLines);
        return past < 0 ? undefined : hunk.newStart + hunk.newLines + past;
      },
      symbolsOf: symbolReader(change.base),
    },
  };
}
