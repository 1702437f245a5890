import type { Gap, RuleReading } from '../core/change.js';
import type { Candidate, Dropped } from '../core/finding.js';
import type { StageFailure } from '../core/review.js';
import type { GiveWay } from '../rules/analyse.js';
import type { Survivor } from './findings.js';
import { gateLocated } from './gates.js';
import { maskCandidates } from './masked-candidates.js';
import type { ReviewRequest } from './request.js';
import { askRules } from './rules-stage.js';
import type { Run } from './run.js';
import { isInShard } from './shards.js';

export interface Scanned {
  survivors: Survivor[];
  dropped: Dropped[];
  gaps: Gap[];
  failures: StageFailure[];
  readings: Map<string, RuleReading>;
}

async function importAll(run: Run, files: ReviewRequest['imports'] = []): Promise<Candidate[]> {
  if (files.length === 0) return [];
  const { importSarif } = await import('./import-sarif.js');
  const imported = await Promise.all(files.map((file) => importSarif(file, run.change.head)));
  return maskCandidates(imported.flat(), run);
}

/** All that needs no model: Sentinel's rules and other scanners' results, through the scope gate. */
export async function askScanners(
  run: Run,
  { imports, shard, source }: ReviewRequest,
  giveWay: GiveWay | undefined,
): Promise<Scanned> {
  const imported = await importAll(run, imports);
  const { candidates: unmasked, gaps, failures, readings } = await askRules(run, giveWay);
  const candidates = await maskCandidates(unmasked, run);
  const scanned = new Set(source.mode === 'scan' ? source.entries.map(({ path }) => path) : []);
  // The shard that holds a fault's file reports it, or the one whose part of a diff causes it. In a scan, so does the
  // shard of its source: the search for callers has a budget, and following calls misses none.
  const isOwn = ({ path, cause, flow, origin }: Candidate): boolean =>
    isInShard(cause?.path ?? path, shard) ||
    (origin === 'rule' && source.mode === 'scan' && isInShard(flow?.[0]?.path ?? path, shard));
  const { placed, dropped } = gateLocated([...candidates, ...imported].filter(isOwn), run.change, scanned);
  const survivors = placed.map(
    (candidate): Survivor => ({
      candidate,
      verification: 'verified',
      reason: `found by ${candidate.origin === 'rule' ? 'a rule' : candidate.tool}`,
    }),
  );
  return { survivors, dropped, gaps, failures, readings };
}
