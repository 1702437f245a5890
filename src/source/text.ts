import { LRUCache } from 'lru-cache';
import { MAX_FILE_BYTES, MEBIBYTE } from '../core/limits.js';
import type { Snapshot } from '../core/snapshot.js';

const CACHED_CHARACTERS = 16 * MEBIBYTE;
const decoder = new TextDecoder();

/** Git's own test: a NUL byte near the start. */
export function looksBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, 8000).includes(0);
}

export function toText(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes || bytes.length > MAX_FILE_BYTES || looksBinary(bytes)) return undefined;
  const text = decoder.decode(bytes);
  // Beside LF, a lone CR stays: lines must be numbered as git numbers them.
  return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}

/** Remembers the latest texts, since every stage reads the changed files. */
export function cachedRead(read: Snapshot['read']): Snapshot['read'] {
  const cache = new LRUCache<string, { text: string | undefined }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => (text?.length ?? 0) + 1,
  });
  return async (path) => {
    const known = cache.get(path) ?? { text: await read(path) };
    cache.set(path, known);
    return known.text;
  };
}
