import type { Review } from '../core/review.js';
import type { Progress } from './fates.js';
import type { OwnReview } from './own-reviews.js';

export type ReviewEvent = 'APPROVE' | 'COMMENT' | 'REQUEST_CHANGES';

export function eventFor(review: Review, { blockerMayRemain }: Progress, approve: boolean): ReviewEvent {
  const { verdict, status, facts, coverage, policy } = review;
  if (policy.fail_on === 'never') return 'COMMENT';
  if (verdict === 'REQUEST_CHANGES') return 'REQUEST_CHANGES';
  const modelReadAll =
    status === 'complete' && facts.model === 'answered' && coverage.unitsReviewed === coverage.unitsEligible;
  return approve && verdict === 'MERGE' && modelReadAll && !blockerMayRemain ? 'APPROVE' : 'COMMENT';
}

/** Whether the event alone is worth a review, with no new comment to carry. */
export function isNews(event: ReviewEvent, own: OwnReview[]): boolean {
  if (event === 'COMMENT') return false;
  const standing = own.findLast(({ state }) => state !== 'COMMENTED');
  if (event === 'APPROVE') return !(standing?.isAtHead && standing.marker?.event === 'APPROVE');
  // A request that someone dismissed is not made again for the same commit.
  if (standing?.marker?.event === event && (standing.state === 'CHANGES_REQUESTED' || standing.isAtHead)) return false;
  // On one's own pull request, GitHub took it as a comment only.
  const last = own.at(-1);
  return !(last?.state === 'COMMENTED' && last.marker?.event === event);
}

/** Our reviews that say something which no longer holds, each with the message for its dismissal. */
export function outdatedReviews(
  own: OwnReview[],
  event: ReviewEvent,
  review: Review,
  { blockerMayRemain, absent }: Progress,
): { id: number; message: string }[] {
  const commit = review.head.slice(0, 7);
  const isAdvisory = review.policy.fail_on === 'never';
  // With no finding behind it, a request was about the tests, and a run in which a stage failed does not clear that.
  const hasFailure = review.status === 'failed' || review.facts.failures.length > 0;
  const mayStillBlock = blockerMayRemain || (hasFailure && absent.length === 0);
  return own.flatMap(({ id, state, isAtHead }) => {
    if (state === 'APPROVED' && event === 'COMMENT' && !isAtHead) {
      return [{ id, message: `This approval was for an earlier commit, and does not cover ${commit}.` }];
    }
    if (state !== 'CHANGES_REQUESTED' || event === 'REQUEST_CHANGES') return [];
    if (isAdvisory) return [{ id, message: 'Sentinel now only advises: `fail_on` is `never`.' }];
    return mayStillBlock ? [] : [{ id, message: `Nothing blocks any more as of ${commit}.` }];
  });
}
