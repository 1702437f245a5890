import path from 'node:path';
import { isTestPath } from '../../src/core/paths.js';
import { isAtLeast } from '../../src/core/taxonomy.js';
import { gitText, mainFamily, type SourceCommit, sourceCommits } from './support/commits.js';
import { readComparison, reviewWithRules, writeTemporary } from './support/comparison.js';
import type { SemgrepFinding } from './support/semgrep.js';

// Reviews the last 100 source commits of each checkout (or the last $COMMITS), and prints each of Sentinel's findings to be read.

const COMMITS = Number(process.env.COMMITS ?? 100);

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
      const text = `${severity} ${path}:${startLine} ${ruleId}  ${evidence.existingCode.split('\n')[0]}`;
      remarks.push({ commit: id, blocks: isAtLeast(severity, 'high'), text });
    }
  }
  return remarks;
}

/**
 * Semgrep reads one file at a time, so one run over every version of the changed files says what each commit adds.
 * Only its security rules count, and not in tests, which it leaves out by default. An ERROR counts as blocking.
 */
async function remarksOfSemgrep(folder: string, commits: SourceCommit[]): Promise<Remark[]> {
  const texts = new Map<string, string>();
  function store(revision: string, file: string): string {
    const name = `${gitText(folder, 'rev-parse', `${revision}:${file}`).trim()}/${path.basename(file)}`;
    if (!texts.has(name)) texts.set(name, gitText(folder, 'show', `${revision}:${file}`));
    return name;
  }
  const edits = commits.flatMap(({ id, files }) =>
    files
      .filter((file) => !isTestPath(file.path))
      .map(({ path, oldPath }) => ({ id, path, after: store(id, path), before: oldPath && store(`${id}^`, oldPath) })),
  );
  const savedAs = `noise-${path.basename(folder)}-${commits[0]?.id}-${commits.length}`;
  const found = (await semgrep?.(writeTemporary(texts), mainFamily([...texts.keys()]), savedAs)) ?? [];
  const foundIn = (name: string | null): SemgrepFinding[] =>
    found.filter((finding) => finding.path === name && finding.category === 'security');
  const identityOf = ({ checkId, path, startLine }: SemgrepFinding): string =>
    `${checkId.split('.').at(-1)}  ${texts.get(path)?.split('\n')[startLine - 1]?.trim()}`;

  return edits.flatMap(({ id, path, before, after }) => {
    const old = new Set(foundIn(before).map(identityOf));
    return foundIn(after)
      .filter((finding) => !old.has(identityOf(finding)))
      .map((finding) => ({
        commit: id,
        blocks: finding.severity === 'ERROR',
        text: `${finding.severity} ${path}:${finding.startLine} ${identityOf(finding)}`,
      }));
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
