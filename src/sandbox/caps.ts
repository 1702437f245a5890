import { MEBIBYTE } from '../core/limits.js';

/** What one job may use. */
export const CAPS = {
  /** Each of standard output and standard error. */
  outputBytes: 2 * MEBIBYTE,
  memoryBytes: 2048 * MEBIBYTE,
  /** Threads count as processes. */
  processes: 512,
  /** The copy with all that the job writes, and any one file. */
  diskBytes: 4096 * MEBIBYTE,
  snapshotBytes: 512 * MEBIBYTE,
} as const;

/** Time beyond a job's own for making its copy and collecting its output. */
export const OVERHEAD_SECONDS = 60;
