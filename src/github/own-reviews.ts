import type { GitHub } from './client.js';
import { isAccount, ownLogin } from './identity.js';
import { hasMarker, type Marker, readMarker } from './markers.js';
import { type PullRequest, pullParameters } from './pull-request.js';
import { noRetries, writeOnce } from './write-once.js';

export interface OwnReview {
  id: number;
  /** `CHANGES_REQUESTED`, `APPROVED`, `COMMENTED` or `DISMISSED`. */
  state: string;
  isAtHead: boolean;
  marker: Marker<'review'> | undefined;
}

/** Oldest first. With a user's token, the reviews that the user wrote by hand are not among them. */
export async function readOwnReviews(github: GitHub, pull: PullRequest): Promise<OwnReview[]> {
  const { api } = github;
  const all = await api.paginate(api.rest.pulls.listReviews, { ...pullParameters(pull), per_page: 100 });
  const marked = all.filter(({ body }) => hasMarker('review', body));
  if (marked.length === 0) return [];
  const login = await ownLogin(github);
  return marked
    .filter(({ user }) => isAccount(login, user))
    .map(({ id, state, commit_id, body }) => ({
      id,
      state,
      isAtHead: commit_id === pull.headSha,
      marker: readMarker('review', body),
    }));
}

export async function dismissReview(github: GitHub, pull: PullRequest, id: number, message: string): Promise<void> {
  await writeOnce(
    () => github.api.rest.pulls.dismissReview({ ...pullParameters(pull), review_id: id, message, ...noRetries() }),
    async () => (await readOwnReviews(github, pull)).some((own) => own.id === id && own.state === 'DISMISSED'),
  );
}
