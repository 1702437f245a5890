import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../../core/config.js';
import type { Operator } from '../../core/operator.js';
import type { Review } from '../../core/review.js';
import { exitCodeOf } from '../../policy/exit-code.js';
import { verdictLine } from '../../report/text.js';
import type { ReviewRequest } from '../../review/request.js';
import { review } from '../../review/review.js';
import type { SettingFlags } from '../flags.js';
import { remember } from '../history/store.js';
import { EXIT } from '../lifetime.js';
import { deliver } from '../output.js';
import { loadSettings, policyFilesIn } from '../settings/settings.js';
import { resolveTarget } from '../targets/target.js';
import { announce, createLog, print, screenFor } from '../terminal.js';

export interface HookFlags extends SettingFlags {
  /** In seconds, from the start of the process. */
  timeout: number;
  verbose?: boolean;
}

/** A review is told to stop this long before the deadline, to leave it time to hand in what it has. */
const WRAP_UP_MS = 2000;

const WAY_OUT =
  'The commit was stopped. If a finding is wrong, put the comment `sentinel-ignore: RULE-ID reason` above its line.';

/** A commit waits for this, so nothing is executed, rewritten or embedded, and the docs reviewer stays out. */
function forCommit(config: Config): Config {
  return {
    ...config,
    enabled_agents: config.enabled_agents.filter((name) => name !== 'docs'),
    embedding_model: null,
    propose_fixes: false,
    auto_fix: false,
    execute_tests: false,
    execute_install: false,
  };
}

/** Undefined if the deadline, in milliseconds from the start of the process, came first. */
function reviewUntil(deadline: number, request: ReviewRequest): Promise<Review | undefined> {
  const left = Math.max(0, deadline - performance.now());
  const seconds = Math.max(left - WRAP_UP_MS, left / 2) / 1000;
  const config = {
    ...request.config,
    run_timeout_seconds: Math.min(request.config.run_timeout_seconds, Math.ceil(seconds * 10) / 10),
  };
  return Promise.race([review({ ...request, config }), sleep(left, undefined)]);
}

/** A file that the rules could not read either is no fault of the model's. */
function keptUp({ status, facts, coverage }: Review, byRules: Review): boolean {
  return status !== 'failed' && facts.failures.length === 0 && coverage.unitsReviewed >= byRules.coverage.unitsReviewed;
}

/** The rules go first, so that their answer is in hand whatever becomes of the model's. */
async function reviewStaged(
  deadline: number,
  request: ReviewRequest,
): Promise<{ record: Review; code: number } | undefined> {
  const { operator, log } = request;
  const hasModel = operator.llm !== null && operator.llm !== 'off';
  const byRules = await reviewUntil(deadline, {
    ...request,
    operator: { ...operator, llm: hasModel ? 'off' : operator.llm },
  });
  if (!byRules || !hasModel) return byRules && { record: byRules, code: exitCodeOf(byRules) };

  const full = await reviewUntil(deadline, request);
  if (full && keptUp(full, byRules)) return { record: full, code: exitCodeOf(full) };
  const cause = full?.facts.failures[0]?.message ?? 'it ran out of time or budget';
  log.warn(`The model did not review all of this commit, so the rules decide: ${cause}`);
  // What the model did finish still counts, but its failure blocks nobody.
  if (full?.status === 'partial') {
    if (full.verdict === 'REQUEST_CHANGES') return { record: full, code: exitCodeOf(full) };
    if (full.facts.rulesComplete) return { record: full, code: exitCodeOf(byRules) };
  }
  return {
    record: { ...byRules, notes: [...byRules.notes, 'The model did not finish, so the rules decided.'] },
    code: exitCodeOf(byRules),
  };
}

/** Most commits are, and get one line. */
function isUneventful({ status, findings, reasons }: Review): boolean {
  return status === 'complete' && findings.length === 0 && !reasons.includes('policy_changed');
}

export async function runHook(flags: HookFlags, signal: AbortSignal): Promise<number> {
  const log = createLog(flags.verbose);
  const settings = await loadSettings(flags, log);
  const target = await resolveTarget('.', undefined, { flags: { staged: true }, settings, log, signal });
  const { source, readPolicy } = await target.open();
  try {
    const config = forCommit(await settings.configWith(readPolicy));
    const operator: Operator = { ...settings.operator, sandbox: 'none' };
    const policyFiles = await policyFilesIn(source.root, settings);
    const outcome = await reviewStaged(flags.timeout * 1000, { source, config, operator, log, signal, policyFiles });
    signal.throwIfAborted();
    if (!outcome) {
      log.warn(
        `This commit was not reviewed: the rules needed more than ${flags.timeout} s. Run: sentinel review --staged`,
      );
      return EXIT.passed;
    }
    await remember(
      { ...target.subject, session: 'hook', imported: false, review: outcome.record },
      settings.user.history_max,
      log,
    );
    if (outcome.code === EXIT.passed && isUneventful(outcome.record) && !flags.verbose) {
      print(`${verdictLine(outcome.record, screenFor(process.stdout))}\n`);
    } else await deliver(outcome.record, { format: 'text', verbose: flags.verbose });
    if (outcome.code === EXIT.blocked) announce('note', WAY_OUT);
    return outcome.code;
  } finally {
    await source.close();
  }
}
