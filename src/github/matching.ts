import { type Finding, isFromModel } from '../core/finding.js';
import { overlaps } from '../core/location.js';
import { groupOf } from '../core/taxonomy.js';
import type { Known } from './earlier.js';

/** What tells one fault from another. */
export type Identity = Pick<Finding, 'id' | 'fingerprint' | 'ruleId' | 'origin' | 'path' | 'startLine' | 'endLine'>;

// Outside any function, an edited line is the same fault only near where it was.
const NEAR_LINES = 3;

/** A model may file one fault under a sibling rule the next time. */
function isSameKind({ reported }: Known, finding: Identity): boolean {
  if (reported.ruleId === finding.ruleId) return true;
  if (!reported.byModel && !isFromModel(finding)) return false;
  const groups = [groupOf(reported.ruleId), groupOf(finding.ruleId)];
  const bothVague = reported.byModel && isFromModel(finding) && groups.includes('Other') && !groups.includes('Docs');
  return groups[0] === groups[1] || bothVague;
}

/**
 * Whether a finding is a known one whose code has not changed. Lines come before ids, because a second copy of a line
 * that is put above the first takes over its id.
 */
export function isSameFault(known: Known, finding: Identity): boolean {
  const { reported, lines, path } = known;
  if (lines && path === finding.path) return overlaps(lines, finding) && isSameKind(known, finding);
  return reported.id === finding.id || (path !== reported.path && reported.fingerprint === finding.fingerprint);
}

function isUnderThread({ thread, path }: Known, { anchor }: Finding): boolean {
  return thread?.lines !== undefined && path === anchor.path && overlaps(thread.lines, anchor);
}

/** Whether a finding is a known one whose code was edited without mending it. */
export function isEditedFault(known: Known, finding: Finding): boolean {
  const { reported } = known;
  if (known.wasFixed || known.path !== finding.path || !isSameKind(known, finding)) return false;
  if (isUnderThread(known, finding)) return true;
  const isNear = reported.symbol !== null || Math.abs(reported.line - finding.startLine) <= NEAR_LINES;
  return known.copies.length === 0 && reported.symbol === finding.symbol && isNear;
}

/** 0 for different faults; the higher, the surer. */
export function likeness(known: Known, finding: Finding): number {
  const isSame = isSameFault(known, finding);
  // Whoever resolved a thread has not seen the edit, so that gets a thread of its own.
  if (!isSame && (known.resolver || !isEditedFault(known, finding))) return 0;
  const signs = [
    isSame,
    isUnderThread(known, finding),
    known.reported.id === finding.id,
    known.reported.ruleId === finding.ruleId,
    known.thread !== undefined,
  ];
  return signs.reduce((score, sign) => score * 2 + Number(sign), 1);
}

/** Pairs findings with known ones, one to one, surest first. */
export function matchFindings(known: Known[], findings: Finding[]): Map<Finding, Known> {
  const pairs = known.flatMap((earlier) =>
    findings.map((finding) => ({ earlier, finding, score: likeness(earlier, finding) })).filter(({ score }) => score),
  );
  const matches = new Map<Finding, Known>();
  const taken = new Set<Known>();
  for (const { earlier, finding } of pairs.sort((a, b) => b.score - a.score)) {
    if (matches.has(finding) || taken.has(earlier)) continue;
    matches.set(finding, earlier);
    taken.add(earlier);
  }
  return matches;
}
