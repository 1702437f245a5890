import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { readOperator } from '../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { messageOf } from '../../src/core/errors.js';
import { SILENT } from '../../src/core/log.js';
import type { Review } from '../../src/core/review.js';
import { review } from '../../src/review/review.js';
import { openSource } from '../../src/source/open.js';
import { gitText, sourceCommits } from './support/commits.js';
import { CHANGE, judgeSheet, type LabelledChange, scoreOf } from './support/judging.js';
import { type MeteredCall, ROLES, startMeter } from './support/meter.js';

// Reviews real changes with a model, all at once, and counts what it costs. OUT gets a folder for each change.

const USAGE = `Usage: npm run bench -- reviewers run OUT SET.json CHECKOUTS [--only 1,2,4] [OPTIONS]
       npm run bench -- reviewers clean OUT CHECKOUT... [--each 2] [OPTIONS]
       npm run bench -- reviewers score OUT
Options: --url ADDRESS  a Chat Completions address, in which {role} and {case} are filled in; without it nothing is found
         --no-fixes     ask for no fixes`;
/** A person or an agent may be answering by hand. */
const TIMEOUT_SECONDS = 7200;
/** A commit counts as clean once this many later source commits have left its files alone. */
const QUIET_COMMITS = 20;

interface Case {
  number: number;
  folder: string;
  change: LabelledChange;
}

type Row = Record<string, number>;

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string' },
    only: { type: 'string' },
    each: { type: 'string', default: '2' },
    'no-fixes': { type: 'boolean' },
  },
});
const [verb, out = fail(USAGE), ...paths] = positionals;
const readJson = <Value>(...parts: string[]): Value => JSON.parse(readFileSync(path.resolve(...parts), 'utf8'));

function casesOfSet(file: string, checkouts: string): Case[] {
  const only = values.only?.split(',').map(Number);
  return z
    .array(CHANGE)
    .parse(readJson(file))
    .map((change, index) => ({
      number: index + 1,
      change,
      folder: path.resolve(checkouts, path.basename(change.repo)),
    }))
    .filter(({ number }) => only?.includes(number) ?? true);
}

/** The newest source commits of each checkout that nobody has had to follow up. */
function cleanCases(folders: string[]): Case[] {
  const cases = folders.flatMap((folder) => {
    const commits = sourceCommits(folder, 300);
    const isQuiet = (index: number): boolean => {
      const later = commits.slice(index - QUIET_COMMITS, index).flatMap(({ files }) => files.map((file) => file.path));
      return !commits[index]?.files.some((file) => later.includes(file.path));
    };
    return commits
      .filter((_, index) => index >= QUIET_COMMITS && isQuiet(index))
      .slice(0, Number(values.each))
      .map(({ id }) => {
        const base = gitText(folder, 'rev-parse', `${id}^`).trim();
        return { folder: path.resolve(folder), change: { repo: path.basename(folder), base, head: id, faults: [] } };
      });
  });
  return cases.map((each, index) => ({ number: index + 1, ...each }));
}

async function reviewCase({ number, folder, change }: Case): Promise<void> {
  const { url } = values;
  const meter = await startMeter(
    url ? (role) => url.replaceAll('{role}', role).replaceAll('{case}', String(number)) : undefined,
  );
  const source = await openSource({ folder, base: change.base, head: change.head });
  try {
    const { SENTINEL_LLM_MODEL, SENTINEL_LLM_API_KEY } = process.env;
    const operator = readOperator({ SENTINEL_LLM_BASE_URL: meter.url, SENTINEL_LLM_MODEL, SENTINEL_LLM_API_KEY });
    const record = await review({
      source,
      config: {
        ...DEFAULT_CONFIG,
        propose_fixes: !values['no-fixes'],
        run_timeout_seconds: TIMEOUT_SECONDS,
        llm_timeout_seconds: TIMEOUT_SECONDS,
        verify_timeout_seconds: TIMEOUT_SECONDS,
      },
      operator: { ...operator, cacheDir: null, sandbox: 'none' },
      log: SILENT,
    });
    const home = path.join(out, String(number));
    mkdirSync(home, { recursive: true });
    for (const [name, value] of Object.entries({ change, record, requests: meter.calls }))
      writeFileSync(path.join(home, `${name}.json`), JSON.stringify(value, null, 2));
    if (record.findings.length > 0) writeFileSync(path.join(home, 'judge.md'), judgeSheet(change, folder, record));
    console.error(`${number} ${change.repo} ${change.head.slice(0, 8)}: ${record.status}`);
  } finally {
    meter.close();
    await source.close();
  }
}

