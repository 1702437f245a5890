import type { Dropped, Finding } from '../core/finding.js';
import { mergeDuplicates } from '../policy/duplicates.js';
import { applyPolicy, sift } from '../policy/sift.js';
import { applySuppressions } from '../policy/suppressions.js';
import { findSuppressions } from './find-suppressions.js';
import { type Built, buildFindings, type Survivor } from './findings.js';
import type { Run } from './run.js';

/** Why a maintainer has dismissed a finding, if one has. */
export type Dismissals = (finding: Finding) => string | undefined;

export interface Settled extends Built {
  dropped: Dropped[];
  suppressionsAdded: number;
  notes: string[];
}

/** From surviving claims to the findings that are reported: one for each fault, less those that people have waived. */
export async function settle(
  run: Run,
  survivors: readonly Survivor[],
  dismissed: Dismissals | undefined,
): Promise<Settled> {
  const { findings, ruleEdits } = await buildFindings(run, survivors);
  const wanted = applyPolicy(findings, run.config);
  const merged = mergeDuplicates(wanted.findings);
  const suppressions = await findSuppressions(
    run.unmasked,
    merged.map(({ path }) => path),
  );
  const standing = applySuppressions(merged, suppressions, run.config);
  const open = sift(standing.findings, 'dismiss', (finding) => dismissed?.(finding));
  return {
    findings: open.findings,
    ruleEdits,
    dropped: [...wanted.dropped, ...standing.dropped, ...open.dropped],
    suppressionsAdded: standing.added,
    notes: standing.notes,
  };
}
