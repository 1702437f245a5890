import type { Bundle, ReviewContext } from '../context/types.js';
import type { Change, Gap } from '../core/change.js';
import type { Config } from '../core/config.js';
import { type Candidate, REVIEWERS, type ReviewerName } from '../core/finding.js';
import type { Log } from '../core/log.js';
import { type Model, OUTPUT_SHARE } from '../core/model.js';
import type { StageFailure } from '../core/review.js';
import { findingsSchema, readFindings } from './findings.js';
import { reviewerInstructions, rulesOf } from './instructions.js';
import { type PullRequestText, reviewerPrompt } from './prompt.js';
import { toolsOf } from './tools.js';

const MAX_OUTPUT_TOKENS = 6000;
/** What a request holds beside its bundle: instructions, schema, tools and the description. */
const OVERHEAD_TOKENS = 1500;
const MIN_BUNDLE_TOKENS = 400;
/** Past this many bundles, the docs reviewer is spared those in which no documentation is shown. */
const FEW_BUNDLES = 4;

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
    instructions: reviewerInstructions(name, rules, change.mode),
    schema: findingsSchema(rules),
    read: (reply: unknown) => readFindings(reply, name),
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    tools: toolsOf(context.lookups),
    maxSteps: config.agent_max_steps,
  };

  return async function review(bundle) {
    const prompt = reviewerPrompt(name, bundle, rules, ruleFindings, pullRequest);
    const result = await model.generate({ ...request, prompt });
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

function hasDocsToCheck(bundle: Bundle, config: Config): boolean {
  return rulesOf('docs', config).some((id) =>
    id === 'stale-docstring' ? bundle.touchesDocs : bundle.undocumented.length > 0,
  );
}

/** Shows the bundles to the reviewers. The result is in the order of the bundles, whatever the order of the replies. */
export async function runReviewers(input: ReviewersInput): Promise<ReviewersResult> {
  const { context, model, config, log } = input;
  const names = REVIEWERS.filter((name) => config.enabled_agents.includes(name) && rulesOf(name, config).length > 0);
  if (names.length === 0) return merge([]);
  const reviewers = names.map((name) => ({ name, review: createReviewer(name, input) }));

  const room = Math.floor(model.requestLimit() * (1 - OUTPUT_SHARE)) - OVERHEAD_TOKENS;
  const bundles = await context.bundles(Math.max(MIN_BUNDLE_TOKENS, room));
  const count = Math.min(bundles.length, config.bundle_max ?? Infinity);
  let done = 0;
  const showProgress = (): void => log.progress(`Asking the reviewers: ${done} of ${count} bundles read`);
  showProgress();

  const results = bundles.map(async (bundle, index) => {
    if (index >= count) return unread(bundle, 'reviewers', 'partial', 'bundle_max was reached');
    const wantsDocs = bundles.length <= FEW_BUNDLES || hasDocsToCheck(bundle, config);
    const asked = reviewers.filter(({ name }) => name !== 'docs' || wantsDocs);
    const reviews = await Promise.all(asked.map(({ review }) => review(bundle)));
    done++;
    showProgress();
    return merge(reviews);
  });
  return merge(await Promise.all(results));
}
