import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../src/languages/registry.js';
import { type Report, readComparison, reviewWithRules, writeTemporary } from './support/comparison.js';

// Reviews the revert of each security fix in a table with the columns repo, fix_commit, file, line, rule_id and cve.
// CHECKOUTS holds a clone of each repository under its own name. A revert's tree is that of the fix's first parent.

const LINE_TOLERANCE = 3;

const { paths, verbose, semgrep } = readComparison('cves TABLE.tsv CHECKOUTS', 2);
const [tablePath = '', checkouts = ''] = paths;

/**
 * Semgrep reads one file at a time, so what it finds in the labelled file on both sides says what is new. Its rules
 * name their CWEs loosely, so any security finding counts.
 */
async function askSemgrep(folder: string, fix: string, file: string): Promise<{ all: Report[]; fresh: Report[] }> {
  const show = (commit: string): string =>
    execFileSync('git', ['show', `${commit}:${file}`], { cwd: folder, encoding: 'utf8' });
  const sides: Record<string, string> = { [`base/${file}`]: show(fix), [`head/${file}`]: show(`${fix}^1`) };
  const language = languageOf(file)?.id;
  const reports = (await semgrep?.(writeTemporary(Object.entries(sides)), language, `cve-${fix}`)) ?? [];
  const identity = (report: Report): string =>
    `${report.ruleId} ${sides[report.path]?.split('\n')[report.startLine - 1]?.trim()}`;
  const old = new Set(reports.filter((report) => report.path.startsWith('base/')).map(identity));
  const all = reports.filter((report) => report.path.startsWith('head/') && report.ruleId);
  return { all, fresh: all.filter((report) => !old.has(identity(report))) };
}

const table: Record<string, Record<string, boolean>> = {};
for (const row of readFileSync(tablePath, 'utf8').trim().split(/\r?\n/).slice(1)) {
  const [repository = '', fix = '', file = '', line = '', rule = '', cve = ''] = row.split('\t');
  const folder = path.join(checkouts, path.basename(repository));
  const isNear = (report: Report): boolean =>
    Number(line) >= report.startLine - LINE_TOLERANCE && Number(line) <= report.endLine + LINE_TOLERANCE;

  const onRevert = await reviewWithRules({ folder, base: fix, head: `${fix}^1` });
  const onFix = await reviewWithRules({ folder, base: `${fix}^1`, head: fix });
  for (const finding of verbose ? [...onRevert, ...onFix] : []) {
    const side = onFix.includes(finding) ? 'fix' : 'revert';
    console.log(`${cve} ${side}: ${finding.severity} ${finding.ruleId} at ${finding.path}:${finding.startLine}`);
  }
  const peer = semgrep && (await askSemgrep(folder, fix, file));
  table[`${cve} ${rule}`] = {
    Sentinel: onRevert.some((finding) => finding.ruleId === rule && finding.path === file && isNear(finding)),
    'Sentinel quiet on the fix': onFix.length === 0,
    ...(peer && { Semgrep: peer.fresh.some(isNear), 'Semgrep, old findings too': peer.all.some(isNear) }),
  };
}
console.table(table);
const results = Object.values(table);
for (const column of Object.keys(results[0] ?? {})) {
  console.log(`${column}: ${results.filter((result) => result[column]).length} of ${results.length}`);
}
