export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** Whether one list of words only adds to the other, or the two have most of their words in common. */
export function areAlike(first: readonly string[], second: readonly string[]): boolean {
  const [a, b] = [new Set(first), new Set(second)];
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared === Math.min(a.size, b.size) || shared >= 0.75 * Math.max(a.size, b.size);
}
