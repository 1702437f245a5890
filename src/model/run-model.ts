import type { Model } from '../core/model.js';

/** The model of one run, as its owner sees it. */
export interface RunModel extends Model {
  name: string;
  /** Whether any request got a usable answer. */
  answered(): boolean;
  /** Sends the traces and trims the cache. Never rejects. */
  close(): Promise<void>;
}
