import type { Gate } from '../core/finding.js';
import type { CaseResult } from './score-case.js';

// The last band starts at the default of auto_fix_confidence_threshold.
const BAND_STARTS = [0, 0.5, 0.7, 0.85];
const Z_95 = 1.96;

export interface Tally {
  expected: number;
  found: number;
  truePositives: number;
  falsePositives: number;
  duplicateReports: number;
  /** True positives over expected. Rates are null where there is nothing to divide by. */
  detectionRate: number | null;
  /** False positives over found. */
  falsePositiveRate: number | null;
  /** Proven fixes of true positives, and the fixes that were tried for them. */
  fixesPassed: number;
  fixesTried: number;
}

export interface Share {
  count: number;
  of: number;
  /** Wilson's 95% interval. */
  interval: [number, number] | null;
}

export interface Band {
  from: number;
  to: number;
  findingsTrue: Share;
  /** Banded by the fix's own confidence. */
  fixesProven: Share;
}

export interface Evaluation {
  schemaVersion: 1;
  /** Null for the rules alone. */
  model: string | null;
  total: Tally;
  gate: { faultyMerged: Share; faultyBlocked: Share; cleanBlocked: Share; incomplete: Share };
  trueFindingsDropped: Partial<Record<Gate, number>>;
  confidenceBands: Band[];
  tokens: { calls: number; input: number; output: number; total: number };
  cases: (CaseResult & { tally: Tally })[];
}

export function wilsonInterval(count: number, of: number): Share['interval'] {
  if (of === 0) return null;
  const centre = count + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4);
  const bound = (edge: number): number => Math.min(1, Math.max(0, edge / (of + Z_95 ** 2)));
  return [bound(centre - spread), bound(centre + spread)];
}

function shareOf<T>(items: T[], holds: (item: T) => boolean): Share {
  const count = items.filter(holds).length;
  return { count, of: items.length, interval: wilsonInterval(count, items.length) };
}

function tallyOf(results: CaseResult[]): Tally {
  const expected = results.reduce((sum, result) => sum + result.expected, 0);
  const findings = results.flatMap((result) => result.findings);
  const truePositives = findings.filter(({ outcome }) => outcome === 'true');
  const falsePositives = findings.filter(({ outcome }) => outcome === 'false').length;
  const fixes = truePositives.flatMap(({ fix }) => fix ?? []);
  return {
    expected,
    found: findings.length,
    truePositives: truePositives.length,
    falsePositives,
    duplicateReports: findings.length - truePositives.length - falsePositives,
    detectionRate: expected === 0 ? null : truePositives.length / expected,
    falsePositiveRate: findings.length === 0 ? null : falsePositives / findings.length,
    fixesPassed: fixes.filter(({ state }) => state === 'proven').length,
    fixesTried: fixes.length,
  };
}

function bandsOf(results: CaseResult[]): Band[] {
  const findings = results.flatMap((result) => result.findings);
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  return BAND_STARTS.map((from, index) => {
    const isInBand = ({ confidence }: { confidence: number }): boolean =>
      BAND_STARTS.findLast((start) => start <= confidence) === from;
    return {
      from,
      to: BAND_STARTS[index + 1] ?? 1,
      findingsTrue: shareOf(findings.filter(isInBand), ({ outcome }) => outcome !== 'false'),
      fixesProven: shareOf(fixes.filter(isInBand), ({ state }) => state === 'proven'),
    };
  });
}

export function summarise(results: CaseResult[]): Evaluation {
  const faulty = results.filter(({ expected }) => expected > 0);
  const clean = results.filter(({ expected }) => expected === 0);
  const isBlocked = ({ verdict }: CaseResult): boolean => verdict === 'REQUEST_CHANGES';
  const spent = (key: 'calls' | 'inputTokens' | 'outputTokens' | 'totalTokens'): number =>
    results.reduce((sum, { usage }) => sum + usage[key], 0);
  const trueFindingsDropped: Evaluation['trueFindingsDropped'] = {};
  for (const { droppedAt } of results.flatMap(({ missed }) => missed)) {
    if (droppedAt) trueFindingsDropped[droppedAt] = (trueFindingsDropped[droppedAt] ?? 0) + 1;
  }
  return {
    schemaVersion: 1,
    model: results.find(({ usage }) => usage.model)?.usage.model ?? null,
    total: tallyOf(results),
    gate: {
      faultyMerged: shareOf(faulty, ({ verdict }) => verdict === 'MERGE'),
      faultyBlocked: shareOf(faulty, isBlocked),
      cleanBlocked: shareOf(clean, isBlocked),
      incomplete: shareOf(results, ({ status }) => status !== 'complete'),
    },
    trueFindingsDropped,
    confidenceBands: bandsOf(results),
    tokens: {
      calls: spent('calls'),
      input: spent('inputTokens'),
      output: spent('outputTokens'),
      total: spent('totalTokens'),
    },
    cases: results.map((result) => ({ ...result, tally: tallyOf([result]) })),
  };
}
