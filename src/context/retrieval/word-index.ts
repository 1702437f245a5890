import { batchesOf, groupBy } from '../../core/collections.js';
import { nearestFirst } from '../../core/file-names.js';
import { longestWord } from '../../core/text.js';
import { wordPattern } from '../../core/words.js';
import type { CodeTree } from '../../program/code-tree.js';

/** Which files hold a word. Words are looked for in batches, since every search reads the whole repository. */
export interface WordIndex {
  /** Starts one search for the words that are new. When too many files match, those nearest to `origin` are read. */
  load(words: Iterable<string>, origin: string): void;
  /** Sorted. Empty for a word that was never loaded. */
  holders(word: string): Promise<readonly string[]>;
  /** Whether some search matched more files than were read. */
  wasCut(): boolean;
}

/** This many words are in most files anyway, so it is quicker to read every file once. */
const MAX_NEEDLES = 150;
const MAX_FILES_READ = 10_000;
const READS_AT_ONCE = 64;

function wordFinder(words: string[]): (text: string) => string[] {
  const byToken = groupBy(words, longestWord);
  const tokenless = byToken.get('') ?? [];
  byToken.delete('');
  const isSweep = byToken.size === 0 || byToken.size > MAX_NEEDLES;
  const tokens = isSweep ? /\w+/g : new RegExp(`\\b(?:${[...byToken.keys()].join('|')})\\b`, 'g');
  return (text) =>
    [...new Set(text.match(tokens))]
      .flatMap((token) => byToken.get(token) ?? [])
      .concat(tokenless)
      .filter((word) => /^\w+$/.test(word) || wordPattern(word).test(text));
}

export function createWordIndex(tree: CodeTree, signal?: AbortSignal): WordIndex {
  const batchOf = new Map<string, Promise<Map<string, string[]>>>();
  let cut = false;

  async function find(words: string[], origin: string): Promise<Map<string, string[]>> {
    const isSweep = words.length > MAX_NEEDLES;
    const matches = isSweep ? tree.paths : await tree.search(words, { wholeWords: true });
    const paths = nearestFirst(matches, origin).slice(0, MAX_FILES_READ).sort();
    cut ||= paths.length < matches.length;
    const holders = new Map(words.map((word): [string, string[]] => [word, []]));
    const wordsIn = wordFinder(words);
    for (const batch of batchesOf(paths, READS_AT_ONCE)) {
      if (signal?.aborted) break;
      const texts = await Promise.all(batch.map(tree.peek));
      for (const [index, path] of batch.entries()) {
        for (const word of wordsIn(texts[index] ?? '')) holders.get(word)?.push(path);
      }
    }
    return holders;
  }

  return {
    load(words, origin) {
      const fresh = [...new Set(words)].filter((word) => word !== '' && !batchOf.has(word));
      if (fresh.length === 0) return;
      const batch = find(fresh, origin).catch(() => {
        cut = true;
        return new Map<string, string[]>();
      });
      for (const word of fresh) batchOf.set(word, batch);
    },
    holders: async (word) => (await batchOf.get(word))?.get(word) ?? [],
    wasCut: () => cut,
  };
}