function costOf(home: string): Row {
  const calls = readJson<MeteredCall[]>(home, 'requests.json');
  const { status, verdict } = readJson<Review>(home, 'record.json');
  const tokensOf = (some: MeteredCall[]): number => some.reduce((sum, { tokens }) => sum + tokens, 0);
  return {
    partial: Number(status !== 'complete'),
    blocked: Number(verdict === 'REQUEST_CHANGES'),
    calls: calls.length,
    tokens: tokensOf(calls),
    ...Object.fromEntries(ROLES.map((role) => [role, tokensOf(calls.filter((call) => call.role === role))])),
  };
}

function callsOf(home: string): Row {
  const calls = readJson<MeteredCall[]>(home, 'requests.json');
  return Object.fromEntries(ROLES.map((role) => [role, calls.filter((call) => call.role === role).length]));
}

function qualityOf(home: string): Row {
  const record = readJson<Review>(home, 'record.json');
  try {
    const verdicts = record.findings.length > 0 ? readJson(home, 'verdicts.json') : { findings: [] };
    return { ...scoreOf(readJson(home, 'change.json'), record, verdicts) };
  } catch (error) {
    return fail(`Judge ${path.join(home, 'judge.md')} first: ${messageOf(error)}`);
  }
}

/** Every third change is held out from the work on the prompts, and is totalled apart. */
function printTable(title: string, rowOf: (home: string) => Row): void {
  const numbers = readdirSync(out)
    .filter((name) => existsSync(path.join(out, name, 'record.json')))
    .map(Number);
  const rows = new Map(numbers.map((number) => [number, rowOf(path.join(out, String(number)))]));
  const total = (some: number[]): Row => {
    const sum: Row = {};
    for (const [key, value] of some.flatMap((number) => Object.entries(rows.get(number) ?? {})))
      sum[key] = (sum[key] ?? 0) + value;
    return sum;
  };
  console.log(title);
  console.table({
    ...Object.fromEntries(rows),
    'every third': total(numbers.filter((number) => number % 3 === 0)),
    'the others': total(numbers.filter((number) => number % 3 !== 0)),
    all: total(numbers),
  });
}

if (verb === 'run' || verb === 'clean') {
  const [file = fail(USAGE), checkouts] = paths;
  if (existsSync(out) && readdirSync(out).length > 0) fail(`${out} holds an earlier run: name an empty folder.`);
  const cases = verb === 'run' ? casesOfSet(file, checkouts ?? fail(USAGE)) : cleanCases(paths);
  const missing = cases.find(({ folder }) => !existsSync(folder));
  if (missing) fail(`Clone ${missing.change.repo} to ${missing.folder} first.`);
  mkdirSync(out, { recursive: true });
  const results = await Promise.allSettled(cases.map(reviewCase));
  for (const [index, result] of results.entries()) {
    if (result.status === 'fulfilled') continue;
    console.error(`${cases[index]?.number} was not reviewed, and is in no total: ${messageOf(result.reason)}`);
    process.exitCode = 1;
  }
} else if (verb !== 'score') fail(USAGE);
printTable('Calls', callsOf);
printTable('Input tokens (request bytes over four)', costOf);
if (verb === 'score') printTable('As judged', qualityOf);
