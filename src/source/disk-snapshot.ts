import { readFileSync, type Stats } from 'node:fs';
import { MAX_STORED_BYTES } from '../core/limits.js';
import type { Snapshot } from '../core/snapshot.js';
import { statsOnDisk } from './disk-listing.js';
import { searchByReading, searchWithGit } from './search.js';
import { cachedRead, toText } from './text.js';
import type { EntryKind } from './types.js';

/** The id of a folder that is no working tree. */
export const FOLDER = 'folder';

/** Files on disk. Only those in `kinds` can be read, so a file that git ignores, such as `.env`, is out of reach. */
export function diskSnapshot(root: string, id: string, kinds: ReadonlyMap<string, EntryKind>): Snapshot {
  const realFolders = new Set<string>();
  let regularFiles: string[] | undefined;
  function regularFile(file: string): Stats | undefined {
    const stats = kinds.has(file) ? statsOnDisk(root, file, realFolders) : undefined;
    return typeof stats === 'object' && stats.isFile() ? stats : undefined;
  }

  const snapshot: Snapshot = {
    id,
    async list() {
      regularFiles ??= [...kinds.keys()].filter((file) => kinds.get(file) === 'file').sort();
      return regularFiles;
    },
    read: cachedRead(async (file) => toText(await snapshot.readBytes(file))),
    async readBytes(file) {
      const stats = regularFile(file);
      try {
        // Synchronous on purpose: for thousands of small files it is several times faster.
        return stats && stats.size <= MAX_STORED_BYTES ? readFileSync(`${root}/${file}`) : undefined;
      } catch {
        return undefined;
      }
    },
    isExecutable: async (file) => ((regularFile(file)?.mode ?? 0) & 0o100) !== 0,
    search: (needles, options) =>
      id === FOLDER
        ? searchByReading(snapshot, needles, options)
        : searchWithGit(root, '--untracked', needles, options),
  };
  return snapshot;
}
