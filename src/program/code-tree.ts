import { LRUCache } from 'lru-cache';
import { memoize } from '../core/collections.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { type Outline, outlineOf } from '../syntax/outline.js';
import { isPrivateFile } from './file-kinds.js';

export interface SourceFile {
  path: string;
  text: string;
  lines: string[];
  outline: Outline | undefined;
}

/** The part of a snapshot that may be shown as context. */
export interface CodeTree {
  paths: readonly string[];
  has(path: string): boolean;
  /** Masked text. */
  read(path: string): Promise<string | undefined>;
  /** Masked text with its outline. */
  file(path: string): Promise<SourceFile | undefined>;
  /** Unmasked text, which is far cheaper: for choosing what to read, and never for showing. */
  peek(path: string): Promise<string>;
  search: Snapshot['search'];
}

const MAX_CACHED_CHARACTERS = 24_000_000;

export async function sourceFileOf(path: string, text: string): Promise<SourceFile> {
  return { path, text, lines: splitLines(text), outline: await outlineOf(path, text) };
}

export async function openCodeTree(snapshot: Snapshot, isExcluded: (path: string) => boolean): Promise<CodeTree> {
  const listed = await snapshot.list();
  const known = new Set(listed);
  const has = memoize((path: string) => known.has(path) && !isPrivateFile(path) && !isExcluded(path));
  const read: CodeTree['read'] = async (path) => (has(path) ? snapshot.read(path) : undefined);
  const maxSize = MAX_CACHED_CHARACTERS;
  const files = new LRUCache<string, SourceFile>({ maxSize, sizeCalculation: ({ text }) => text.length + 1 });
  const peeked = new LRUCache<string, string>({ maxSize, sizeCalculation: (text) => text.length + 1 });
  let paths: string[] | undefined;

  return {
    get paths() {
      paths ??= listed.filter(has);
      return paths;
    },
    has,
    read,
    async file(path) {
      const cached = files.get(path);
      if (cached) return cached;
      const text = await read(path);
      const file = text === undefined ? undefined : await sourceFileOf(path, text);
      files.set(path, file);
      return file;
    },
    async peek(path) {
      const cached = peeked.get(path);
      if (cached !== undefined) return cached;
      const bytes = has(path) ? await snapshot.readBytes(path) : undefined;
      const text = bytes && bytes.length <= MAX_FILE_BYTES && !bytes.includes(0) ? new TextDecoder().decode(bytes) : '';
      peeked.set(path, text);
      return text;
    },
    search: async (needles, options) => (await snapshot.search(needles, options)).filter(has),
  };
}
