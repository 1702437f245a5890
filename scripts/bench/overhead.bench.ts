import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { modelFinding, startModelServer } from '../../__tests__/support/model-server.js';
import { sourceCommits } from './support/commits.js';

// Times the bundled command, from a cold start with empty caches, against a stand-in model that answers in 2 s.
// The model's own rounds are the stages that must wait for each other: reviewers, verifier and fixer. A call that
// waits for another of its own stage counts as Sentinel's time.

const ROUND_MS = 2000;
const CLI = path.join(process.env.SENTINEL_DIST ?? path.resolve(import.meta.dirname, '../../dist'), 'cli.js');

const { values, positionals: checkouts } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: 'string', default: '10' }, provider: { type: 'string', default: 'compatible' } },
});
if (checkouts.length === 0) {
  console.error('Usage: npm run bench -- overhead CHECKOUT... [--commits N] [--provider NAME]');
  process.exit(2);
}

/** A claim about the first added line that a prompt shows, so that the verifier and the fixer have work. */
function claimIn({ prompt }: { prompt: string }): unknown {
  const added = /^\+(.*\w.*)$/m.exec(prompt);
  const heading = [...prompt.slice(0, added?.index).matchAll(/^### (\S+)/gm)].at(-1);
  return { findings: added && heading ? [modelFinding({ path: heading[1], existingCode: added[1] })] : [] };
}

async function overheadMs(checkout: string, commit: string, script: object): Promise<number> {
  const server = await startModelServer({ ...script, delayMs: ROUND_MS });
  const home = mkdtempSync(path.join(tmpdir(), 'sentinel-bench-'));
  const env = { PATH: process.env.PATH, HOME: home, ...server.env(values.provider) };
  const args = [CLI, 'review', checkout, '--diff', `${commit}^`, '--head', commit, '--format', 'json'];
  const startedAt = performance.now();
  // A blocked change exits with 1.
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env }).catch((ended) => ended);
  const elapsed = performance.now() - startedAt;
  await server.close();
  rmSync(home, { recursive: true });
  const isReviewed = stdout && JSON.parse(stdout).facts.failures.length === 0 && server.callsOf('bug').length > 0;
  if (!isReviewed) throw new Error(`${commit} was not reviewed: ${stderr}`);
  const rounds = ['bug', 'verifier', 'fixer'].filter((role) => server.callsOf(role).length > 0).length;
  return elapsed - rounds * ROUND_MS;
}

const rows = [];
for (const checkout of checkouts) {
  const commits = sourceCommits(checkout).slice(0, Number(values.commits));
  for (const [model, script] of Object.entries({ 'finds nothing': {}, 'makes a claim': { bug: claimIn } })) {
    const times: number[] = [];
    for (const { id } of commits) times.push(Math.round(await overheadMs(checkout, id, script)));
    times.sort((a, b) => a - b);
    rows.push({
      repository: path.basename(checkout),
      model,
      'median ms': times[Math.floor(times.length / 2)],
      'worst ms': times.at(-1),
      'within 1 s': `${times.filter((ms) => ms <= 1000).length} of ${times.length}`,
    });
  }
}
console.table(rows);
