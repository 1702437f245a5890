import { setTimeout as sleep } from 'node:timers/promises';
import pRetry, { AbortError } from 'p-retry';
import { mayHaveLanded } from './failure.js';

// A write that timed out at GitHub's gateway may still be under way behind it.
const SETTLE_MS = 1000;

/** Request options that turn off Octokit's own retries, which would repeat a write unseen. */
export function noRetries(): { request: { retries: number } } {
  return { request: { retries: 0 } };
}

/**
 * Makes a write that must not happen twice. GitHub may store it and still answer 502, so it is tried again only after
 * `hasLanded` has read that it is not there.
 */
export async function writeOnce(write: () => Promise<unknown>, hasLanded: () => Promise<boolean>): Promise<void> {
  const attempt = async (): Promise<void> => {
    try {
      await write();
    } catch (error) {
      const landed = mayHaveLanded(error)
        ? await sleep(SETTLE_MS)
            .then(hasLanded)
            .catch(() => undefined)
        : undefined;
      if (landed === undefined) throw new AbortError(error as Error);
      if (!landed) throw error;
    }
  };
  await pRetry(attempt, { retries: 2, minTimeout: 0 });
}
