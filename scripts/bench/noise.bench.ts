import path from 'node:path';
import { isTestPath } from '../../src/core/paths.js';
import type { Review } from '../../src/core/review.js';
import { isAtLeast } from '../../src/core/taxonomy.js';
import { gitText, mainFamily, type SourceCommit, sourceCommits } from './support/commits.js';
import { readComparison, recordOfRules, writeTemporary } from './support/comparison.js';
import type { SemgrepFinding } from './support/semgrep.js';
import { timeCommand } from './support/timing.js';

// Reviews the last 100 source commits of each checkout (or the last $COMMITS), and prints each of Sentinel's
// findings to be read, and why a commit did not get MERGE. With $SENTINEL_DIST it runs that build, not the sources.

const COMMITS = Number(process.env.COMMITS ?? 100);
const BUILD = process.env.SENTINEL_DIST;

interface Remark {
  commit: string;
  blocks: boolean;
  text: string;
}

const { paths, verbose, semgrep } = readComparison('noise CHECKOUT...', 1);

async function reviewCommit(folder: string, id: string): Promise<Review> {
  if (!BUILD) return recordOfRules({ folder, base: `${id}^`, head: id });
  const args = ['review', '--no-llm', '--format', 'json', '--diff', `${id}^`, '--head', id];
  return JSON.parse((await timeCommand([process.execPath, path.resolve(BUILD, 'cli.js'), ...args], folder)).output);
}

function remarksOfSentinel({ head, findings }: Review): Remark[] {
  return findings.map(({ severity, ruleId, path, startLine, evidence }) => ({
    commit: head,
    blocks: isAtLeast(severity, 'high'),
    text: `${severity} ${path}:${startLine} ${ruleId}  ${evidence.existingCode.split('\n')[0]}`,
  }));
}

/** A commit's verdict, with the files that kept it from MERGE. */
function describeVerdict({ head, verdict, reasons, coverage }: Review): string {
  const causes = coverage.files
    .filter(({ state, whyNoRules }) => state === 'partial' || state === 'failed' || whyNoRules === 'language')
    .map(({ path, reason }) => `\n    ${path}: ${reason}`);
  return `${head.slice(0, 8)} ${verdict} ${reasons.join(', ')}${causes.join('')}`;
}

/** How many commits got MERGE, and how many of the others each reason applies to. */
function countVerdicts(records: Review[]): Record<string, number> {
  const counts: Record<string, number> = { commits: records.length, MERGE: 0 };
  for (const key of records.flatMap(({ verdict, reasons }): string[] => (verdict === 'MERGE' ? [verdict] : reasons)))
    counts[key] = (counts[key] ?? 0) + 1;
  return counts;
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
const verdicts: typeof table = {};
for (const folder of paths.map((each) => path.resolve(each))) {
  const commits = sourceCommits(folder).slice(0, COMMITS);
  const name = `${path.basename(folder)} ${commits[0]?.id.slice(0, 8)}`;
  const records: Review[] = [];
  for (const { id } of commits) {
    const record = await reviewCommit(folder, id);
    if (verbose || record.verdict !== 'MERGE') console.log(`${name}: ${describeVerdict(record)}`);
    records.push(record);
  }
  verdicts[name] = countVerdicts(records);

  const tools = {
    Sentinel: records.flatMap(remarksOfSentinel),
    ...(semgrep && { Semgrep: await remarksOfSemgrep(folder, commits) }),
  };
  for (const [tool, remarks] of Object.entries(tools)) {
    const row = `${name}, ${tool}`;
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
console.table(verdicts);
