import type { Finding } from '../core/finding.js';
import { overlaps } from '../core/location.js';
import { isBlocking, type Review } from '../core/review.js';
import { isAtLeast } from '../core/taxonomy.js';
import type { Known } from './earlier.js';
import { likeness, matchFindings } from './matching.js';

/**
 * Why an earlier finding is not among this run's.
 * `withdrawn`: the policy or a suppression now silences it.
 * `unrepeated`: a model found it and did not this time, though its code is as it was.
 * `unchecked`: this run did not read enough to tell.
 */
export type Fate = 'fixed' | 'dismissed' | 'withdrawn' | 'unrepeated' | 'unchecked';

/** This run's findings beside those of earlier runs. */
export interface Progress {
  /** The verified findings that were reported before. */
  matches: ReadonlyMap<Finding, Known>;
  /** The earlier findings that are not reported now. */
  absent: { known: Known; fate: Fate }[];
  /** Whether an earlier blocker may still be there, although this run did not report it. */
  blockerMayRemain: boolean;
}

function isSilenced({ reported, path, copies }: Known, { policy, dropped }: Review): boolean {
  const setting = policy.rules[reported.ruleId] ?? reported.severity;
  if (setting === 'off' || !isAtLeast(setting, policy.min_severity)) return true;
  return dropped.some(({ gate, candidate: { ruleId, lines, path: file } }) => {
    const isHere = file === path && (!lines || copies.some((copy) => overlaps(copy, lines)));
    return gate === 'suppress' && ruleId === reported.ruleId && isHere;
  });
}

function fateOf(known: Known, review: Review): Fate {
  const { facts, status, coverage, findings } = review;
  if (known.resolver?.isMaintainer) return 'dismissed';
  if (facts.failures.some(({ stage }) => stage === 'source' || stage === 'shards')) return 'unchecked';
  if (isSilenced(known, review)) return 'withdrawn';
  if (known.path === undefined) return 'fixed';

  const changed = [known.path, known.reported.cause?.path];
  const files = coverage.files.filter(({ path }) => changed.includes(path));
  // The pull request no longer touches the file.
  if (files.length === 0) return 'fixed';
  const isIgnored = status === 'complete' && files.every(({ state }) => state === 'skipped');
  if (isIgnored && !known.reported.cause) return known.codeUnchanged ? 'withdrawn' : 'fixed';

  if (!known.reported.byModel) {
    return facts.rulesComplete && !facts.failures.some(({ stage }) => stage === 'import') ? 'fixed' : 'unchecked';
  }
  if (known.codeUnchanged) return status === 'complete' ? 'unrepeated' : 'unchecked';
  const wasRead = status === 'complete' || (status === 'partial' && files.every(({ state }) => state === 'reviewed'));
  const isDoubted = findings.some((finding) => finding.verification === 'uncertain' && likeness(known, finding) > 0);
  return wasRead && !isDoubted ? 'fixed' : 'unchecked';
}

export function compareWithEarlier(known: Known[], review: Review): Progress {
  const verified = review.findings.filter(({ verification }) => verification === 'verified');
  const matches = matchFindings(known, verified);
  const matched = new Set(matches.values());
  const absent = known
    .filter((earlier) => !matched.has(earlier) && !earlier.wasFixed)
    .map((earlier) => ({ known: earlier, fate: fateOf(earlier, review) }));
  // A guard added elsewhere in the function may be the fix. Only silence about the very same code proves nothing.
  const blockerMayRemain = absent.some(
    ({ known: { reported, scopeUnchanged }, fate }) =>
      (fate === 'unchecked' || (fate === 'unrepeated' && scopeUnchanged)) &&
      isBlocking({ ...reported, verification: 'verified' }, review.policy.block_on),
  );
  return { matches, absent, blockerMayRemain };
}
