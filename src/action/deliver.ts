import { uploadSarif } from '../github/code-scanning.js';
import { publishReview } from '../github/publish.js';
import { hasMovedOn } from '../github/pull-request.js';
import { EMPTY_SNAPSHOT } from '../source/memory-snapshot.js';
import { enclosingSymbol } from '../syntax/outline.js';
import type { Job } from './job.js';
import type { Outcome } from './review-job.js';

/** The channels that go through GitHub's API. Each one that is refused leaves a warning. */
export async function deliverToGitHub(
  { github, inputs, trigger, log }: Job,
  { review, source }: Outcome,
): Promise<void> {
  const pull = trigger.task.kind === 'pull_request' ? trigger.task.pull : undefined;
  const posts = pull && (inputs.comment || inputs.review);
  const uploads = inputs.uploadSarif && (pull || trigger.task.kind === 'scan');
  if (review.status === 'skipped' || !(posts || uploads)) return;
  if (inputs.shard) return log.info('A shard posts nothing: the job that merges the records does.');
  if (!github) return log.info('There is no github_token, so nothing is posted or uploaded.');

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
    problems.forEach(log.warn);
  }
  if (!uploads) return;
  if (pull && (await hasMovedOn(github, pull))) return log.info('The pull request has moved on, so no SARIF is sent.');
  (await uploadSarif(github, review, { ...trigger, sha: review.head })).forEach(log.warn);
}
