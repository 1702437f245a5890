import { constants } from 'node:os';
import { info, setOutput } from '@actions/core';
import { messageOf, UsageError } from '../core/errors.js';
import type { Review } from '../core/review.js';
import { combinedPatch } from '../fix/combine.js';
import { linker } from '../github/pull-request.js';
import { exitCodeOf } from '../policy/exit-code.js';
import { codeBlock } from '../report/escape.js';
import { describeReasons } from '../report/reasons.js';
import { renderText } from '../report/text.js';
import { count } from '../report/words.js';
import { preloadModel } from '../review/request.js';
import { annotateFindings, annotateNoRules } from './annotations.js';
import { deliverToGitHub } from './deliver.js';
import { type Job, readJob } from './job.js';
import { ActionLog } from './log.js';
import { jobSummaryOf, setOutputs, writeJobSummary } from './results.js';
import { reviewJob } from './review-job.js';

// A runner that cancels a step kills it 7.5 s after the first signal.
const GRACE_MS = 5000;

/** Cancelling ends model calls and sandboxes. The exit that follows removes temporary files. */
function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort(new Error('The run was cancelled.'));
      setTimeout(() => process.exit(), GRACE_MS).unref();
    });
  }
  return controller.signal;
}

/** The channels that need no token. They come last, to tell what the others were refused. */
async function reportInWorkflow({ env, inputs, trigger, log }: Job, review: Review, fails: boolean): Promise<void> {
  if (inputs.jobSummary) {
    await writeJobSummary(jobSummaryOf(review, log.warnings, linker(trigger.host, trigger, review.head)), env, log);
  }
  // A red step always says why in an annotation. For a blocker, that is the finding's own.
  const needsError =
    fails && !(inputs.annotations && review.reasons[0] === 'blocking_finding' && review.status !== 'failed');
  if (needsError) log.error(describeReasons(review).join('\n'));
  if (!inputs.annotations) return;
  const needsWarning = !needsError && review.reasons.includes('no_rules');
  if (needsWarning) annotateNoRules(review);
  const warning = log.warningAnnotations + Number(needsWarning);
  const leftOut = annotateFindings(review, { error: Number(needsError), warning, notice: 0 });
  if (leftOut > 0) log.info(`The runner has no room to annotate ${count(leftOut, 'more finding')}. See the summary.`);
}

async function perform(job: Job): Promise<number> {
  if (job.trigger.task.kind !== 'scan') preloadModel(job.inputs.operator);
  const outcome = await reviewJob(job);
  const { review, source } = outcome;
  try {
    job.signal.throwIfAborted();
    job.log.info(renderText(review));
    await setOutputs(review, combinedPatch(review.findings), job.env);
    await deliverToGitHub(job, outcome);
    job.signal.throwIfAborted();
  } finally {
    await source?.close();
  }
  const exitCode = exitCodeOf(review);
  await reportInWorkflow(job, review, exitCode !== 0);
  return exitCode;
}

/** Runs the step to its exit code. It rejects only when it is cancelled. */
export async function runStep(signal: AbortSignal): Promise<number> {
  const log = new ActionLog();
  try {
    return await perform(await readJob(process.env, log, signal));
  } catch (error) {
    signal.throwIfAborted();
    log.error(messageOf(error));
    if (error instanceof Error && error.stack) log.debug(error.stack);
    const summary = `## Sentinel could not run\n\n${codeBlock(log.hide(messageOf(error)), 'text')}\n`;
    await writeJobSummary(summary, process.env, log);
    setOutput('status', 'failed');
    return error instanceof UsageError ? 2 : 3;
  }
}

export async function run(): Promise<void> {
  const signal = abortOnSignals();
  try {
    process.exitCode = await runStep(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
    info(messageOf(signal.reason));
    process.exit();
  }
}
