import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { CatalogLanguage } from '../../src/core/catalog.js';
import { languageOf } from '../../src/core/language.js';
import { type Report, readComparison, reviewWithRules, writeTemporary } from './support/comparison.js';

// Reviews the revert of each security fix in a table with the columns repo, fix_commit, file, line, rule_id and cve.
// CHECKOUTS holds a clone of each repository under its own name. A revert's tree is that of the fix's first parent.

const LINE_TOLERANCE = 3;

const { paths, verbose, semgrep } = readComparison('cves TABLE.tsv CHECKOUTS', 2);
const [tablePath = '', checkouts = ''] = paths;

/** Semgrep reads one file at a time, so what it finds in the labelled file on both sides says what is new. */
async function newToSemgrep(folder: string, fix: string, file: string): Promise<Report[]> {
  const show = (commit: string): string =>
    execFileSync('git', ['show', `${commit}:${file}`], { cwd: folder, encoding: 'utf8' });
  const sides: Record<string, string> = { [`base/${file}`]: show(fix), [`head/${file}`]: show(`${fix}^1`) };
  const language = languageOf(file)?.replace(/typescript|tsx/, 'javascript') as CatalogLanguage;
  const reports = (await semgrep?.(writeTemporary(Object.entries(sides)), language, `cve-${fix}`)) ?? [];
  const identity = (report: Report): string =>
    `${report.ruleId} ${sides[report.path]?.split('\n')[report.startLine - 1]?.trim()}`;
  const old = new Set(reports.filter((report) => report.path.startsWith('base/')).map(identity));
  return reports.filter((report) => !old.has(identity(report))).map((report) => ({ ...report, path: file }));
}

const table: Record<string, { rule: string; Sentinel: boolean; Semgrep?: boolean }> = {};
for (const row of readFileSync(tablePath, 'utf8').trim().split(/\r?\n/).slice(1)) {
  const [repository = '', fix = '', file = '', line = '', rule = '', cve = ''] = row.split('\t');
  const folder = path.join(checkouts, path.basename(repository));
  const isHit = (report: Report): boolean =>
    report.ruleId === rule &&
    report.path === file &&
    Number(line) >= report.startLine - LINE_TOLERANCE &&
    Number(line) <= report.endLine + LINE_TOLERANCE;

  const reports = await reviewWithRules({ folder, base: fix, head: `${fix}^1` });
  if (verbose)
    for (const report of reports) console.log(`${cve}: ${report.ruleId} at ${report.path}:${report.startLine}`);
  table[`${cve} ${repository}`] = {
    rule,
    Sentinel: reports.some(isHit),
    ...(semgrep && { Semgrep: (await newToSemgrep(folder, fix, file)).some(isHit) }),
  };
}
console.table(table);
for (const tool of semgrep ? (['Sentinel', 'Semgrep'] as const) : (['Sentinel'] as const)) {
  const results = Object.values(table);
  console.log(`${tool}: ${results.filter((result) => result[tool]).length} of ${results.length}`);
}
