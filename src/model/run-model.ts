import type { Model } from '../core/model.js';

/** The model of one run, as its owner sees it. */
export interface RunModel extends Model {
  name: string;
  /** Finds out what `requestLimit` is, where that depends on the account. Call it before planning. Never rejects. */
  learnLimits(): Promise<void>;
  /** Whether any request went to the server. */
  asked(): boolean;
  /** Whether nothing was answered because the server wants a key, and none is configured. */
  lacksKey(): boolean;
  /** What the answers had to do without, for the review's notes. */
  notes(): string[];
  /** Whether any request got a usable answer. */
  answered(): boolean;
  /** Sends the traces and trims the cache. Never rejects. */
  close(): Promise<void>;
}
