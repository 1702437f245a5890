import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { MAX_STORED_BYTES } from '../core/limits.js';
import type { Snapshot } from '../core/snapshot.js';
import { kindOnDisk, kindsOnDisk } from './disk-listing.js';
import { searchByReading, searchWithGit } from './search.js';
import { cachedRead, toText } from './text.js';

/** The id of a folder that is no working tree. */
export const FOLDER = 'folder';

/** Files on disk. Only `paths` can be read, so a file that git ignores, such as `.env`, is out of reach. */
export function diskSnapshot(root: string, id: string, paths: ReadonlySet<string>): Snapshot {
  const realFolders = new Set<string>();
  let regularFiles: string[] | undefined;
  const regularFile = (file: string): string | undefined =>
    paths.has(file) && kindOnDisk(root, file, realFolders) === 'file' ? path.join(root, file) : undefined;

  const snapshot: Snapshot = {
    id,
    async list() {
      regularFiles ??= [...kindsOnDisk(root, paths)].flatMap(([file, kind]) => (kind === 'file' ? [file] : [])).sort();
      return regularFiles;
    },
    read: cachedRead(async (file) => toText(await snapshot.readBytes(file))),
    async readBytes(file) {
      const location = regularFile(file);
      try {
        // Synchronous on purpose: for thousands of small files it is several times faster.
        return location && statSync(location).size <= MAX_STORED_BYTES ? readFileSync(location) : undefined;
      } catch {
        return undefined;
      }
    },
    async isExecutable(file) {
      const location = regularFile(file);
      return location !== undefined && (statSync(location).mode & 0o100) !== 0;
    },
    search: (needles, options) =>
      id === FOLDER
        ? searchByReading(snapshot, needles, options)
        : searchWithGit(root, '--untracked', needles, options),
  };
  return snapshot;
}
