import type { Policy } from '../core/config.js';
import type { Dropped, Finding, Gate } from '../core/finding.js';
import { severityUnder } from './classify.js';

export interface Sifted {
  findings: Finding[];
  dropped: Dropped[];
}

export function dropFinding(gate: Gate, reason: string, finding: Finding): Dropped {
  const { ruleId, severity, confidence, origin, tool, path, startLine, endLine, message } = finding;
  const { existingCode, invariant, violatingCondition } = finding.evidence;
  const lines = { startLine, endLine };
  return {
    gate,
    reason,
    candidate: {
      ruleId,
      ...(finding.formerRuleId && { formerRuleId: finding.formerRuleId }),
      severity,
      confidence,
      origin,
      tool,
      path,
      lines,
      existingCode,
      claim: message,
      invariant,
      violatingCondition,
    },
  };
}

/** Drops the findings for which `objection` has a reason. */
export function sift(
  findings: readonly Finding[],
  gate: Gate,
  objection: (finding: Finding) => string | undefined,
): Sifted {
  const sifted: Sifted = { findings: [], dropped: [] };
  for (const finding of findings) {
    const reason = objection(finding);
    if (reason === undefined) sifted.findings.push(finding);
    else sifted.dropped.push(dropFinding(gate, reason, finding));
  }
  return sifted;
}

/** Gives each finding the policy's severity, or drops it in a way that a replay can undo. */
export function applyPolicy(findings: readonly Finding[], policy: Policy): Sifted {
  const sifted: Sifted = { findings: [], dropped: [] };
  for (const finding of findings) {
    const ruling = severityUnder(policy, finding, finding.reportedSeverity);
    if ('severity' in ruling) sifted.findings.push({ ...finding, severity: ruling.severity });
    else sifted.dropped.push({ ...dropFinding('classify', ruling.refusal, finding), finding });
  }
  return sifted;
}
