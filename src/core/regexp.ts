export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Matches any of the texts as a whole word; with none, it matches nothing. */
export function anyWord(words: Iterable<string>, flags = ''): RegExp {
  const escaped = Array.from(words, escapeRegExp);
  return new RegExp(escaped.length > 0 ? `(?<!\\w)(?:${escaped.join('|')})(?!\\w)` : '(?!)', flags);
}
