import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { runNode } from '../support/bundle.js';
import { snapshotOf } from '../support/change.js';
import { startE2bServer } from '../support/e2b-server.js';
import { sandboxFor } from '../support/sandbox.js';
import { needsSandbox } from '../support/tools.js';

const job = { script: 'true', timeoutSeconds: 60 };

beforeEach((context) => needsSandbox(context));

async function open({ fail = undefined, env = {}, ...options } = {}) {
  const server = await startE2bServer({ fail });
  onTestFinished(() => server.close());
  const sandbox = sandboxFor(snapshotOf({ 'a.txt': 'one' }), {
    env: { SENTINEL_SANDBOX: 'auto', ...server.env, ...env },
    ...options,
  });
  return { sandbox, created: server.sandboxes };
}

test('a key is enough: one sandbox, made on first use, offline, with one upload of the snapshot', async () => {
  const { sandbox, created } = await open({
    env: { E2B_TEMPLATE: 'sentinel' },
    config: { run_timeout_seconds: 86_400 },
  });
  expect(created).toEqual([]);
  await Promise.all([sandbox.run(job), sandbox.run(job)]);
  await sandbox.close();
  expect(created).toMatchObject([
    { killed: true, options: { templateID: 'sentinel', allow_internet_access: false, timeout: 3600 } },
  ]);
  expect(created[0].options.envVars).toBeUndefined();
  expect(created[0].uploads.filter((name) => name.endsWith('tree.tar'))).toHaveLength(1);
});

test('--sandbox local wins over a key', async () => {
  const { sandbox, created } = await open({ env: { SENTINEL_SANDBOX: 'local' } });
  expect((await sandbox.run(job)).exitCode).toBe(0);
  expect(created).toEqual([]);
});

test.for([
  [{ E2B_API_KEY: `e2b_${'1'.repeat(40)}` }, /check E2B_API_KEY/],
  [{ E2B_TEMPLATE: 'misspelt' }, /template "misspelt"/],
])('a refusal names its cause, and nothing runs elsewhere', async ([env, reason]) => {
  const { sandbox } = await open({ env });
  expect(await sandbox.unavailable()).toMatch(reason);
  expect(sandbox.notes()).toEqual([expect.stringMatching(reason)]);
  await expect(sandbox.run(job)).rejects.toThrow(reason);
});

test.for(['/files', '/process.Process/Start'])('it is killed after %s fails', async (route) => {
  const { sandbox, created } = await open({ fail: ({ url }) => url.startsWith(route) && 500 });
  await expect(sandbox.run(job)).rejects.toThrow();
  await sandbox.close();
  expect(created).toMatchObject([{ killed: true }]);
});

test('it is killed when the signal aborts while it is being made', async () => {
  const stop = new AbortController();
  const { sandbox, created } = await open({ signal: stop.signal, fail: () => stop.abort() });
  expect(await sandbox.unavailable()).toBe('the run was stopped');
  await sandbox.close();
  expect(created).toMatchObject([{ killed: true }]);
});

test('nothing more runs if the network cannot be turned off after the install', async () => {
  let switches = 0;
  const { sandbox, created } = await open({ fail: ({ method }) => method === 'PUT' && ++switches > 1 && 400 });
  await expect(sandbox.run({ ...job, setup: 'install' })).rejects.toThrow();
  await expect(sandbox.run(job)).rejects.toThrow('network is off again');
  expect(created[0].commands).toEqual([{ online: true }]);
});

test('the template adds the other toolchains to Go, and is built only with a key', async () => {
  const root = path.resolve(import.meta.dirname, '../..');
  const script = (...args) =>
    runNode('node_modules/tsx/dist/cli.mjs', ['scripts/e2b-template.ts', ...args], { cwd: root });
  expect((await script('--print')).stdout).toMatch(/^FROM golang:.*nodejs.*python3-pytest.*jdk.*maven.*typescript/s);
  expect(await script()).toMatchObject({ code: 2, stderr: expect.stringContaining('Set E2B_API_KEY') });
});
