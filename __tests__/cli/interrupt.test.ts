import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { answer, startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { writeZip } from '../support/zip.js';
import { APP, faultyBranch, IS_WINDOWS, PING, read, userIn } from './support.js';

const PATIENTLY = { timeout: 120_000 };

// On Windows, one process cannot send another a Ctrl-C.
describe.skipIf(IS_WINDOWS)('an interrupted review', () => {
  it.each([
    ['SIGINT', 130, () => writeZip([{ name: 'app.py', text: APP + PING }])],
    ['SIGTERM', 143, () => pathToFileURL(faultyBranch().root).href],
  ])('ends its model calls on %s, exits %i, and leaves nothing behind', async (signal, exitCode, target) => {
    const [model, temp] = [await startModelServer({ all: answer.never() }), tempFolder()];
    const record = path.join(tempFolder(), 'review.json');
    writeFileSync(record, 'an earlier record');
    const user = userIn(tempFolder(), { ...model.env(), TMPDIR: temp });
    const running = user.run(['review', target(), '--json-output', record]);
    await expect.poll(() => model.calls.length, PATIENTLY).toBeGreaterThan(0);
    expect(readdirSync(temp)).not.toEqual([]);

    running.child.kill(signal);
    expect(await running).toMatchObject({ code: exitCode, stdout: '', stderr: '' });
    expect([readdirSync(temp), read(record), existsSync(user.historyFolder)]).toEqual([[], 'an earlier record', false]);
  });

  it('ends a clone that hangs', async () => {
    const [server, temp] = [createServer(), tempFolder()];
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/shop.git`;
    const running = userIn(tempFolder(), { TMPDIR: temp }).run(['review', url]);
    const [request] = await once(server, 'request');
    running.child.kill('SIGINT');
    expect(await running).toMatchObject({ code: 130, stdout: '' });
    expect(readdirSync(temp)).toEqual([]);
    request.socket.destroy();
  });
});
