import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CAPS } from '../../src/sandbox/caps.js';
import { snapshotOf } from '../support/change.js';
import { startE2bServer } from '../support/e2b-server.js';
import { tempFolder } from '../support/repo.js';
import { sandboxFor } from '../support/sandbox.js';
import { needsSandbox } from '../support/tools.js';

const LONG_PATH = `${'deep folder/'.repeat(12)}données.txt`;
const FILES = { 'a.txt': 'one\n', 'b.txt': 'two\n', [LONG_PATH]: 'far\n' };

const run = (sandbox, script, more = {}) => sandbox.run({ script, timeoutSeconds: 60, ...more });

function isRunning(word) {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'latin1').includes(word);
    } catch {
      return false;
    }
  });
}

async function loopbackServer() {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const connect = `exec 3<>/dev/tcp/127.0.0.1/${server.address().port} && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3 && cat <&3`;
  return { requests, connect };
}

describe.for(['local', 'e2b'])('the %s sandbox', (kind) => {
  beforeEach((context) => needsSandbox(context));

  async function open(files = FILES, { env = {}, ...options } = {}) {
    const server = kind === 'e2b' ? await startE2bServer() : undefined;
    onTestFinished(() => server?.close());
    return sandboxFor(snapshotOf(files), { env: { SENTINEL_SANDBOX: kind, ...server?.env, ...env }, ...options });
  }

  test('runs a script at the root of the snapshot, and reports both streams and the exit code', async () => {
    const sandbox = await open();
    expect(await sandbox.unavailable()).toBeUndefined();
    expect(await run(sandbox, `cat a.txt '${LONG_PATH}'; echo "$PWD/a.txt" >&2; exit 3`)).toEqual({
      exitCode: 3,
      stdout: 'one\nfar\n',
      stderr: 'a.txt\n',
      limit: null,
    });
  });

  test('lays files over the copy, and gives the next job a fresh one', async () => {
    const sandbox = await open();
    const files = new Map([
      ['a.txt', Buffer.from('patched\n')],
      ['b.txt', null],
    ]);
    const script =
      'cat a.txt "$SENTINEL_JOB/note"; ls *.txt; touch new.txt ~/left "$TMPDIR/left"; mkdir d; touch d/f; chmod 0 d';
    expect((await run(sandbox, script, { files, helpers: new Map([['note', 'help\n']]) })).stdout).toBe(
      'patched\nhelp\na.txt\n',
    );
    expect((await run(sandbox, 'cat a.txt; ls *.txt; ls -A ~; ls -A "$TMPDIR"')).stdout).toBe('one\na.txt\nb.txt\n');
  });

  test('ends an endless loop, keeps what it printed, and stays usable', async () => {
    const sandbox = await open();
    const looping = await run(sandbox, "trap '' TERM; echo began; while :; do sleep 0.1; done", { timeoutSeconds: 2 });
    expect(looping).toMatchObject({ limit: 'time', stdout: 'began\n' });
    expect((await run(sandbox, 'true')).exitCode).toBe(0);
  });

  test('ends a flood of output', async () => {
    const flood = await run(await open(), 'while :; do yes flood | head -c 1000000; sleep 0.05; done');
    expect(flood.limit).toBe('output');
    expect(flood.stdout.length).toBe(CAPS.outputBytes);
  });

  test('lets no write reach the host', async () => {
    const folder = tempFolder({ 'kept.txt': 'mine' });
    await run(await open(), `mkdir -p ${folder}; echo changed >${folder}/kept.txt; touch ${folder}/new.txt`);
    expect(readdirSync(folder)).toEqual(['kept.txt']);
    expect(readFileSync(path.join(folder, 'kept.txt'), 'utf8')).toBe('mine');
  });

  test("shows nothing of the host's environment, its files or the operator's keys", async () => {
    const [canary, key] = [randomUUID(), randomUUID()];
    vi.stubEnv('SENTINEL_TEST_CANARY', canary);
    onTestFinished(() => vi.unstubAllEnvs());
    const folder = tempFolder({ 'secret.txt': canary });
    const sandbox = await open({ ...FILES, '.env': `GROQ_API_KEY=${key}` }, { env: { GROQ_API_KEY: key } });
    const { stdout } = await run(sandbox, `env; cat /proc/*/environ ${folder}/secret.txt .env a.txt`);
    expect(stdout).toContain('one\n');
    for (const hidden of [canary, key]) expect(stdout).not.toContain(hidden);
  });

  test('has a network for the install alone, and keeps what that installed', async () => {
    const [sandbox, { requests, connect }] = await Promise.all([open(), loopbackServer()]);
    expect((await run(sandbox, connect)).exitCode).not.toBe(0);
    expect((await run(sandbox, connect, { setup: 'offline' })).exitCode).not.toBe(0);
    expect(requests).toEqual([]);
    await run(sandbox, `(${connect}) >installed.txt; echo kept >"$SENTINEL_KEPT/tool"`, { setup: 'install' });
    const later = await run(sandbox, `head -1 installed.txt; cat "$SENTINEL_KEPT/tool"; ${connect}`);
    expect(later.stdout).toBe('HTTP/1.1 200 OK\r\nkept\n');
    expect(requests).toHaveLength(1);
  });

  test('refuses one process more memory than the cap', async (context) => {
    needsSandbox(context, 'python3');
    // Never touched, so it would cost nothing even if it were granted.
    const greedy = await run(
      await open(),
      `python3 -c 'import mmap; mmap.mmap(-1, ${CAPS.memoryBytes + 1}, mmap.MAP_PRIVATE)'`,
    );
    expect(greedy.stderr).toContain('Cannot allocate memory');
  });

  test('holds a job to the cap on processes', async (context) => {
    needsSandbox(context, 'python3');
    const script = `python3 -c 'import threading, time
threading.stack_size(65536)
for _ in range(${CAPS.processes + 100}): threading.Thread(target=time.sleep, args=[9], daemon=True).start()
print("all started")'`;
    const crowded = await run(await open(), script);
    expect(crowded.stdout).toBe('');
    expect(crowded.limit ?? crowded.stderr).toMatch(/^processes$|can't start new thread/);
  });

  test('leaves nothing running after a job, or once the signal aborts', async () => {
    const stop = new AbortController();
    const sandbox = await open(FILES, { signal: stop.signal });
    const [left, stopped] = [randomUUID(), randomUUID()];
    await run(sandbox, `(exec -a ${left} sleep 60) &`);
    await vi.waitFor(() => expect(isRunning(left)).toBe(false), 30_000);
    const job = run(sandbox, `exec -a ${stopped} sleep 60`);
    await vi.waitFor(() => expect(isRunning(stopped)).toBe(true), 30_000);
    stop.abort();
    await expect(job).rejects.toThrow('the run was stopped');
    await vi.waitFor(() => expect(isRunning(stopped)).toBe(false), 30_000);
    expect(await sandbox.unavailable()).toBe('the run was stopped');
  });
});
