import type { Snapshot } from '../core/snapshot.js';

export type EntryKind = 'file' | 'link' | 'submodule' | 'special' | 'vendored folder' | 'unreadable';

/** One changed path, before anything is read. */
export interface Entry {
  path: string;
  /** The regular file at base that it comes from, if any. */
  oldPath: string | null;
  kind: EntryKind | 'deleted';
}

/** What a review reads. */
export interface Source {
  mode: 'diff' | 'scan';
  /** The folder that paths are relative to. Null where no files of the user's are on disk, as for a ZIP or a URL. */
  root: string | null;
  base: Snapshot;
  head: Snapshot;
  entries: Entry[];
  /** Ends git's processes and removes temporary files. */
  close(): Promise<void>;
}

export function addedEntries(kinds: Iterable<[string, EntryKind]>): Entry[] {
  return [...kinds].map(([path, kind]) => ({ path, oldPath: null, kind }));
}
