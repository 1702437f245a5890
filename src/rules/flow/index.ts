import type { Gap } from '../../core/change.js';
import type { Config } from '../../core/config.js';
import type { Candidate } from '../../core/finding.js';
import type { Snapshot } from '../../core/snapshot.js';
import type { Module } from './ir.js';

export type { Module } from './ir.js';
export { lowerFile } from './lower/index.js';

export interface FlowJob {
  snapshot: Snapshot;
  /** The files to check. Flows are followed from them into any other. */
  focus: string[];
  /** Whether to look for flows that other files send into `focus`. */
  callers: boolean;
  /** A file's lowered form; undefined if it is excluded or in no language that the engine reads. */
  load(path: string): Promise<Module | undefined>;
  config: Pick<Config, 'sources' | 'sinks' | 'sanitizers'>;
  signal: AbortSignal;
}

export async function analyseFlows(_job: FlowJob): Promise<{ candidates: Candidate[]; gaps: Gap[] }> {
  return { candidates: [], gaps: [] };
}
