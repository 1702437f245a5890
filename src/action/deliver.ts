import { uploadSarif } from '../github/code-scanning.js';
import { publishReview } from '../github/publish.js';
import { hasMovedOn } from '../github/pull-request.js';
import { EMPTY_SNAPSHOT } from '../source/memory-snapshot.js';
import { enclosingSymbol } from '../syntax/outline.js';
import type { Job } from './job.js';
import type { Outcome } from './review-job.js';

const FORK_NOTE =
  "A fork's pull request gets a read-only token whatever the workflow asks for, so the results are in the job summary.";

/** The channels that go through GitHub's API. Each one that is refused leaves a warning. */
export async function deliverToGitHub(
  { github, inputs, trigger, log }: Job,
  { review, source }: Outcome,
): Promise<void> {
  const { task } = trigger;
  const pull = task.kind === 'pull_request' ? task.pull : undefined;
  const posts = pull && (inputs.comment || inputs.review);
  const uploads = inputs.uploadSarif && (pull || task.kind === 'scan');
  if (review.status === 'skipped' || !(posts || uploads)) return;
  if (inputs.shard) return log.info('A shard posts nothing: the job that merges the records does.');
  if (!github) return log.info('There is no github_token, so nothing is posted or uploaded.');

  const isFork = task.kind === 'pull_request' && task.isReadOnly;
  const warn = (problem: string): void =>
    log.warn(isFork && problem.includes(': write`') ? `${problem} ${FORK_NOTE}` : problem);
  if (posts) {
    const { problems } = await publishReview({
      github,
      pull,
      review,
      approve: inputs.approve,
      head: source?.head ?? EMPTY_SNAPSHOT,
      enclosingSymbol,
      channels: { summary: inputs.comment, review: inputs.review },
    });
    problems.forEach(warn);
  }
  if (!uploads) return;
  if (pull && (await hasMovedOn(github, pull))) return log.info('The pull request has moved on, so no SARIF is sent.');
  (await uploadSarif(github, review, { ...trigger, sha: review.head })).forEach(warn);
}
