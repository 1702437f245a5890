import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEVERITIES } from '../../src/core/taxonomy.js';
import { decide, scoreOf, statusOf } from '../../src/policy/decide.js';
import { exitCodeOf } from '../../src/policy/exit-code.js';
import { finding, outcome } from './records.js';

const FAILURE = { stage: 'bug', message: 'It failed.' };
const NOTHING = { unitsEligible: 0, unitsReviewed: 0 };

test.each([
  [{}, 'MERGE', ['clean']],
  [{ facts: { model: 'off' } }, 'MERGE', ['clean', 'rules_only']],
  [{ facts: { skipped: 'a draft' } }, 'COMMENT', ['skipped']],
  [{ facts: { lockfileOnly: true }, coverage: NOTHING }, 'COMMENT', ['lockfile_only', 'nothing_reviewed']],
  [{ findings: [finding()] }, 'REQUEST_CHANGES', ['blocking_finding']],
  [{ findings: [finding()], facts: { failures: [FAILURE] } }, 'REQUEST_CHANGES', ['blocking_finding', 'incomplete']],
  [{ findings: [finding({ verification: 'uncertain' })] }, 'COMMENT', ['findings']],
  [{ findings: [finding({ ruleId: 'stale-docstring', severity: 'critical' })] }, 'COMMENT', ['findings']],
  [{ findings: [finding()], policy: { block_on: 'critical' } }, 'COMMENT', ['findings']],
  [{ facts: { tests: { state: 'failed' } } }, 'REQUEST_CHANGES', ['tests_failed']],
  [{ facts: { tests: { state: 'failed_before' } } }, 'MERGE', ['clean']],
  [{ coverage: { unitsReviewed: 3 } }, 'COMMENT', ['incomplete']],
  [{ coverage: { unitsReviewed: 3 }, policy: { coverage_merge_min: 0.75 } }, 'MERGE', ['clean']],
  [{ coverage: NOTHING }, 'COMMENT', ['nothing_reviewed']],
  [{ coverage: { unitsReviewed: 0 }, facts: { failures: [FAILURE] } }, 'COMMENT', ['incomplete']],
  [{ facts: { model: 'unconfigured' } }, 'COMMENT', ['no_model']],
  [{ facts: { suppressionsAdded: 1 } }, 'COMMENT', ['policy_changed']],
  [{ facts: { policyFileChanged: true } }, 'COMMENT', ['policy_changed']],
])('row %#: %j', (given, verdict, reasons) => {
  expect(decide(outcome(given))).toEqual({ verdict, reasons });
});

const severity = fc.constantFrom(...SEVERITIES);
const rarely = (usual, rare) => fc.constantFrom(usual, usual, usual, rare);
const anyOutcome = fc
  .record({
    facts: fc.record({
      mode: fc.constantFrom('diff', 'scan'),
      model: fc.constantFrom('unconfigured', 'off', 'unused', 'answered', 'failed'),
      failures: fc.constantFrom([], [], [FAILURE], [{ stage: 'source', message: 'Unreadable.' }]),
      skipped: rarely(null, 'a draft'),
      suppressionsAdded: rarely(0, 1),
    }),
    coverage: fc
      .tuple(fc.nat(5), rarely(0, 1))
      .map(([read, left]) => ({ unitsEligible: read + left, unitsReviewed: read })),
    findings: fc.array(fc.record({ severity, verification: fc.constantFrom('verified', 'uncertain') }).map(finding), {
      maxLength: 1,
    }),
    policy: fc.record({ block_on: severity }),
  })
  .map(outcome);

test('MERGE is only ever given to a complete review that read something and found nothing', () => {
  let merged = 0;
  const holds = fc.property(anyOutcome, (given) => {
    if (decide(given).verdict !== 'MERGE') return;
    merged++;
    expect(statusOf(given)).toBe('complete');
    expect(given.coverage.unitsReviewed).toBeGreaterThan(0);
    expect(given.findings).toEqual([]);
  });
  fc.assert(holds, { seed: 3, numRuns: 2000 });
  expect(merged).toBeGreaterThan(50);
});

test('no lower coverage_merge_min lets a failed stage merge', () => {
  const holds = fc.property(anyOutcome, fc.double({ min: 0, max: 1, noNaN: true }), (given, share) => {
    const failed = { ...given, facts: { ...given.facts, failures: [FAILURE] } };
    expect(decide({ ...failed, policy: { ...given.policy, coverage_merge_min: share } }).verdict).not.toBe('MERGE');
  });
  fc.assert(holds, { seed: 4, numRuns: 300 });
});

test('the score sums the verified findings', () => {
  const findings = SEVERITIES.map((each) => finding({ severity: each }));
  expect(scoreOf([...findings, finding({ verification: 'uncertain' })])).toBe(18);
});

test.each([
  ['request_changes', [0, 0, 1]],
  ['comment', [0, 1, 1]],
  ['never', [0, 0, 0]],
])('fail_on %s gives the exit codes %j, and 3 for a failed review', (fail_on, codes) => {
  const codeOf = (verdict, status = 'complete') => exitCodeOf({ verdict, status, policy: { fail_on } });
  expect(['MERGE', 'COMMENT', 'REQUEST_CHANGES'].map((verdict) => codeOf(verdict))).toEqual(codes);
  expect(codeOf('COMMENT', 'failed')).toBe(3);
});
