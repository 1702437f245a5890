import type { Finding } from '../core/finding.js';
import type { Fix, Repro } from '../core/fix.js';
import type { Patch } from './edits.js';
import { presentable } from './output.js';
import type { Proposal } from './propose.js';
import { readEvidence } from './repro/evidence.js';
import { failsWithPatchedTextOnly, type ReproRun, reproStyleOf, runOnHead, runPatched } from './repro/run.js';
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
  /** For a proven patch: runs its repro with other files, and says why it does not pass there. */
  rerun?: Rerun;
}

export type Rerun = (files: Patch['files']) => Promise<string | undefined>;

export type Prover = (patch: Patch, offered: Pick<Proposal, 'reproCode' | 'standIns'>) => Promise<Proof>;

interface TestCheck {
  /** Set when the patch breaks a test. */
  broken?: { reason: string; output: string };
  remark: string;
}

/** Head is run only for a suite that does not pass with the patch: its tests often fail, or hang, on the fault itself. */
export async function checkTests(bench: Bench, patch: Pick<Patch, 'files'>): Promise<TestCheck> {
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
        broken: { reason, output: presentable(after.output) },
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

function withStandIns(proof: Proof, standIns: string[]): Proof {
  if (standIns.length === 0 || !proof.repro) return proof;
  const reason = `${proof.reason} It ran with its own stand-in for a missing library (${nameFailures(standIns)}), so the patch has not met the real one.`;
  return { ...proof, reason, repro: { ...proof.repro, standIns } };
}

/** Proves the attempts at one finding's fix. Rejects when the sandbox fails or lacks the toolchain. */
export function createProver(bench: Bench, finding: Finding): Prover {
  const declared = new Map<string, string[]>();
  const onHead = new Map<string, ReproRun>();
  /** The last repro that showed the fault. A later attempt cannot escape it by bringing a worse one. */
  let standing: string | undefined;

  const reproduce = async (code: string): Promise<ReproRun> => {
    if (code.trim() === '') return { problem: 'is missing', output: '', evidence: readEvidence('', '', []) };
    const run = onHead.get(code) ?? (await runOnHead(bench, { code, fault: finding }));
    onHead.set(code, run);
    return run;
  };

  const runRepro = async (patch: Patch, offered: string): Promise<Proof> => {
    const code = (await reproduce(offered)).problem ? (standing ?? offered) : offered;
    const before = await reproduce(code);
    const language = (await reproStyleOf(finding.path))?.language ?? '';
    const proof = (state: Fix['state'], reason: string, output: string, after = ''): Proof => ({
      state,
      reason,
      output,
      repro: code.trim() === '' ? null : { language, code, before: before.output, after },
    });
    if (before.problem)
      return proof('checked', `Not reproduced: on the unpatched code the repro ${before.problem}.`, before.output);

    const subject = { code, fault: finding };
    const after = await runPatched(bench, subject, before.evidence, patch.files);
    if (after.problem) {
      standing = code;
      return proof('unproven', `With the patch, the repro ${after.problem}.`, after.output, after.output);
    }
    if (after.evidence.flags.has('inspected') || !(await failsWithPatchedTextOnly(bench, subject, patch.files))) {
      const reason =
        'The repro proves nothing: its result follows the source text, or chance, and not what the code does.';
      return proof('checked', reason, '', after.output);
    }
    standing = code;
    const proven = proof('proven', 'The repro fails before the patch and passes after it.', '', after.output);
    const rerun: Rerun = async (files) => (await runPatched(bench, subject, before.evidence, files)).problem;
    const standIns = [...before.evidence.standIns, ...after.evidence.standIns, ...(declared.get(code) ?? [])];
    return { ...withStandIns(proven, [...new Set(standIns)].sort()), rerun };
  };

  return async (patch, { reproCode, standIns }) => {
    declared.set(reproCode, [...(declared.get(reproCode) ?? []), ...standIns.filter((name) => name.trim() !== '')]);
    const proof = await runRepro(patch, reproCode);
    if (proof.state === 'unproven') return proof;
    const { broken, remark } = await checkTests(bench, patch);
    return broken
      ? { ...proof, state: 'unproven', ...broken }
      : { ...proof, reason: `${proof.reason} ${remark}`.trim() };
  };
}
