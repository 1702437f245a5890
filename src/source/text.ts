import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LRUCache } from 'lru-cache';
import { MAX_FILE_BYTES, MEBIBYTE } from '../core/limits.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';

const CACHED_CHARACTERS = 16 * MEBIBYTE;
const SNIFFED_BYTES = 8000;
const MAX_SHARE_OF_CONTROLS = 0.01;

/** UTF-8, unless a byte order mark says UTF-16. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Git's own test, on the decoded text: a NUL near the start. */
export function looksBinary(bytes: Uint8Array): boolean {
  return decode(bytes.subarray(0, SNIFFED_BYTES)).includes('\0');
}

/** Whether a file that looks binary is text but for its NULs, as UTF-16 without a byte order mark is. */
export function isTextWithNuls(bytes: Uint8Array): boolean {
  const rest = bytes.subarray(0, SNIFFED_BYTES).filter((byte) => byte !== 0);
  const controls = rest.filter((byte) => byte < 0x09 || (byte > 0x0d && byte < 0x20));
  return controls.length < rest.length * MAX_SHARE_OF_CONTROLS;
}

// Beside LF, a lone CR stays: lines must be numbered as git numbers them.
const withLineFeeds = (text: string): string => text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');

export function toText(bytes: Uint8Array | undefined): string | undefined {
  if (!bytes || bytes.length > MAX_FILE_BYTES || looksBinary(bytes)) return undefined;
  return withLineFeeds(decode(bytes));
}

/** By line number, what is stored on each line of `text` that did not decode. */
export async function undecodedLines(snapshot: Snapshot, path: string, text: string): Promise<Map<number, string>> {
  const bytes = text.includes('\uFFFD') ? await snapshot.readBytes(path) : undefined;
  if (!bytes || isUtf8(bytes)) return new Map();
  const isUtf16 = getBOMEncoding(bytes)?.startsWith('utf-16');
  const stored = splitLines(isUtf16 ? text : withLineFeeds(Buffer.from(bytes).toString('latin1')));
  const fails = (line: string): boolean => (isUtf16 ? line.includes('\uFFFD') : !isUtf8(Buffer.from(line, 'latin1')));
  return new Map(stored.flatMap((line, index) => (fails(line) ? [[index + 1, line] as const] : [])));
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
