import type { Snapshot } from '../core/snapshot.js';
import type { BlobReader } from './blob-reader.js';
import { diskSnapshot } from './disk-snapshot.js';
import { gitSnapshot, INDEX } from './git-snapshot.js';
import type { Worktree } from './worktree.js';

/** A working tree. What git leaves off the disk is read from the index. */
export function worktreeSnapshot(root: string, { id, kinds, offDisk }: Worktree, blobs: BlobReader): Snapshot {
  const disk = diskSnapshot(root, id, kinds);
  if (offDisk.size === 0) return disk;
  const index = gitSnapshot(root, INDEX, blobs);
  const holderOf = (path: string): Snapshot => (offDisk.has(path) ? index : disk);
  async function fromBoth(ask: (snapshot: Snapshot) => Promise<readonly string[]>): Promise<string[]> {
    const [onDisk, stored] = await Promise.all([ask(disk), ask(index)]);
    return [...onDisk.filter((path) => !offDisk.has(path)), ...stored.filter((path) => offDisk.has(path))].sort();
  }
  let listing: Promise<string[]> | undefined;
  return {
    id,
    list() {
      listing ??= fromBoth((snapshot) => snapshot.list());
      return listing;
    },
    read: (path) => holderOf(path).read(path),
    readBytes: (path) => holderOf(path).readBytes(path),
    isExecutable: (path) => holderOf(path).isExecutable(path),
    search: (needles, options) => fromBoth((snapshot) => snapshot.search(needles, options)),
  };
}
