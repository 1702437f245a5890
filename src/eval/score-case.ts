import type { Dropped, Finding, Gate } from '../core/finding.js';
import type { Fix } from '../core/fix.js';
import { overlaps } from '../core/location.js';
import type { Usage } from '../core/model.js';
import type { Review, Status, Verdict } from '../core/review.js';
import { quoteFinder } from '../policy/quote.js';
import type { Case, Label } from './cases.js';
import { fits, maximumMatching } from './matching.js';

export interface ScoredFinding
  extends Pick<Finding, 'ruleId' | 'path' | 'startLine' | 'origin' | 'verification' | 'confidence' | 'message'> {
  /** `duplicate`: it fits a label that another finding has taken. */
  outcome: 'true' | 'false' | 'duplicate';
  fix: Pick<Fix, 'state' | 'confidence'> | null;
}

export interface CaseResult {
  name: string;
  status: Status;
  verdict: Verdict;
  expected: number;
  findings: ScoredFinding[];
  /** `droppedAt` is the gate that dropped a report of it, if there was one. */
  missed: (Label & { droppedAt: Gate | null })[];
  failures: string[];
  usage: Usage;
}

/** A claim dropped before it had lines is judged by its quote, or, if that was false, by its rule and file alone. */
async function gateThatDropped(label: Label, dropped: Dropped[], { source }: Case): Promise<Gate | null> {
  const placesOf = quoteFinder((await source.head.read(label.path)) ?? '');
  const drop = dropped.find(({ candidate }) => {
    if (candidate.path !== label.path || !label.rules.includes(candidate.ruleId)) return false;
    const places = candidate.lines ? [candidate.lines] : placesOf(candidate.existingCode);
    return places.length === 0 || places.some((place) => overlaps(place, label));
  });
  return drop?.gate ?? null;
}

export async function scoreCase(labelled: Case, review: Review): Promise<CaseResult> {
  const { name, labels } = labelled;
  const pairs = maximumMatching(review.findings, labels, fits);
  const paired = new Set(pairs.values());
  const findings = review.findings.map((finding): ScoredFinding => {
    const { ruleId, path, startLine, origin, verification, confidence, message, fix } = finding;
    const unpaired = labels.some((label) => fits(finding, label)) ? 'duplicate' : 'false';
    const outcome = paired.has(finding) ? 'true' : unpaired;
    return {
      ruleId,
      path,
      startLine,
      origin,
      verification,
      confidence,
      message,
      outcome,
      fix: fix && { state: fix.state, confidence: fix.confidence },
    };
  });
  const missed = await Promise.all(
    labels
      .filter((label) => !pairs.has(label))
      .map(async (label) => ({ ...label, droppedAt: await gateThatDropped(label, review.dropped, labelled) })),
  );
  const { status, verdict, usage } = review;
  return {
    name,
    status,
    verdict,
    expected: labels.length,
    findings,
    missed,
    failures: review.facts.failures.map(({ message }) => message),
    usage,
  };
}
