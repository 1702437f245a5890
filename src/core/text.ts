export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

/** The longest run of word characters, by which a text is best searched for. */
export function longestWord(text: string): string {
  return (text.match(/\w+/g) ?? []).reduce((longest, word) => (word.length > longest.length ? word : longest), '');
}

/** The width of a line's indentation, with a tab as four spaces. */
export function indentWidth(line: string): number {
  return (/^\s*/.exec(line)?.[0] ?? '').replaceAll('\t', '    ').length;
}
