import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '../../src/core/collections.js';
import { gitText, mainFamily, type SourceCommit, sourceCommits } from './support/commits.js';
import { writeTemporary } from './support/comparison.js';
import { commitAll, repositoryOfChange } from './support/repository.js';
import { semgrepCommand } from './support/semgrep.js';
import { median, type SentinelTiming, type Timing, timeCommand, timeSentinel } from './support/timing.js';

const USAGE = `Usage: npm run bench -- speed ROW CHECKOUT... [--semgrep-rules CHECKOUT] [--commits N] [--stop-at TIMES] [--runs N]
  commits   the last N source commits of each checkout (default 5), beside Semgrep's diff scan and a one-line review
  ten       the last N commits of ten source files, beside the same files alone in an empty repository
  scan      every file, beside a tenth of them and beside Semgrep
--stop-at stops Semgrep once it has taken that many times as long as Sentinel; its time is then a lower bound.
--runs takes the median of that many runs of Sentinel for each commit (default 3).`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'semgrep-rules': { type: 'string' },
    commits: { type: 'string', default: '5' },
    'stop-at': { type: 'string' },
    runs: { type: 'string', default: '3' },
  },
});
const runs = Number(values.runs);
const rounded = (value: number): number => Number(value.toPrecision(3));
const trackedIn = (folder: string): string[] => gitText(folder, 'ls-files', '-z').split('\0').filter(Boolean);

/** With its own defaults, on every core, and with the rules of the checkout's main language. */
async function timeSemgrep(folder: string, args: string[], ours: number): Promise<Timing | undefined> {
  const { 'semgrep-rules': rules, 'stop-at': times } = values;
  if (!rules) return undefined;
  const command = semgrepCommand([mainFamily(trackedIn(folder))], { rules });
  return timeCommand([...command, ...args, '.'], folder, times ? Number(times) * ours : undefined);
}

function beside(theirs: Timing | undefined, ours: number): object {
  if (!theirs) return {};
  const shown = (value: number): string | number => (theirs.wasStopped ? `over ${rounded(value)}` : rounded(value));
  return { 'Semgrep s': shown(theirs.seconds), 'times faster': shown(theirs.seconds / ours) };
}

/** The checkout is only read: commits are checked out in a clone. */
function cloneOf(checkout: string): string {
  const clone = writeTemporary([]);
  gitText(clone, 'clone', '-q', '--shared', '--no-checkout', checkout, '.');
  return clone;
}

interface CommitTiming extends SentinelTiming {
  repository: string;
  name: string;
  files: number;
  theirs: Timing | undefined;
}

function printShortfalls(name: string, { shortfalls }: SentinelTiming): void {
  for (const reason of shortfalls) console.log(`${name} is partial: ${reason}`);
}

function commitRow({ files, seconds, megabytes, shortfalls, theirs }: CommitTiming, oneLine: number): object {
  const ours = { files, 'Sentinel s': rounded(seconds), 'one-line reviews': rounded(seconds / oneLine), MB: megabytes };
  return { ...ours, partial: shortfalls.length > 0, ...beside(theirs, seconds) };
}

/** A ratio that rests on a stopped run of Semgrep is a lower bound. */
function summaryRow(commits: CommitTiming[], oneLine: number): object {
  const seconds = commits.map((commit) => commit.seconds);
  const ratios = commits.flatMap(({ theirs, seconds }) => (theirs ? theirs.seconds / seconds : []));
  const stopped = commits.flatMap(({ theirs, seconds }) => (theirs?.wasStopped ? theirs.seconds / seconds : []));
  const sorted = ratios.toSorted((a, b) => a - b);
  const shown = (value: number, rank: number): string | number =>
    stopped.some((each) => each <= (sorted[rank] ?? 0)) ? `over ${rounded(value)}` : rounded(value);
  return {
    commits: commits.length,
    'median s': rounded(median(seconds)),
    'worst s': rounded(Math.max(...seconds)),
    'median one-line reviews': rounded(median(seconds) / oneLine),
    'worst one-line reviews': rounded(Math.max(...seconds) / oneLine),
    'most MB': Math.max(...commits.map(({ megabytes }) => megabytes)),
    partial: commits.filter(({ shortfalls }) => shortfalls.length > 0).length,
    ...(ratios.length > 0 && {
      'median times faster': shown(median(ratios), ratios.length >> 1),
      'least times faster': shown(Math.min(...ratios), 0),
    }),
  };
}

