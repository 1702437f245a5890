import type { Gap, RuleReading } from '../core/change.js';
import type { Candidate, Dropped } from '../core/finding.js';
import type { StageFailure } from '../core/review.js';
import type { GiveWay } from '../rules/analyse.js';
import type { Dependencies } from './dependency-stage.js';
import type { Survivor } from './findings.js';
import { gateLocated } from './gates.js';
import type { Imports } from './import-stage.js';
import { maskCandidates } from './masked-candidates.js';
import type { ReviewRequest } from './request.js';
import { askRules } from './rules-stage.js';
import type { Run } from './run.js';
import { isInShard } from './shards.js';

export interface Scanned extends Pick<Imports, 'suppressionsAdded' | 'notes'> {
  survivors: Survivor[];
  dropped: Dropped[];
  gaps: Gap[];
  failures: StageFailure[];
  readings: Map<string, RuleReading>;
}

async function importAll(run: Run, request: ReviewRequest): Promise<Imports> {
  if (!request.imports?.length) return { placed: [], dropped: [], suppressionsAdded: 0, notes: [] };
  return (await import('./import-stage.js')).gateImports(run, request);
}

async function checkDependencies(run: Run, request: ReviewRequest): Promise<Dependencies> {
  const { dependencies } = request;
  if (!dependencies || 'note' in dependencies) return { placed: [], notes: dependencies ? [dependencies.note] : [] };
  return (await import('./dependency-stage.js')).gateDependencies(run, request, dependencies.changes);
}

/** All that needs no model: Sentinel's rules and other scanners' results, through the scope gate. */
export async function askScanners(run: Run, request: ReviewRequest, giveWay: GiveWay | undefined): Promise<Scanned> {
  const { shard, source } = request;
  const imported = await importAll(run, request);
  const { candidates: unmasked, gaps, failures, readings } = await askRules(run, giveWay);
  const candidates = await maskCandidates(unmasked, run);
  const scanned = new Set(source.mode === 'scan' ? source.entries.map(({ path }) => path) : []);
  // The shard that holds a fault's file reports it, or the one whose part of a diff causes it. In a scan, so does the
  // shard of its source: the search for callers has a budget, and following calls misses none.
  const isOwn = ({ path, cause, flow }: Candidate): boolean =>
    isInShard(cause?.path ?? path, shard) || (source.mode === 'scan' && isInShard(flow?.[0]?.path ?? path, shard));
  const { placed, dropped } = gateLocated(candidates.filter(isOwn), run.change, scanned);
  const dependencies = await checkDependencies(run, request);
  const survivors = [...placed, ...dependencies.placed, ...imported.placed].map(
    (candidate): Survivor => ({
      candidate,
      verification: 'verified',
      reason: `found by ${candidate.origin === 'rule' ? 'a rule' : candidate.tool}`,
    }),
  );
  const { suppressionsAdded } = imported;
  const notes = [...imported.notes, ...dependencies.notes];
  return { survivors, dropped: [...dropped, ...imported.dropped], gaps, failures, readings, suppressionsAdded, notes };
}
