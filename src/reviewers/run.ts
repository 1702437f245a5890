import type { Bundle, ReviewContext } from '../context/types.js';
import type { Change, Gap } from '../core/change.js';
import type { Config } from '../core/config.js';
import { type Candidate, REVIEWERS, type ReviewerName } from '../core/finding.js';
import type { Log } from '../core/log.js';
import { type Model, OUTPUT_SHARE } from '../core/model.js';
import type { StageFailure } from '../core/review.js';
import { findingsSchema, readFindings } from './findings.js';
import { briefOf, isEnabled, reviewerInstructions, rulesOf } from './instructions.js';
import { type PullRequestText, reviewerPrompt } from './prompt.js';
import { toolsOf } from './tools.js';
import { viewOf } from './views.js';

const MAX_OUTPUT_TOKENS = 8000;
/** What a request holds beside its bundle: instructions, schema, tools and the description. */
const OVERHEAD_TOKENS = 1800;
const MIN_BUNDLE_TOKENS = 400;
/** A model with a larger window still reads a longer prompt less closely, and has one reply for all its faults. */
const MAX_BUNDLE_TOKENS = 40_000;
/** A run's budget pays for at least this many requests of full size: three reviewers and a verifier. */
const REQUESTS_IN_BUDGET = 4;

export interface ReviewersInput {
  change: Change;
  context: ReviewContext;
  model: Model;
  config: Config;
  ruleFindings: Candidate[];
  pullRequest?: PullRequestText;
  log: Log;
}

export interface ReviewersResult {
  candidates: Candidate[];
  gaps: Gap[];
  failures: StageFailure[];
}

const NOTHING: ReviewersResult = { candidates: [], gaps: [], failures: [] };

function merge(results: ReviewersResult[]): ReviewersResult {
  const failures = results.flatMap((result) => result.failures);
  return {
    candidates: results.flatMap((result) => result.candidates),
    gaps: results.flatMap((result) => result.gaps),
    failures: [...new Map(failures.map((failure) => [`${failure.stage} ${failure.message}`, failure])).values()],
  };
}

function unread(bundle: Bundle, stage: string, state: Gap['state'], reason: string): ReviewersResult {
  const gaps = bundle.units.map(({ path, ...lines }) => ({ path, lines, state, reason }));
  // A bundle about a deleted file has no lines to name, and must still keep the review from being complete.
  const failures = state === 'failed' || gaps.length === 0 ? [{ stage, message: reason }] : [];
  return { candidates: [], gaps, failures };
}

function createReviewer(name: ReviewerName, input: ReviewersInput): (bundle: Bundle) => Promise<ReviewersResult> {
  const { change, context, model, config, ruleFindings, pullRequest } = input;
  const rules = rulesOf(name, config);
  const request = {
    role: name,
    instructions: reviewerInstructions(change.mode),
    schema: findingsSchema(),
    read: (reply: unknown) => readFindings(reply, name),
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    tools: toolsOf(context.lookups),
    maxSteps: config.agent_max_steps,
  };

  return async function review(bundle) {
    const view = viewOf(name, bundle, config);
    if (!view) return NOTHING;
    const brief = briefOf(name, rules);
    const result = await model.generate({
      ...request,
      ...reviewerPrompt(brief, view, bundle, ruleFindings, pullRequest),
    });
    if (result.ok) {
      const rest = result.cutOff
        ? unread(bundle, name, 'partial', `the ${name} reviewer's reply was cut off`)
        : NOTHING;
      return merge([{ candidates: result.value, gaps: bundle.gaps, failures: [] }, rest]);
    }
    const parts = result.problem === 'too_large' ? await bundle.split() : [];
    if (parts.length === 0)
      return unread(bundle, name, result.problem === 'error' ? 'failed' : 'partial', result.message);
    const merged = merge(await Promise.all(parts.map(review)));
    if (merged.gaps.length + merged.failures.length === 0) await result.answeredInParts?.();
    return merged;
  };
}

/** Shows the bundles to the reviewers. The result is in the order of the bundles, whatever the order of the replies. */
export async function runReviewers(input: ReviewersInput): Promise<ReviewersResult & { bundles: Bundle[] }> {
  const { context, model, config, log } = input;
  const reviewers = REVIEWERS.filter((name) => isEnabled(name, config)).map((name) => createReviewer(name, input));
  if (reviewers.length === 0) return { ...NOTHING, bundles: [] };

  const limit = Math.min(model.requestLimit(), config.max_tokens_per_run / REQUESTS_IN_BUDGET);
  const room = Math.floor(limit * (1 - OUTPUT_SHARE)) - OVERHEAD_TOKENS;
  const bundles = await context.bundles(Math.max(MIN_BUNDLE_TOKENS, Math.min(MAX_BUNDLE_TOKENS, room)));
  const count = Math.min(bundles.length, config.bundle_max ?? Infinity);
  let done = 0;
  const showProgress = (): void => log.progress(`Asking the reviewers: ${done} of ${count} bundles read`);
  showProgress();

  const results = bundles.map(async (bundle, index) => {
    if (index >= count) return unread(bundle, 'reviewers', 'partial', 'bundle_max was reached');
    const reviews = await Promise.all(reviewers.map((review) => review(bundle)));
    done++;
    showProgress();
    return merge(reviews);
  });
  return { ...merge(await Promise.all(results)), bundles };
}