async function timeCommits(checkouts: string[]): Promise<void> {
  const tiny = repositoryOfChange([['app.py', 'limit = 1\n']], [['app.py', 'limit = 2\n']]);
  const [commits, oneLineTimes]: [CommitTiming[], number[]] = [[], []];
  for (const checkout of checkouts) {
    const [clone, repository] = [cloneOf(checkout), path.basename(checkout)];
    for (const { id, files } of sourceCommits(checkout).slice(0, Number(values.commits))) {
      gitText(clone, 'checkout', '-q', '--detach', id);
      // Timed beside every commit, so that both meet the same load.
      oneLineTimes.push((await timeSentinel(tiny, ['--diff', 'HEAD^'], 1)).seconds);
      const ours = await timeSentinel(clone, ['--diff', 'HEAD^'], runs);
      const theirs = await timeSemgrep(clone, ['--baseline-commit', 'HEAD^'], ours.seconds);
      const name = `${repository} ${id.slice(0, 8)}`;
      commits.push({ ...ours, repository, name, files: files.length, theirs });
      console.error(`${name}: ${rounded(ours.seconds)} s`);
    }
  }
  const oneLine = median(oneLineTimes);
  console.table(Object.fromEntries(commits.map((commit) => [commit.name, commitRow(commit, oneLine)])));
  for (const commit of commits) printShortfalls(commit.name, commit);
  console.log(`A one-line review takes ${rounded(oneLine)} s, the median of ${oneLineTimes.length} runs.`);
  const groups = [...groupBy(commits, ({ repository }) => repository), ['all', commits] as const];
  console.table(Object.fromEntries(groups.map(([name, group]) => [name, summaryRow(group, oneLine)])));
}

/** A repository with two commits, which hold both sides of a commit's source files and nothing else. */
function aloneIn(checkout: string, { id, files }: SourceCommit): string {
  return repositoryOfChange(
    files.flatMap(({ oldPath }): [string, string][] =>
      oldPath ? [[oldPath, gitText(checkout, 'show', `${id}^:${oldPath}`)]] : [],
    ),
    files.map(({ path }): [string, string] => [path, gitText(checkout, 'show', `${id}:${path}`)]),
  );
}

async function timeTenFiles([checkout = '']: string[]): Promise<void> {
  const table: Record<string, object> = {};
  const clone = cloneOf(checkout);
  const commits = sourceCommits(checkout).filter(({ files }) => files.length === 10);
  for (const commit of commits.slice(0, Number(values.commits))) {
    gitText(clone, 'checkout', '-q', '--detach', commit.id);
    const within = await timeSentinel(clone, ['--diff', 'HEAD^'], runs);
    const alone = await timeSentinel(aloneIn(checkout, commit), ['--diff', 'HEAD^'], runs);
    printShortfalls(commit.id.slice(0, 8), within);
    table[commit.id.slice(0, 8)] = {
      'in the repository s': rounded(within.seconds),
      'alone s': rounded(alone.seconds),
      ratio: rounded(within.seconds / alone.seconds),
      MB: within.megabytes,
    };
  }
  console.table(table);
}

function tenthOf(checkout: string): string {
  const folder = writeTemporary([]);
  for (const file of trackedIn(checkout).filter((_, index) => index % 10 === 0)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    copyFileSync(path.join(checkout, file), path.join(folder, file));
  }
  commitAll(folder);
  return folder;
}

async function timeScan([checkout = '']: string[]): Promise<void> {
  const table: Record<string, object> = {};
  for (const [name, folder] of Object.entries({ 'every tenth file': tenthOf(checkout), all: checkout })) {
    const files = trackedIn(folder);
    const bytes = files.reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0);
    const ours = await timeSentinel(folder, [], 1);
    printShortfalls(name, ours);
    const { seconds, megabytes } = ours;
    const theirs = folder === checkout ? await timeSemgrep(folder, [], seconds) : undefined;
    const size = { files: files.length, 'source MB': rounded(bytes / 1e6) };
    table[name] = { ...size, 'Sentinel s': rounded(seconds), MB: megabytes, ...beside(theirs, seconds) };
  }
  console.table(table);
}

const [row = '', ...checkouts] = positionals;
const time = new Map(Object.entries({ commits: timeCommits, ten: timeTenFiles, scan: timeScan })).get(row);
if (time && checkouts.length > 0 && Number.isInteger(runs) && runs > 0) {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  await time(checkouts.map((checkout) => path.resolve(checkout)));
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
