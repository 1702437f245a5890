import type { Candidate } from '../core/finding.js';
import type { LineRange } from '../core/location.js';

/** A rule's finding in one tree, before it is compared with the other tree. Its texts are not masked yet. */
export interface Fault extends Candidate {
  lines: LineRange;
  /** The faulty part of `existingCode`, where a check can tell. */
  core?: string;
  /** See `Hit`. */
  unlessInFolder?: string;
}

/** Longer quotes are cut, since minified code has lines of megabytes. */
export const MAX_QUOTE_LENGTH = 2000;
