import path from 'node:path';
import { isTestPath } from '../../src/core/paths.js';
import { isAtLeast } from '../../src/core/taxonomy.js';
import { gitText, mainFamily, type SourceCommit, sourceCommits } from './support/commits.js';
import { readComparison, reviewWithRules, writeTemporary } from './support/comparison.js';
import type { SemgrepFinding } from './support/semgrep.js';

// Reviews the last 100 source commits of each checkout, and prints each of Sentinel's findings to be read.

const COMMITS = 100;

interface Remark {
  commit: string;
  blocks: boolean;
  text: string;
}

const { paths, verbose, semgrep } = readComparison('noise CHECKOUT...', 1);

async function remarksOfSentinel(folder: string, commits: SourceCommit[]): Promise<Remark[]> {
  const remarks: Remark[] = [];
  for (const { id } of commits) {
    for (const finding of await reviewWithRules({ folder, base: `${id}^`, head: id })) {
      const { severity, ruleId, path, startLine, evidence } = finding;
      const text = `${severity} ${ruleId} ${path}:${startLine}  ${evidence.existingCode.split('\n')[0]}`;
      remarks.push({ commit: id, blocks: isAtLeast(severity, 'high'), text });
    }
  }
  return remarks;
}

/**
 * Semgrep reads one file at a time, so one run over both sides of every changed file says what each commit adds.
 * Only its security rules count, and not in tests, which it leaves out by default. An ERROR counts as blocking.
 */
async function remarksOfSemgrep(folder: string, commits: SourceCommit[]): Promise<Remark[]> {
  const texts = new Map<string, string>();
  for (const { id, files } of commits) {
    for (const { path, oldPath } of files.filter(({ path }) => !isTestPath(path))) {
      texts.set(`head/${id}/${path}`, gitText(folder, 'show', `${id}:${path}`));
      if (oldPath) texts.set(`base/${id}/${path}`, gitText(folder, 'show', `${id}^:${oldPath}`));
    }
  }
  const name = `noise-${path.basename(folder)}-${commits[0]?.id}`;
  const found = (await semgrep?.(writeTemporary(texts), mainFamily([...texts.keys()]), name)) ?? [];
  const codeOf = (finding: SemgrepFinding): string =>
    texts.get(finding.path)?.split('\n')[finding.startLine - 1]?.trim() ?? '';
  const identityOf = (finding: SemgrepFinding): string =>
    `${finding.path.replace(/^\w+\//, '')} ${finding.checkId} ${codeOf(finding)}`;
  const old = new Set(found.filter(({ path }) => path.startsWith('base/')).map(identityOf));
  return found
    .filter((finding) => finding.category === 'security' && !old.has(identityOf(finding)))
    .map((finding) => {
      const [, commit = '', ...file] = finding.path.split('/');
      const rule = finding.checkId.split('.').at(-1);
      const text = `${finding.severity} ${rule} ${file.join('/')}:${finding.startLine}  ${codeOf(finding)}`;
      return { commit, blocks: finding.severity === 'ERROR', text };
    });
}

const countCommits = (remarks: Remark[]): number => new Set(remarks.map(({ commit }) => commit)).size;

const table: Record<string, Record<string, number>> = {};
for (const folder of paths.map((each) => path.resolve(each))) {
  const commits = sourceCommits(folder).slice(0, COMMITS);
  const tools = { Sentinel: remarksOfSentinel, ...(semgrep && { Semgrep: remarksOfSemgrep }) };
  for (const [tool, remarksOf] of Object.entries(tools)) {
    const row = `${path.basename(folder)} ${commits[0]?.id.slice(0, 8)}, ${tool}`;
    const remarks = await remarksOf(folder, commits);
    if (verbose || tool === 'Sentinel') {
      for (const { commit, text } of remarks) console.log(`${row}: ${commit.slice(0, 8)} ${text}`);
    }
    table[row] = {
      commits: commits.length,
      findings: remarks.length,
      'commits with a finding': countCommits(remarks),
      'commits blocked': countCommits(remarks.filter(({ blocks }) => blocks)),
    };
  }
}
console.table(table);
