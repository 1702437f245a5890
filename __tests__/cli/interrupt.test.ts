import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { answer, startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { needsSandbox } from '../support/tools.js';
import { writeZip } from '../support/zip.js';
import { APP, faultyBranch, IS_WINDOWS, PING, read, userIn } from './support.js';

const PATIENTLY = { timeout: 120_000 };

function commandLineOf(pid) {
  try {
    return read('/proc', pid, 'cmdline');
  } catch {
    return 'ended meanwhile';
  }
}

// On Windows, one process cannot send another a Ctrl-C.
describe.skipIf(IS_WINDOWS)('an interrupted review', () => {
  it.each([
    ['SIGINT', 130, () => writeZip([{ name: 'app.py', text: APP + PING }])],
    ['SIGTERM', 143, () => pathToFileURL(faultyBranch().root).href],
  ])('ends its model calls on %s, exits %i, and leaves nothing behind', async (signal, exitCode, target) => {
    const [model, temp] = [await startModelServer({ all: answer.never() }), tempFolder()];
    const record = path.join(tempFolder(), 'review.json');
    writeFileSync(record, 'an earlier record');
    const user = userIn(tempFolder(), { ...model.env(), TMPDIR: temp }, { bundled: true });
    const running = user.run(['review', target(), '--json-output', record]);
    await expect.poll(() => model.calls.length, PATIENTLY).toBeGreaterThan(0);
    expect(readdirSync(temp)).not.toEqual([]);

    running.child.kill(signal);
    expect(await running).toMatchObject({ code: exitCode, stdout: '', stderr: '' });
    expect([readdirSync(temp), read(record), existsSync(user.historyFolder)]).toEqual([[], 'an earlier record', false]);
  });

  it('ends the tests in its sandbox', async (context) => {
    needsSandbox(context);
    // A duration of its own tells this test's process from any other.
    const duration = `300.${process.pid}`;
    const isRunning = () =>
      readdirSync('/proc')
        .filter((name) => /^\d+$/.test(name))
        .some((pid) => commandLineOf(pid) === `sleep\0${duration}\0`);
    const [repo, temp] = [faultyBranch({ '.sentinel.yml': `test_command: sleep ${duration}` }), tempFolder()];
    const flags = ['--diff', 'main', '--sandbox', 'local', '--execute-tests'];
    const running = userIn(repo.root, { TMPDIR: temp }, { bundled: true }).run(['review', ...flags]);
    await expect.poll(isRunning, PATIENTLY).toBe(true);
    running.child.kill('SIGINT');
    expect(await running).toMatchObject({ code: 130, stdout: '' });
    await expect.poll(isRunning, PATIENTLY).toBe(false);
    expect(readdirSync(temp)).toEqual([]);
  });
});
