import type { LineRange } from './location.js';
import type { RoleOf } from './paths.js';
import type { WhyNoRules } from './review.js';
import type { Snapshot } from './snapshot.js';

/**
 * A run of changed lines, without context. Starts are 1-based. Where a side has no lines, its start is the line that
 * follows the gap, which may be one past the end of the file. The text is in the snapshots.
 */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
}

export interface ChangedFile {
  path: string;
  /** The path at base: equal to `path` unless renamed, and null for a new file. */
  oldPath: string | null;
  /** Never empty. A new file, and every file of a scan, is one hunk. */
  hunks: Hunk[];
  lineCount: number;
}

export interface Change {
  /** A scan reviews every file against an empty base. */
  mode: 'diff' | 'scan';
  base: Snapshot;
  head: Snapshot;
  /** The text files to review, sorted by path: nothing ignored, generated, locked or oversized. */
  files: ChangedFile[];
  /** Base paths of the files that the change deletes. */
  deleted: string[];
  /** Head path to base path, for every rename, with or without edits. */
  renames: ReadonlyMap<string, string>;
  /** Whether a path, changed or not, is ignored, generated or a lockfile, and so no place for findings or context. */
  isExcluded(path: string): boolean;
  /** Whether a file of head, changed or not, is a test, an example or product code. */
  roleOf: RoleOf;
  /**
   * For an untouched file, `roleOf` goes by the path until this is asked about it, or about a file that imports it.
   * Asking about one that product code could import reads all the product code of its language.
   */
  settleRoles(paths: readonly string[]): Promise<void>;
}

/** Changed code that a stage did not read. It counts against coverage. */
export interface Gap {
  path: string;
  /** Absent when the whole file went unread. */
  lines?: LineRange;
  /** `failed` after an error, `partial` when a limit or budget was reached. */
  state: 'partial' | 'failed';
  /** Shown to the user, such as "max_tokens_per_run was reached". */
  reason: string;
}

/** How far the rules could read a file that they opened. The secret scan has read it in any case. */
export interface RuleReading {
  whyNoRules: WhyNoRules | undefined;
  /** What a syntax error kept from the data-flow rules. A model can still read it. */
  unparsed: Gap[];
}

/** A hunk's lines at head. A pure deletion stands on the line that follows it, or else on the last line. */
export function headRange(hunk: Hunk, lineCount: number): LineRange {
  const startLine = Math.max(1, Math.min(hunk.newStart, lineCount));
  return { startLine, endLine: Math.max(startLine, hunk.newStart + hunk.newLines - 1) };
}
