import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Review } from '../../../src/core/review.js';
import { writeTemporary } from './comparison.js';

export interface Timing {
  seconds: number;
  /** Whether it was stopped at its deadline, so that `seconds` is a lower bound. */
  wasStopped: boolean;
  output: string;
}

export interface SentinelTiming {
  seconds: number;
  megabytes: number;
  /** Why a run was not complete; empty if all were. */
  shortfalls: string[];
}

const DIST = process.env.SENTINEL_DIST ?? path.resolve(import.meta.dirname, '../../../dist');
const REPORT_PEAK = `if (require('node:worker_threads').isMainThread) process.on('exit', () =>
  require('node:fs').writeFileSync(__dirname + '/peak', String(process.resourceUsage().maxRSS)));`;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The wall-clock time of a cold run: a new process with an empty home folder. */
export async function timeCommand([command = '', ...args]: string[], cwd: string, deadline?: number): Promise<Timing> {
  const env = { PATH: process.env.PATH, HOME: writeTemporary([]) };
  const start = performance.now();
  // A group of its own, so that stopping it stops its children too.
  const child = spawn(command, args, { cwd, env, detached: deadline !== undefined, stdio: ['ignore', 'pipe', 'pipe'] });
  const timer = deadline && setTimeout(() => child.pid && process.kill(-child.pid, 'SIGKILL'), deadline * 1000);
  const [[code], output, complaint] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  const seconds = (performance.now() - start) / 1000;
  clearTimeout(timer);
  const wasStopped = deadline !== undefined && seconds >= deadline;
  if (!wasStopped && code !== 0 && code !== 1) throw new Error(`${command} failed with ${code}: ${complaint}`);
  return { seconds, wasStopped, output };
}

function shortfallsOf({ status, coverage, facts }: Review): string[] {
  if (status === 'complete') return [];
  const files = coverage.files.filter(({ state }) => state === 'partial' || state === 'failed');
  const reasons = [
    ...facts.failures.map(({ stage, message }) => `${stage}: ${message}`),
    ...files.map(({ path, reason }) => `${path}: ${reason}`),
  ];
  return reasons.length > 0 ? reasons : [`${status}: ${coverage.unitsReviewed} of ${coverage.unitsEligible} units`];
}

/** Times the bundled command with rules only: the median of `runs`, and the highest peak of resident memory. */
export async function timeSentinel(cwd: string, args: string[], runs: number): Promise<SentinelTiming> {
  const probe = writeTemporary([['peak.cjs', REPORT_PEAK]]);
  const node = [process.execPath, '--require', path.join(probe, 'peak.cjs')];
  const command = [...node, path.join(DIST, 'cli.js'), 'review', '--no-llm', '--format', 'json', ...args];
  const times: number[] = [];
  const shortfalls = new Set<string>();
  let megabytes = 0;
  while (times.length < runs) {
    const { seconds, output } = await timeCommand(command, cwd);
    for (const reason of shortfallsOf(JSON.parse(output))) shortfalls.add(reason);
    times.push(seconds);
    megabytes = Math.max(megabytes, Math.round(Number(readFileSync(path.join(probe, 'peak'), 'utf8')) / 1000));
  }
  return { seconds: median(times), megabytes, shortfalls: [...shortfalls] };
}
