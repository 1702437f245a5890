import type { ReviewContext } from '../context/types.js';
import type { Finding } from '../core/finding.js';
import type { Edit, TestRun } from '../core/fix.js';
import type { Model } from '../core/model.js';
import { applyFixes } from '../fix/apply.js';
import { fixFindings } from '../fix/run.js';
import { runRelatedTests } from '../fix/tests/run.js';
import { chooseCombinedPatch } from '../fix/together.js';
import { openSandbox } from '../sandbox/open.js';
import { maskedSandbox } from './masked-sandbox.js';
import { recheckPatch } from './rules-stage.js';
import type { Run } from './run.js';

export interface Mended {
  findings: Finding[];
  tests: TestRun | null;
  notes: string[];
}

export interface FixStageInput {
  findings: Finding[];
  ruleEdits: Map<string, Edit[]>;
  model: Model | undefined;
  context: ReviewContext | undefined;
  /** The working tree that `auto_fix` writes to, if there is one. */
  root: string | null;
}

/** All that may execute the reviewed code: related tests, then fixes and their proofs, in one sandbox. */
export async function testAndFix(
  run: Run,
  { findings, ruleEdits, model, context, root }: FixStageInput,
): Promise<Mended> {
  const { change, config, operator, masker, log, signal } = run;
  const opened = openSandbox({ operator, config, snapshot: change.head, root: root ?? undefined, signal });
  const sandbox = maskedSandbox(opened, run.unmasked.head, masker);
  try {
    const shared = { change, sandbox, masker, config, log, signal };
    const tests = config.execute_tests ? await runRelatedTests(shared) : null;
    const recheck = recheckPatch.bind(null, run);
    const { fixes, notes, proveTogether } = await fixFindings({
      ...shared,
      findings,
      ruleEdits,
      model,
      surroundings: context?.surroundings,
      recheck,
    });
    const alone = findings.map((finding) => ({ ...finding, fix: fixes.get(finding.id) ?? null }));
    const offered = await chooseCombinedPatch(alone, proveTogether);
    if (config.auto_fix && root === null && fixes.size > 0)
      notes.push('No fix was applied: this review has no working tree.');
    const applied =
      config.auto_fix && root !== null && !signal.aborted
        ? await applyFixes({ findings: offered, root, config, proveTogether })
        : offered;
    await sandbox.close();
    return { findings: applied, tests, notes: [...notes, ...sandbox.notes()] };
  } finally {
    await sandbox.close();
  }
}
