import type { Candidate } from '../core/finding.js';
import type { LineRange, Location } from '../core/location.js';

/** A rule's finding in one tree, before it is compared with the other tree. Its texts are not masked yet. */
export interface Fault extends Candidate {
  lines: LineRange;
  /** The faulty part of `existingCode`, as a check gives it. The data-flow engine gives none. */
  core?: string;
  /** See `Hit`. */
  unlessInFolder?: string;
}

/** The steps of its flow, then its own lines. */
export function placesOf({ flow = [], path, lines }: Fault): Location[] {
  return [...flow, { path, ...lines }];
}

/** Longer quotes are cut, since minified code has lines of megabytes. */
export const MAX_QUOTE_LENGTH = 2000;
