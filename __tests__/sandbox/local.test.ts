import { chmodSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MEBIBYTE } from '../../src/core/limits.js';
import { CAPS } from '../../src/sandbox/caps.js';
import { snapshotOf } from '../support/change.js';
import { tempFolder } from '../support/repo.js';
import { sandboxFor } from '../support/sandbox.js';
import { needsSandbox } from '../support/tools.js';

const snapshot = snapshotOf({ 'a.txt': 'one\n' });
const run = (sandbox, script) => sandbox.run({ script, timeoutSeconds: 120 });

describe('choosing a sandbox', () => {
  test.for([
    ['nothing is set up or asked for', { env: { SENTINEL_SANDBOX: 'auto' } }, /E2B key, or .*local sandbox/, 0],
    ['it is off', { env: { SENTINEL_SANDBOX: 'none' } }, /turned off/, 0],
    [
      'it is off and execution is asked for',
      { env: { SENTINEL_SANDBOX: 'none' }, config: { auto_fix: true } },
      /turned off/,
      1,
    ],
    ['E2B has no key', { env: { SENTINEL_SANDBOX: 'e2b' } }, /set E2B_API_KEY/, 1],
    [
      'the runner may not execute',
      { operator: { allowLocalSandbox: false } },
      /never runs under pull_request_target/,
      1,
    ],
    [
      'bubblewrap is missing',
      { env: { SENTINEL_SANDBOX: 'auto', PATH: tempFolder() }, config: { execute_tests: true } },
      /apt-get install bubblewrap|needs Linux/,
      1,
    ],
  ])('runs nothing when %s', async ([, options, reason, notes]) => {
    const sandbox = sandboxFor(snapshot, options);
    expect(sandbox.notes()).toEqual([]);
    expect(await sandbox.unavailable()).toMatch(reason);
    expect(sandbox.notes()).toHaveLength(notes);
    await expect(run(sandbox, 'true')).rejects.toThrow(reason);
  });

  test('says what to do when bubblewrap may not make namespaces', async (context) => {
    context.skip(process.platform !== 'linux', 'the local sandbox needs Linux');
    const folder = tempFolder({
      bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n',
    });
    chmodSync(path.join(folder, 'bwrap'), 0o755);
    expect(await sandboxFor(snapshot, { env: { PATH: folder } }).unavailable()).toMatch(
      /uid map.*allow user namespaces/,
    );
  });
});

describe('the local sandbox', () => {
  test('shows a toolchain behind a shim, read-only, and nothing else of the home folder', async (context) => {
    needsSandbox(context);
    const prefix = '.versions/node/v1';
    const home = tempFolder({
      '.gitconfig': '[user]',
      '.ssh/key': 'private',
      [`${prefix}/bin/node`]: '#!/bin/sh\necho "$0"\n',
      [`${prefix}/etc/npmrc`]: 'token',
      'shims/node': `#!/bin/sh\nexec "$(dirname "$(dirname "$0")")/${prefix}/bin/node"\n`,
    });
    for (const file of ['shims/node', `${prefix}/bin/node`, `${prefix}/bin`]) chmodSync(path.join(home, file), 0o777);
    const sandbox = sandboxFor(snapshot, { env: { PATH: `${home}/shims:${process.env.PATH}` } });
    const { stdout, stderr } = await run(
      sandbox,
      `node; find ${home} -type f; echo >>${home}/${prefix}/bin/node; ls /etc/gitconfig`,
    );
    expect(stdout).toBe(`${home}/${prefix}/bin/node\n`.repeat(2));
    expect(stderr).toMatch(/Read-only file system\n.*gitconfig.*No such file/);
  });

  test('lets a job change nothing that a later one starts from', async (context) => {
    needsSandbox(context);
    const { stdout } = await run(
      sandboxFor(snapshot),
      'for file in "$SENTINEL_KEPT"/{tree.tar,new} "$SENTINEL_CACHE/new" /new /usr/new; do touch "$file" && echo "$file"; done',
    );
    expect(stdout).toBe('');
  });

  test('shares between reviews only what a job without the reviewed files has built', async (context) => {
    needsSandbox(context);
    const operator = { buildCacheDir: tempFolder() };
    const build = { script: 'echo "built from: $(ls)" >"$SENTINEL_CACHE/note"', timeoutSeconds: 60, setup: 'cache' };
    await sandboxFor(snapshot, { operator }).run(build);
    const script = 'echo spoilt >"$SENTINEL_CACHE/note"; cat "$SENTINEL_CACHE/note"';
    for (const setup of [undefined, 'offline', 'install']) {
      const { stdout } = await sandboxFor(snapshot, { operator }).run({ script, timeoutSeconds: 60, setup });
      expect(stdout).toBe('built from: \n');
    }
  });

  test('ends processes that exceed the memory cap only together', async (context) => {
    needsSandbox(context, 'python3');
    const hold = `python3 -c 'import time; held = b"x" * ${CAPS.memoryBytes / 2 + 32 * MEBIBYTE}; time.sleep(60)'`;
    expect((await run(sandboxFor(snapshot), `${hold} & ${hold}`)).limit).toBe('memory');
  });

  test("borrows the checkout's node_modules, but not through a link", async (context) => {
    needsSandbox(context);
    const root = tempFolder({ 'node_modules/left/index.js': 'module.exports = "found"' });
    const linked = tempFolder();
    symlinkSync(path.join(root, 'node_modules'), path.join(linked, 'node_modules'));
    const script = `node -p 'require("left")'`;
    expect((await run(sandboxFor(snapshot, { root }), script)).stdout).toBe('found\n');
    expect((await run(sandboxFor(snapshot, { root: linked }), script)).stderr).toContain("Cannot find module 'left'");
  });

  test('leaves no folder behind', async (context) => {
    needsSandbox(context);
    const temporary = path.join(tempFolder(), 'tmp');
    mkdirSync(temporary);
    vi.stubEnv('TMPDIR', temporary);
    onTestFinished(() => vi.unstubAllEnvs());
    const sandbox = sandboxFor(snapshot);
    await sandbox.run({
      script: 'cd "$SENTINEL_KEPT"; mkdir d; touch d/f; chmod 500 d',
      timeoutSeconds: 60,
      setup: 'offline',
    });
    expect(readdirSync(temporary)).toHaveLength(1);
    await sandbox.close();
    expect(readdirSync(temporary)).toEqual([]);
  });
});
