import type { SourceText, Words } from './source-text.js';

/** What a file may have to do with one target. */
export interface Link {
  /** The words whose every mention may be a use of the target. */
  words: string[];
  /** The indexes of further rows that use it. */
  rows?: number[];
  /** What others can use through it as they would through the target: it exports that again, or inherits it. */
  passesOn?: Words;
  /** The methods of the objects that it may hand on, and its declarations that would do so. */
  relays?: { methods: string[]; holders: string[] };
}

/** How many words a link holds, itself included. */
export function sizeOf({ words, passesOn, relays }: Link): number {
  const lists = [words, passesOn?.names, passesOn?.methods, relays?.methods, relays?.holders];
  return lists.reduce((size, list) => size + (list?.length ?? 0), 1);
}

/** Ties files to some targets, by the rules of their language. */
export interface Linker {
  /** The words of which each linked file holds at least one. */
  handles: string[];
  linksOf(file: SourceText): Link[];
}
