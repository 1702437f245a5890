import type { Change } from '../../../core/change.js';
import type { Location } from '../../../core/location.js';
import type { EditedSource } from './edits.js';

export interface Search {
  change: Change;
  sources: EditedSource[];
  /** Files in which nothing is reported. */
  skips(path: string): boolean;
  signal: AbortSignal;
}

/** A line that worked at base, and fails at head. */
export interface Break {
  path: string;
  line: number;
  claim: string;
  /** The same for all that one edit breaks. */
  subject: string;
  /** Absent where no changed line causes it, as when a file is deleted. */
  cause?: Location | undefined;
}
