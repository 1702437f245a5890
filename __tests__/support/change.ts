import { roleByPath } from '../../src/core/paths.js';
import { diffFile } from '../../src/source/hunks.js';
import { memorySnapshot } from '../../src/source/memory-snapshot.js';

export function snapshotOf(files, id = 'folder') {
  return memorySnapshot(id, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

/** A change between two whole trees, each `{ path: text }`. `renames` maps a head path to its base path. */
export async function changeOf(before, after, renames = {}) {
  const [base, head] = [snapshotOf(before, 'base'), snapshotOf(after, 'head')];
  const files = [];
  for (const path of await head.list()) {
    const oldPath = renames[path] ?? (path in before ? path : null);
    const file = diffFile(path, oldPath, (await base.read(oldPath)) ?? '', (await head.read(path)) ?? '');
    if (file.hunks.length > 0) files.push(file);
  }
  const deleted = Object.keys(before).filter((path) => !(path in after) && !Object.values(renames).includes(path));
  return {
    mode: 'diff',
    base,
    head,
    files,
    deleted,
    renames: new Map(Object.entries(renames)),
    isExcluded: () => false,
    roleOf: roleByPath,
    settleRoles: async () => {},
  };
}

export async function scanOf(files) {
  return { ...(await changeOf({}, files)), mode: 'scan' };
}
