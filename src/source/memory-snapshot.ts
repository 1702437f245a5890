import type { Snapshot } from '../core/snapshot.js';
import { searchByReading } from './search.js';
import { toText } from './text.js';

export function memorySnapshot(id: string, files: ReadonlyMap<string, Uint8Array>): Snapshot {
  const paths = [...files.keys()].sort();
  const snapshot: Snapshot = {
    id,
    list: async () => paths,
    read: async (path) => toText(files.get(path)),
    readBytes: async (path) => files.get(path),
    isExecutable: async () => false,
    search: (needles, options) => searchByReading(snapshot, needles, options),
  };
  return snapshot;
}

export const EMPTY_SNAPSHOT: Snapshot = memorySnapshot('empty', new Map());

/** A snapshot as it would be with some files rewritten. */
export function overlaySnapshot(under: Snapshot, files: ReadonlyMap<string, Uint8Array>): Snapshot {
  const over = memorySnapshot(under.id, files);
  const layerOf = (path: string): Snapshot => (files.has(path) ? over : under);
  return {
    id: under.id,
    list: async () => [...new Set([...(await under.list()), ...files.keys()])].sort(),
    read: (path) => layerOf(path).read(path),
    readBytes: (path) => layerOf(path).readBytes(path),
    isExecutable: (path) => under.isExecutable(path),
    async search(needles, options) {
      const untouched = (await under.search(needles, options)).filter((path) => !files.has(path));
      return [...untouched, ...(await over.search(needles, options))].sort();
    },
  };
}
