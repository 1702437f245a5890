import type { Term } from '../../program/change/terms.js';
import type { Chunk } from '../bundles/chunks.js';
import type { Excerpt } from '../excerpt.js';
import type { WordIndex } from './word-index.js';

export interface Query {
  chunk: Chunk;
  terms: Term[];
}

/** Each list is best first. */
export interface Retrieved {
  /** Code that still holds a name or a string which the change took out. */
  leftBehind: Excerpt[];
  similar: Excerpt[];
}

/** Finds related code that no call links. It never rejects: a failure only reduces context. */
export interface Retriever {
  /** Called once with every query, so that slow work can be batched. */
  prepare(queries: Query[]): Promise<void>;
  /** The query's terms have been loaded into `words`. */
  find(query: Query, words: WordIndex): Promise<Retrieved>;
}
