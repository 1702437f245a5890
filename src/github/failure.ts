import { messageOf } from '../core/errors.js';

interface RequestFailure {
  response?: { status: number };
}

const NOT_IMPLEMENTED = 501;

/** GitHub answered a GraphQL operation with errors. */
export class GraphqlError extends Error {}

/** The status of GitHub's answer; undefined when there was none. */
export function statusOf(error: unknown): number | undefined {
  return (error as RequestFailure | undefined)?.response?.status;
}

/** Whether a write may have been stored although its call failed. */
export function mayHaveLanded(error: unknown): boolean {
  const status = statusOf(error);
  return status === undefined || (status >= 500 && status !== NOT_IMPLEMENTED);
}

/** Whether the same call may well succeed later. */
export function isPassing(error: unknown): boolean {
  return mayHaveLanded(error) || /rate limit/i.test(messageOf(error));
}

/** GitHub's own words, in one short line. */
export function causeOf(error: unknown): string {
  const status = statusOf(error);
  const words = messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .replace(/\s+/g, ' ')
    .slice(0, 300)
    .replace(/[. ]+$/, '');
  return status === undefined ? words : `${status} ${words}`;
}

function remedyFor(error: unknown, permission: string): string {
  const [status, words] = [statusOf(error), messageOf(error)];
  if (/rate limit/i.test(words)) return 'Run again when the rate limit has passed.';
  if (/pending review/i.test(words)) return 'Submit or discard your pending review of this pull request first.';
  if (status === 401) return 'The token is wrong or has expired.';
  const refused = error instanceof GraphqlError ? /FORBIDDEN|not accessible/i.test(words) : status === 403;
  return refused || status === 404 ? `The token needs the permission \`${permission}\`.` : '';
}

/** A warning for a failed call. `action` completes "Could not". */
export function explain(action: string, error: unknown, permission: string): string {
  return `Could not ${action} (${causeOf(error)}). ${remedyFor(error, permission)}`.trim();
}
