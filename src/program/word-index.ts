import { batchesOf, memoize } from '../core/collections.js';
import { type Holds, ONLY_DOTS } from '../languages/names.js';

const READS_AT_ONCE = 256;
/** With one slot of 32 bits for this many characters, about one answer in 5,000 is a wrong yes. */
const CHARACTERS_PER_SLOT = 16;
const MIN_SLOTS = 64;
const [SPACE, ROUND, DOT, SLASH, CURLY] = [32, 40, 46, 47, 123];
const HASH_OF_DOTS = 1;

const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const IS_QUOTE = Uint8Array.from({ length: 128 }, (_, code) => Number(/['"`]/.test(String.fromCharCode(code))));

function isOnlyDots(text: string, start: number): boolean {
  let end = start;
  while (text.charCodeAt(end) === DOT || (end > start && text.charCodeAt(end) === SLASH)) end++;
  return end > start && IS_QUOTE[text.charCodeAt(end)] === 1;
}

/** Gives the hash of each word of a text, of each two words in a row, and of a word with its bracket; see `Holds`. */
function eachHash(text: string, take: (hash: number) => void): void {
  let [hash, previous, before] = [0, 0, 0];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code > 127 || IS_WORD[code] === 1) {
      hash = Math.imul(hash ^ code, 0x01000193) + 0x3c6ef372;
      continue;
    }
    if (hash !== 0) {
      take(hash);
      if (previous !== 0) take(Math.imul(previous, 0x2c1b3c6d) ^ hash);
      const opens = code === ROUND || (code === SPACE && text.charCodeAt(at + 1) === ROUND);
      if (opens ? before !== DOT : code === CURLY) take(hash + (opens ? ROUND : CURLY));
      previous = hash;
      hash = 0;
    }
    before = code;
    if (IS_QUOTE[code] === 1 && isOnlyDots(text, at + 1)) take(HASH_OF_DOTS);
  }
}

function mix(hash: number): number {
  const spread = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35) ^ (spread >>> 16);
}

const bitsOf = (hash: number): number => (1 << hash) | (1 << (hash >>> 5)) | (1 << (hash >>> 10));

/** A Bloom filter: each hash sets three bits in each of two slots. */
function filterOf(text: string): Int32Array {
  const slots = new Int32Array(Math.max(MIN_SLOTS, Math.ceil(text.length / CHARACTERS_PER_SLOT)));
  const set = (mixed: number): void => {
    const slot = (mixed >>> 15) % slots.length;
    slots[slot] = (slots[slot] as number) | bitsOf(mixed);
  };
  eachHash(text, (hash) => {
    const mixed = mix(hash);
    set(mixed);
    set(mix(mixed + 1));
  });
  return slots;
}

function probesOf(words: string): number[] {
  const hashes = words === ONLY_DOTS ? [HASH_OF_DOTS] : [];
  eachHash(words, (hash) => hashes.push(hash));
  return hashes.flatMap((hash) => [mix(hash), mix(mix(hash) + 1)]);
}

/** Which files hold which words. A file is read once, and what is kept of it is a quarter of its size. */
export class WordIndex {
  private readonly filters = new Map<string, Int32Array>();
  private readonly reading = new Map<string, Promise<void>>();
  private readonly probes = memoize(probesOf);

  constructor(private readonly read: (path: string) => Promise<string | undefined>) {}

  /** Makes `holds` ready for some files. */
  async load(paths: readonly string[], signal?: AbortSignal): Promise<void> {
    const missing = paths.filter((path) => !this.filters.has(path));
    for (const batch of batchesOf(missing, READS_AT_ONCE)) {
      if (signal?.aborted) return;
      await Promise.all(batch.map((path) => this.loadOne(path)));
    }
  }

  private async loadOne(path: string): Promise<void> {
    if (this.filters.has(path)) return;
    const reading =
      this.reading.get(path) ?? this.read(path).then((text) => void this.filters.set(path, filterOf(text ?? '')));
    this.reading.set(path, reading);
    await reading.finally(() => this.reading.delete(path));
  }

  /** A file that is not loaded may hold anything. */
  holds(path: string, words: string): boolean {
    const slots = this.filters.get(path);
    if (!slots) return true;
    for (const mixed of this.probes(words)) {
      const bits = bitsOf(mixed);
      if (((slots[(mixed >>> 15) % slots.length] as number) & bits) !== bits) return false;
    }
    return true;
  }

  in(path: string): Holds {
    return (words) => this.holds(path, words);
  }

  async holding(paths: readonly string[], ...words: string[]): Promise<string[]> {
    await this.load(paths);
    return paths.filter((path) => words.every((each) => this.holds(path, each)));
  }
}
