import type { Review } from '../core/review.js';

/** 3 for a failed review; otherwise `fail_on` draws the line between 0 and 1. */
export function exitCodeOf({ status, verdict, policy }: Pick<Review, 'status' | 'verdict' | 'policy'>): 0 | 1 | 3 {
  if (status === 'failed') return 3;
  if (policy.fail_on === 'never' || verdict === 'MERGE') return 0;
  return verdict === 'REQUEST_CHANGES' || policy.fail_on === 'comment' ? 1 : 0;
}
