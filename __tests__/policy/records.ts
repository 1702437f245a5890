import { DEFAULT_CONFIG } from '../../src/config/schema.js';

export function finding(fields = {}) {
  const { path = 'app.py', startLine = 10, endLine = startLine, severity = 'high' } = fields;
  return {
    id: `${path}:${startLine}`,
    ruleId: 'sql-injection',
    severity,
    reportedSeverity: severity,
    confidence: 0.9,
    origin: 'rule',
    tool: 'sentinel',
    verification: 'verified',
    path,
    startLine,
    endLine,
    message: 'A fault.',
    evidence: { existingCode: 'code', invariant: 'holds', violatingCondition: 'breaks', flow: [] },
    alsoReportedBy: [],
    ...fields,
  };
}

/** A clean, complete review by a model, but for what is given. */
export function outcome({ facts = {}, findings = [], coverage = {}, policy = {} } = {}) {
  return {
    findings,
    policy: { ...DEFAULT_CONFIG, ...policy },
    coverage: { unitsEligible: 4, unitsReviewed: 4, files: [], ...coverage },
    facts: {
      mode: 'diff',
      skipped: null,
      filesChanged: 2,
      lockfileOnly: false,
      model: 'answered',
      rulesComplete: true,
      failures: [],
      suppressionsAdded: 0,
      policyFileChanged: false,
      tests: null,
      shard: null,
      ...facts,
    },
  };
}
