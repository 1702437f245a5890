import type { Finding } from '../core/finding.js';
import type { Fix, Repro } from '../core/fix.js';
import type { Patch } from './edits.js';
import { presentable } from './output.js';
import { failsWithPatchedTextOnly, type ReproRun, reproLanguageOf, runOnHead, runPatched } from './repro/run.js';
import type { Bench } from './setup.js';
import { newFailures, runSuite } from './tests/outcome.js';
import { nameFailures } from './tests/run.js';
import { findSuites } from './tests/suites.js';

/** What running a patch showed. `checked` means nothing, for it or against it. */
export interface Proof {
  state: Fix['state'];
  reason: string;
  /** The masked output behind the reason, for the fixer's next attempt. */
  output: string;
  repro: Repro | null;
}

export type Prover = (patch: Patch, reproCode: string) => Promise<Proof>;

interface TestCheck {
  /** Set when the patch breaks a test. */
  broken?: { reason: string; output: string };
  remark: string;
}

/** Head is run only for a suite that does not pass with the patch: its tests often fail, or hang, on the fault itself. */
async function checkTests(bench: Bench, patch: Patch): Promise<TestCheck> {
  const remarks = new Set<string>();
  for (const suite of await findSuites([...patch.files.keys()], bench.change.head, bench.config)) {
    const after = await runSuite(bench, suite, patch.files);
    const before =
      after.state === 'failed' || after.state === 'empty' ? await runSuite(bench, suite, new Map()) : after;
    const lost =
      after.state === 'empty' && before.state === 'passed' ? ['none runs any more'] : newFailures(before, after);
    const isCutShort = after.limit !== null && before.limit === null;
    if (lost.length > 0 || isCutShort) {
      const reason = `Related tests that passed before do not pass with the patch: ${nameFailures(lost) || 'they do not finish'}.`;
      return {
        broken: { reason: bench.masker.mask(reason), output: await presentable(after.output, bench.masker) },
        remark: '',
      };
    }
    if (after.state === 'passed') remarks.add(`Related tests pass (${suite.runner}).`);
    else if (after.state === 'failed' && after.missing.length === 0 && !after.limit && !before.limit)
      remarks.add(`No related test fails that passed before (${suite.runner}).`);
    else remarks.add(`Related tests could not be run (${suite.runner}).`);
  }
  return { remark: [...remarks].join(' ') };
}

/** Proves the attempts at one finding's fix. Rejects when the sandbox fails or lacks the toolchain. */
export function createProver(bench: Bench, finding: Finding): Prover {
  const language = reproLanguageOf(finding.path) ?? '';
  const onHead = new Map<string, ReproRun>();
  /** The last repro that showed the fault. A later attempt cannot escape it by bringing a worse one. */
  let standing: string | undefined;

  const reproduce = async (code: string): Promise<ReproRun> => {
    if (code.trim() === '') return { problem: 'is missing', output: '' };
    const run = onHead.get(code) ?? (await runOnHead(bench, { code, fault: finding }));
    onHead.set(code, run);
    return run;
  };

  const runRepro = async (patch: Patch, offered: string): Promise<Proof> => {
    const code = (await reproduce(offered)).problem ? (standing ?? offered) : offered;
    const before = await reproduce(code);
    const proof = (state: Fix['state'], reason: string, output: string, after = ''): Proof => ({
      state,
      reason,
      output,
      repro: code.trim() === '' ? null : { language, code: bench.masker.mask(code), before: before.output, after },
    });
    if (before.problem)
      return proof('checked', `Not reproduced: on the unpatched code the repro ${before.problem}.`, before.output);

    const subject = { code, fault: finding };
    const after = await runPatched(bench, subject, patch.files);
    if (after.problem) {
      standing = code;
      return proof('unproven', `With the patch, the repro ${after.problem}.`, after.output, after.output);
    }
    if (after.inspected || !(await failsWithPatchedTextOnly(bench, subject, patch.files))) {
      const reason =
        'The repro proves nothing: its result follows the source text, or chance, and not what the code does.';
      return proof('checked', reason, '', after.output);
    }
    standing = code;
    return proof('proven', 'The repro fails before the patch and passes after it.', '', after.output);
  };

  return async (patch, reproCode) => {
    const proof = await runRepro(patch, reproCode);
    if (proof.state === 'unproven') return proof;
    const { broken, remark } = await checkTests(bench, patch);
    return broken
      ? { ...proof, state: 'unproven', ...broken }
      : { ...proof, reason: `${proof.reason} ${remark}`.trim() };
  };
}
