import { distinct, groupBy } from '../../../core/collections.js';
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
