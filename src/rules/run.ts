import type { Change, Gap } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Candidate } from '../core/finding.js';
import { compareText } from '../core/location.js';
import type { Log } from '../core/log.js';
import { compareSeverity } from '../core/taxonomy.js';
import { type Analysis, analyseTree } from './analyse.js';
import type { Fault } from './fault.js';
import { redact } from './redact.js';

export interface RulesInput {
  /** With unmasked snapshots. */
  change: Change;
  config: Config;
  log: Log;
  signal: AbortSignal;
  /** One shard's files. The rest of the tree is still there to resolve names against. */
  only?: ReadonlySet<string>;
}

/** One fault for each rule and place: the most severe, where several sources reach one sink. */
function collapse(faults: Fault[]): Fault[] {
  const ordered = faults.toSorted(
    (a, b) =>
      compareText(a.path, b.path) ||
      a.lines.startLine - b.lines.startLine ||
      compareText(a.ruleId, b.ruleId) ||
      compareSeverity(a.severity, b.severity) ||
      compareText(a.flow?.[0]?.path ?? '', b.flow?.[0]?.path ?? '') ||
      (a.flow?.[0]?.startLine ?? 0) - (b.flow?.[0]?.startLine ?? 0),
  );
  const placeOf = (fault?: Fault): string => `${fault?.ruleId} ${fault?.lines.startLine} ${fault?.path}`;
  return ordered.filter((fault, index) => placeOf(fault) !== placeOf(ordered[index - 1]));
}

/** Runs every rule, and returns what the change brought in. Trouble with a file is a gap, not a rejection. */
export async function runRules(input: RulesInput): Promise<{ candidates: Candidate[]; gaps: Gap[] }> {
  const { change, config, log, signal, only } = input;
  const paths = change.files.map(({ path }) => path).filter((path) => only?.has(path) ?? true);
  const isDiff = change.mode === 'diff';
  const job = { config, log, signal, callers: isDiff, isExcluded: change.isExcluded, inspected: new Map() };

  const head = await analyseTree({ ...job, snapshot: change.head, paths });
  let found: Analysis = { faults: head.faults.filter(({ path }) => !change.isExcluded(path)), gaps: [] };
  if (isDiff && found.faults.length > 0) {
    const { blame } = await import('./blame/index.js');
    found = await blame(found.faults, change, (paths) => analyseTree({ ...job, snapshot: change.base, paths }));
  }
  return { candidates: await redact(collapse(found.faults), change.head), gaps: [...head.gaps, ...found.gaps] };
}
