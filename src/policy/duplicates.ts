import type { Finding, Origin } from '../core/finding.js';
import { compareText, overlaps } from '../core/location.js';
import { compareSeverity, type Severity } from '../core/taxonomy.js';
import { compareFindings } from './order.js';

// Code's account of a fault is steadier from run to run than a model's.
const ORIGIN_ORDER: Origin[] = ['rule', 'import', 'security', 'bug', 'docs'];

function bestFirst(a: Finding, b: Finding): number {
  return (
    Number(b.verification === 'verified') - Number(a.verification === 'verified') ||
    ORIGIN_ORDER.indexOf(a.origin) - ORIGIN_ORDER.indexOf(b.origin) ||
    compareSeverity(a.severity, b.severity) ||
    a.endLine - a.startLine - (b.endLine - b.startLine) ||
    b.confidence - a.confidence ||
    compareFindings(a, b) ||
    compareText(JSON.stringify(a), JSON.stringify(b))
  );
}

function higher(a: Severity, b: Severity): Severity {
  return compareSeverity(a, b) <= 0 ? a : b;
}

function reporterOf(finding: Finding): string {
  return finding.origin === 'import' ? finding.tool : finding.origin;
}

function absorb(kept: Finding, twin: Finding): Finding {
  const reporters = new Set([...kept.alsoReportedBy, reporterOf(twin), ...twin.alsoReportedBy]);
  reporters.delete(reporterOf(kept));
  const merged = { ...kept, alsoReportedBy: [...reporters].sort() };
  // An unverified claim must not raise a verified finding to where it blocks.
  if (twin.verification !== kept.verification) return merged;
  return {
    ...merged,
    severity: higher(kept.severity, twin.severity),
    reportedSeverity: higher(kept.reportedSeverity, twin.reportedSeverity),
  };
}

/** One finding for each fault: the same file and rule with overlapping lines, at the highest severity. */
export function mergeDuplicates(findings: readonly Finding[]): Finding[] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings.toSorted(bestFirst)) {
    const key = `${finding.path}\0${finding.equivalentRuleId ?? finding.ruleId}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    // A twin joins one finding and does not widen it, so a long quote cannot weld two faults together.
    const index = group.findIndex((kept) => overlaps(kept, finding));
    const kept = group[index];
    if (kept) group[index] = absorb(kept, finding);
    else group.push(finding);
  }
  return [...groups.values()].flat().sort(compareFindings);
}
