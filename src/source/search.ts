import type { SearchOptions, Snapshot } from '../core/snapshot.js';

/** `Snapshot.search` for trees that git cannot search. */
export async function searchByReading(
  snapshot: Pick<Snapshot, 'list' | 'read'>,
  needles: readonly string[],
  { wholeWords, extensions }: SearchOptions = {},
): Promise<string[]> {
  if (needles.length === 0) return [];
  const anyNeedle = needles.map((needle) => needle.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const pattern = new RegExp(wholeWords ? `(?<!\\w)(?:${anyNeedle})(?!\\w)` : anyNeedle);
  const found: string[] = [];
  for (const path of await snapshot.list()) {
    if (extensions && !extensions.some((extension) => path.endsWith(extension))) continue;
    if (pattern.test((await snapshot.read(path)) ?? '')) found.push(path);
  }
  return found;
}
