import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { messageOf } from '../core/errors.js';
import type { Review } from '../core/review.js';
import { renderSarif, type SarifCategory } from '../report/sarif.js';
import type { GitHub } from './client.js';
import { causeOf, explain, statusOf } from './failure.js';
import type { Repository } from './reference.js';

const MAX_GZIPPED_BYTES = 10_000_000;
const POLL_DELAYS_MS = [250, 1000, 2000, 4000, 8000, 8000];
const NOT_ENABLED = /Advanced Security|Code Security|Code scanning is not enabled/i;

export interface SarifTarget extends Repository {
  /** A branch, a tag or `refs/pull/N/head`. */
  ref: string;
  sha: string;
}

/** An upload closes every alert that it leaves out, so a category goes only where this run saw all that it covers. */
function completeCategories({ status, facts, coverage }: Review): SarifCategory[] {
  if (status === 'skipped' || facts.shard || !facts.rulesComplete) return [];
  const modelReadAll =
    (facts.model === 'answered' || facts.model === 'unused') &&
    status === 'complete' &&
    coverage.unitsReviewed === coverage.unitsEligible;
  return modelReadAll ? ['rules', 'model'] : ['rules'];
}

/** Resolves to what GitHub's processing found wrong, if it says so in time. */
async function awaitProcessing(github: GitHub, { owner, repo }: Repository, id: string): Promise<string[]> {
  for (const [poll, delay] of POLL_DELAYS_MS.entries()) {
    await sleep(delay, undefined, { signal: github.signal });
    try {
      const { data } = await github.api.rest.codeScanning.getSarif({ owner, repo, sarif_id: id });
      if (data.processing_status === 'failed') {
        return [`Code scanning rejected the SARIF: ${data.errors?.join('; ') || 'it gave no reason'}`];
      }
      if (data.processing_status !== 'pending') return [];
    } catch (error) {
      github.log.debug(`Could not read the state of the SARIF upload: ${causeOf(error)}`);
      // A new id may be unknown for a moment.
      if (statusOf(error) !== 404 || poll > 0) return [];
    }
  }
  github.log.progress('GitHub is still processing the SARIF');
  return [];
}

/** Sends what is safe to send to code scanning. Resolves to the warnings for the user. */
export async function uploadSarif(github: GitHub, review: Review, target: SarifTarget): Promise<string[]> {
  const { owner, repo, ref, sha } = target;
  if (review.status === 'skipped' || (review.facts.mode === 'diff' && !ref.startsWith('refs/pull/'))) return [];
  const categories = completeCategories(review);
  if (categories.length === 0) {
    const remedy = review.status === 'failed' ? '' : ' The summary names them: `ignore_paths` can leave them out.';
    return [`Nothing was sent to code scanning: the rules left files unread, so real alerts would be closed.${remedy}`];
  }
  const gzipped = gzipSync(renderSarif(review, { categories }));
  if (gzipped.length > MAX_GZIPPED_BYTES) {
    return ["The SARIF is over GitHub's limit of 10 MB compressed. Narrow the scan with `ignore_paths`."];
  }
  try {
    // A second upload replaces the first, so this write may be retried blindly.
    const sarif = gzipped.toString('base64');
    const { data } = await github.api.rest.codeScanning.uploadSarif({ owner, repo, ref, commit_sha: sha, sarif });
    github.log.progress(`Sent SARIF to code scanning for ${ref}: ${categories.join(' and ')}`);
    return data.id ? await awaitProcessing(github, target, data.id) : [];
  } catch (error) {
    return NOT_ENABLED.test(messageOf(error))
      ? [`Could not upload SARIF (${causeOf(error)}). Turn code scanning on, or set \`upload_sarif: false\`.`]
      : [explain('upload SARIF', error, 'security-events: write')];
  }
}
