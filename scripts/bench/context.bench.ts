import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { answer, startModelServer } from '../../__tests__/support/model-server.js';
import { sourceCommits } from './support/commits.js';
import { median } from './support/timing.js';

// Counts the bytes that the bundled command sends to a model that finds nothing, over each checkout's last source
// commits, then reviews each again. With --peer, the path of open-code-review's `ocr`, it counts that tool's too.

const CLI = path.join(process.env.SENTINEL_DIST ?? path.resolve(import.meta.dirname, '../../dist'), 'cli.js');
const { values, positionals: checkouts } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '10' }, peer: { type: 'string' }, each: { type: 'boolean' } },
});
if (checkouts.length === 0) {
  console.error('Usage: npm run bench -- context CHECKOUT... [--commits N] [--peer OCR] [--each]');
  process.exit(2);
}

interface Sent {
  calls: number;
  bytes: number;
  stdout: string;
}

const server = await startModelServer();

async function measure(script: object, home: string, command: string[], settings: object): Promise<Sent> {
  server.script = script;
  server.calls.length = 0;
  const env = { PATH: process.env.PATH, HOME: home, ...settings };
  // A blocked change exits with 1.
  const { stdout } = await promisify(execFile)(command[0], command.slice(1), { env, timeout: 120_000 }).catch(
    (ended) => ended,
  );
  return { calls: server.calls.length, bytes: server.calls.reduce((sum, { bytes }) => sum + bytes, 0), stdout };
}

/** The peer's reviewer is done when it calls its closing tool. */
function stopAtOnce({ tools }: { tools: string[] }): unknown {
  return tools.includes('task_done') ? answer.toolCall('task_done', { state: 'DONE' }) : answer.text('{}');
}

function measurePeer(checkout: string, commit: string, home: string): Promise<Sent> {
  const command = [values.peer, 'review', '--repo', checkout, '--from', `${commit}^`, '--to', commit];
  return measure({ all: stopAtOnce }, home, command, {
    OCR_NO_UPDATE: '1',
    OCR_LLM_PROTOCOL: 'openai',
    OCR_LLM_URL: `${server.url()}/chat/completions`,
    OCR_LLM_TOKEN: server.apiKey,
    OCR_LLM_MODEL: 'stand-in',
  });
}

async function measureCommit(checkout: string, commit: string) {
  const home = mkdtempSync(path.join(tmpdir(), 'sentinel-bench-'));
  const args = [CLI, 'review', checkout, '--diff', `${commit}^`, '--head', commit, '--format', 'json'];
  const review = (): Promise<Sent> => measure({}, home, [process.execPath, ...args], server.env());
  const [first, again] = [await review(), await review()];
  const peer = values.peer ? await measurePeer(checkout, commit, home) : undefined;
  rmSync(home, { recursive: true });
  const { status, coverage } = JSON.parse(first.stdout);
  if (values.each) console.error(commit.slice(0, 8), status, first.calls, first.bytes, peer?.bytes ?? '');
  return { repository: path.basename(checkout), first, again, peer, ...coverage };
}

function medianKilobytes(bytes: number[]): number {
  return Math.round(median(bytes) / 100) / 10;
}

const results: Awaited<ReturnType<typeof measureCommit>>[] = [];
for (const checkout of checkouts) {
  for (const { id } of sourceCommits(checkout).slice(0, Number(values.commits))) {
    results.push(await measureCommit(checkout, id));
  }
}
const rows = [...checkouts.map((checkout) => path.basename(checkout)), 'all'].map((name) => {
  const own = results.filter(({ repository }) => name === 'all' || repository === name);
  const total = (count: (result: (typeof own)[number]) => number): number =>
    own.reduce((sum, each) => sum + count(each), 0);
  return {
    repository: name,
    'units read': `${total((each) => each.unitsReviewed)} of ${total((each) => each.unitsEligible)}`,
    'median kB': medianKilobytes(own.map(({ first }) => first.bytes)),
    'most kB': Math.round(Math.max(...own.map(({ first }) => first.bytes)) / 1000),
    calls: total(({ first }) => first.calls),
    'calls on a rerun': total(({ again }) => again.calls),
    ...(values.peer && {
      'peer median kB': medianKilobytes(own.map(({ peer }) => peer.bytes)),
      'peer calls': total(({ peer }) => peer.calls),
    }),
  };
});
await server.close();
console.table(rows);
