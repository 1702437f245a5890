import { clip } from '../core/clip.js';
import { logText } from '../report/escape.js';
import { hanging, type Screen, screenOf, table } from '../report/layout.js';
import type { Evaluation, Share, Tally } from './summary.js';

const NAME_WIDTH = 28;
const FAILURES_SHOWN = 3;
const COUNTS = ['Expected', 'Found', 'TP', 'FP'];

function percent(rate: number | null): string {
  return rate === null ? '-' : `${Math.round(rate * 100)}%`;
}

function share({ count, of, interval }: Share): string {
  return interval ? `${count}/${of} = ${percent(count / of)} (${interval.map(percent).join(' to ')})` : '-';
}

function counts({ expected, found, truePositives, falsePositives, duplicateReports }: Tally): string[] {
  return [expected, found, truePositives, falsePositives, duplicateReports].map(String);
}

function caseTable({ cases }: Evaluation, screen: Screen): string[] {
  const rows = cases.map(({ name, verdict, tally }) => [clip(name, NAME_WIDTH), verdict, ...counts(tally)]);
  return table([['Case', 'Verdict', ...COUNTS, 'Dup'], ...rows], screen);
}

function totalTable({ total }: Evaluation, screen: Screen): string[] {
  const fixes = total.fixesTried === 0 ? '-' : `${total.fixesPassed}/${total.fixesTried}`;
  return table(
    [
      [...COUNTS, 'Dup Reports', 'Detection Rate', 'FP Rate', 'Fix Passed'],
      [...counts(total), percent(total.detectionRate), percent(total.falsePositiveRate), fixes],
    ],
    screen,
  );
}

function gateTable({ gate, cases }: Evaluation, screen: Screen): string[] {
  const failures = [...new Set(cases.flatMap((result) => result.failures))].slice(0, FAILURES_SHOWN);
  const rows = table(
    [
      ['As a gate', 'Share (95% interval)'],
      ['Faulty changes that got MERGE', share(gate.faultyMerged)],
      ['Faulty changes that were blocked', share(gate.faultyBlocked)],
      ['Clean changes that were blocked', share(gate.cleanBlocked)],
      ['Reviews that were not complete', share(gate.incomplete)],
    ],
    screen,
  );
  return [...rows, ...failures.flatMap((failure) => hanging('  - ', failure, screen.width))];
}

function bandTable({ confidenceBands }: Evaluation, screen: Screen): string[] {
  const rows = confidenceBands.map(({ from, to, findingsTrue, fixesProven }) => [
    `${from} to ${to}`,
    share(findingsTrue),
    share(fixesProven),
  ]);
  return table([['Confidence', 'Findings that were true', 'Fixes that were proven'], ...rows], screen);
}

export function renderEvaluation(evaluation: Evaluation, screen: Screen = screenOf(false)): string {
  const { model, tokens, trueFindingsDropped } = evaluation;
  const drops = Object.entries(trueFindingsDropped).map(([gate, count]) => `${gate} ${count}`);
  const sections = [
    [model === null ? 'Rules only: no model took part.' : `Rules and the model ${logText(model)}.`],
    caseTable(evaluation, screen),
    totalTable(evaluation, screen),
    gateTable(evaluation, screen),
    [`True findings that a gate dropped: ${drops.join(', ') || 'none'}`],
    bandTable(evaluation, screen),
    [`Tokens: ${tokens.total} (${tokens.input} in, ${tokens.output} out) in ${tokens.calls} calls`],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
