import { distinct, groupBy } from '../../core/collections.js';
import type { SourceText } from './source-text.js';

/**
 * Finds the items with a word that a file may mention, in time that grows with the file and not with the items.
 * A word such as `$get` or `db.url` is filed under its first plain part.
 */
export function mentionFinder<T>(items: T[], wordsOf: (item: T) => string[]): (file: SourceText) => T[] {
  const entries = items.flatMap((item) => wordsOf(item).map((word) => ({ item, part: /\w+/.exec(word)?.[0] ?? '' })));
  const byPart = groupBy(entries, ({ part }) => part);
  return (file) => distinct(['', ...file.words].flatMap((part) => byPart.get(part) ?? []).map(({ item }) => item));
}

/** Finds the items of which a file mentions every word. Each is filed under its rarest, so namesakes cost nothing. */
export function fullMentionFinder<T>(items: T[], wordsOf: (item: T) => string[]): (file: SourceText) => T[] {
  const uses = groupBy(items.flatMap(wordsOf), (word) => word);
  const countOf = (word: string): number => uses.get(word)?.length ?? 0;
  const entries = items.map((item) => ({ item, words: wordsOf(item).toSorted((a, b) => countOf(a) - countOf(b)) }));
  const candidatesIn = mentionFinder(entries, ({ words }) => [words[0] ?? '']);
  return (file) => candidatesIn(file).flatMap(({ item, words }) => (words.every(file.mentions) ? [item] : []));
}
