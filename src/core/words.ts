import { anyWord } from './regexp.js';

export function wordPattern(word: string): RegExp {
  return anyWord([word]);
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}

/** A name of several words seldom means two things in one repository; `get` or `name` nearly always does. */
export function isDistinctive(name: string): boolean {
  return name.length >= 6 && /[a-z\d][A-Z]|[^\W_][_./:-][^\W_]/.test(name);
}
