import type { Snapshot } from '../core/snapshot.js';
import type { BlobReader } from './blob-reader.js';
import { gitFields } from './git.js';
import { searchWithGit } from './search.js';
import { cachedRead, toText } from './text.js';
import type { EntryKind } from './types.js';

export const INDEX = 'index';
const MODE_LENGTH = 6;

export interface GitSnapshot extends Snapshot {
  /** Every path, with links and submodules. */
  kinds(): Promise<[string, EntryKind][]>;
}

interface StoredFile {
  mode: string;
  objectId: string;
}

export function kindOfMode(mode: string): EntryKind {
  if (mode === '120000') return 'link';
  return mode === '160000' ? 'submodule' : 'file';
}

const isRegular = (file: StoredFile | undefined): boolean => file !== undefined && kindOfMode(file.mode) === 'file';

async function listStored(root: string, id: string): Promise<Map<string, StoredFile>> {
  const rows = await gitFields(root, id === INDEX ? ['ls-files', '-sz'] : ['ls-tree', '-rz', '--full-tree', id]);
  const files = new Map<string, StoredFile>();
  for (const row of rows) {
    // A row of a tree has the object's type before its id, and a row of the index has a stage after it.
    const start = id === INDEX ? MODE_LENGTH + 1 : row.indexOf(' ', MODE_LENGTH + 1) + 1;
    const tab = row.indexOf('\t');
    const objectId = row.slice(start, id === INDEX ? row.indexOf(' ', start) : tab);
    files.set(row.slice(tab + 1), { mode: row.slice(0, MODE_LENGTH), objectId });
  }
  return files;
}

/** The files of a commit, or with `INDEX` of the index, read from git's objects. */
export function gitSnapshot(root: string, id: string, blobs: BlobReader): GitSnapshot {
  let listing: Promise<Map<string, StoredFile>> | undefined;
  let regularFiles: Promise<string[]> | undefined;
  const stored = (): Promise<Map<string, StoredFile>> => {
    listing ??= listStored(root, id);
    return listing;
  };
  const kinds: GitSnapshot['kinds'] = async () =>
    [...(await stored())].map(([path, { mode }]) => [path, kindOfMode(mode)]);
  const readBytes: Snapshot['readBytes'] = async (path) => {
    const file = (await stored()).get(path);
    return file && isRegular(file) ? blobs.read(file.objectId) : undefined;
  };
  return {
    id,
    kinds,
    list() {
      regularFiles ??= stored().then((files) => [...files.keys()].filter((path) => isRegular(files.get(path))).sort());
      return regularFiles;
    },
    read: cachedRead(async (path) => toText(await readBytes(path))),
    readBytes,
    isExecutable: async (path) => (await stored()).get(path)?.mode === '100755',
    search: (needles, options) => searchWithGit(root, id === INDEX ? '--cached' : id, needles, options),
  };
}
