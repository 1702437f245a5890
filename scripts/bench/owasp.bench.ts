import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { RuleId } from '../../src/core/taxonomy.js';
import { type Report, readComparison, reviewWithRules, writeTemporary } from './support/comparison.js';

// Scores OWASP BenchmarkJava as it is, and again with every class and package of its own renamed.

const RULE_OF_CATEGORY: Record<string, RuleId> = {
  sqli: 'sql-injection',
  cmdi: 'command-injection',
  pathtraver: 'path-traversal',
  xss: 'xss',
  crypto: 'weak-crypto',
  hash: 'weak-crypto',
  weakrand: 'insecure-random',
};
const PACKAGES: Record<string, string> = {
  'org.owasp.benchmark': 'com.acme.store',
  testcode: 'web',
  helpers: 'shared',
};

interface Case {
  name: string;
  category: string;
  isReal: boolean;
}

const { paths, verbose, semgrep } = readComparison('owasp BENCHMARKJAVA', 1);
const [checkout = ''] = paths;

function readCases(): Case[] {
  const rows = readFileSync(path.join(checkout, 'expectedresults-1.2.csv'), 'utf8').split(/\r?\n/);
  return rows
    .map((row) => row.split(','))
    .map(([name = '', category = '', real]) => ({ name, category, isReal: real === 'true' }));
}

function readSources(): [string, string][] {
  return readdirSync(path.join(checkout, 'src/main'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(java|properties)$/.test(file))
    .map((file) => [
      `src/main/${file.replaceAll('\\', '/')}`,
      readFileSync(path.join(checkout, 'src/main', file), 'utf8'),
    ]);
}

/** Works on code, paths and case names alike. */
function renamer(sources: [string, string][]): (text: string) => string {
  const classes = new Set(sources.map(([file]) => path.basename(file, '.java')));
  const scramble = (name: string): string => `C${createHash('sha256').update(name).digest('hex').slice(0, 10)}`;
  return (text) =>
    text
      .replace(/org([./])owasp\1benchmark|(?<=[./])(?:testcode|helpers)\b/g, (name, separator = '.') =>
        (PACKAGES[name.replaceAll('/', '.')] ?? name).replaceAll('.', separator),
      )
      .replace(/\b[A-Z]\w+/g, (name) => (classes.has(name) ? scramble(name) : name));
}

/** True-positive rate minus false-positive rate for each category, and their mean. */
function score(reports: Report[], cases: Case[], listsErrors: boolean): Record<string, number> {
  const flagged = new Set(reports.map((report) => `${path.basename(report.path, '.java')} ${report.ruleId}`));
  const scores = Object.entries(RULE_OF_CATEGORY).map(([category, ruleId]): [string, number] => {
    const rate = (isReal: boolean): number => {
      const group = cases.filter((each) => each.category === category && each.isReal === isReal);
      const wrong = group.filter(({ name }) => flagged.has(`${name} ${ruleId}`) !== isReal).map(({ name }) => name);
      if (listsErrors && wrong.length > 0)
        console.log(`${category}, ${wrong.length} ${isReal ? 'missed' : 'false'}: ${wrong.join(' ')}`);
      return (isReal ? group.length - wrong.length : wrong.length) / group.length;
    };
    return [category, 100 * (rate(true) - rate(false))];
  });
  scores.push(['score', scores.reduce((sum, [, value]) => sum + value, 0) / scores.length]);
  return Object.fromEntries(scores.map(([name, value]) => [name, Number(value.toFixed(1))]));
}

const [sources, cases] = [readSources(), readCases()];
const table: Record<string, Record<string, number>> = {};
for (const [variant, rename] of [
  ['original', (text: string) => text],
  ['renamed', renamer(sources)],
] as const) {
  const folder = writeTemporary(sources.map(([file, text]) => [rename(file), rename(text)]));
  const labels = cases.map((each) => ({ ...each, name: rename(each.name) }));
  table[`Sentinel, ${variant}`] = score(await reviewWithRules({ folder }), labels, verbose && variant === 'original');
  if (semgrep) table[`Semgrep, ${variant}`] = score(await semgrep(folder, 'java', `owasp-${variant}`), labels, false);
}
console.table(table);
