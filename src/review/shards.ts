import { UsageError } from '../core/errors.js';
import type { Shard } from '../core/review.js';
import { digest } from '../policy/identity.js';

// The size of the largest GitHub Actions matrix.
const MAX_SHARDS = 256;

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new UsageError(
    `"${text}" is not a shard. Write I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}.`,
  );
}

/** By the path alone, so that every job agrees without talking to the others. */
export function isInShard(path: string, shard: Shard | undefined): boolean {
  return !shard || Number.parseInt(digest(path).slice(0, 8), 16) % shard.count === shard.index - 1;
}
