import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { SILENT } from '../../src/core/log.js';
import { answer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { inTurn, modelOn, request, serve, withTool } from './setup.js';

const FOUND = { findings: [{ claim: 'It divides by zero.' }] };
const filesIn = (cacheDir) =>
  readdirSync(path.join(cacheDir, 'replies')).map((name) => path.join(cacheDir, 'replies', name));
const lookUpFirst = (call) => (call.toolResults.length === 0 ? answer.toolCall('read', { path: 'a.py' }) : FOUND);

async function runOnce(server, cacheDir, asked = request(), options = {}) {
  const model = await modelOn(server, { operator: { cacheDir }, ...options });
  const result = await model.generate(asked);
  await model.close();
  return { result, answered: model.answered(), ...model.usage() };
}

describe('the cache', () => {
  it('answers a rerun with no call', async () => {
    const [server, cacheDir] = [await serve({ bug: FOUND }), tempFolder()];
    const { result } = await runOnce(server, cacheDir);
    expect(await runOnce(server, cacheDir)).toMatchObject({
      result,
      answered: true,
      calls: 0,
      cacheHits: 1,
      totalTokens: 0,
    });
  });

  it.each([
    ['content', { prompt: 'Other code.' }, {}],
    ['instructions', { instructions: 'You are the bug reviewer. Be strict.' }, {}],
    ['model', {}, { config: { llm_model: 'other' } }],
    ['server', {}, { provider: 'ollama', config: { llm_model: 'default' } }],
    ['policy', {}, { config: { rules: { xss: 'off' } } }],
  ])('misses after a change of %s', async (_, fields, options) => {
    const [server, cacheDir] = [await serve(), tempFolder()];
    await runOnce(server, cacheDir);
    expect(await runOnce(server, cacheDir, request(fields), options)).toMatchObject({ calls: 1, cacheHits: 0 });
  });

  it('holds only while the look-ups give the same answers', async () => {
    const [server, cacheDir] = [await serve({ bug: lookUpFirst }), tempFolder()];
    const callsWith = async (text) =>
      (
        await runOnce(
          server,
          cacheDir,
          withTool(async () => text),
        )
      ).calls;
    expect([await callsWith('old'), await callsWith('old'), await callsWith('new')]).toEqual([2, 0, 2]);
  });

  it.each([
    ['an error', answer.error(401, 'No')],
    ['a refusal for size', answer.error(413, 'Too large')],
    ['prose', answer.text('Fine.')],
    ['a cut-off reply', answer.text('{"findings":[', { cutOff: true })],
  ])('does not hold %s', async (_, bad) => {
    const [server, cacheDir] = [await serve({ bug: bad }), tempFolder()];
    await runOnce(server, cacheDir);
    expect(readdirSync(cacheDir)).toEqual([]);
  });

  it('holds no prompt and no secret', async () => {
    const secret = ['hunter', 'two', '93817'].join('-');
    const script = { bug: inTurn(answer.toolCall('read', { path: secret }), { findings: [secret] }) };
    const [server, cacheDir] = [await serve(script), tempFolder()];
    await runOnce(
      server,
      cacheDir,
      withTool(async () => 'Some code.'),
      { secrets: [secret] },
    );
    expect(readFileSync(filesIn(cacheDir)[0], 'utf8')).not.toMatch(new RegExp(`${secret}|${server.apiKey}|Some code`));
  });

  it('survives runs at the same time, and a damaged entry', async () => {
    const [server, cacheDir] = [await serve({ bug: FOUND }), tempFolder()];
    await Promise.all(Array.from({ length: 5 }, () => runOnce(server, cacheDir)));
    expect(await runOnce(server, cacheDir)).toMatchObject({ calls: 0 });
    writeFileSync(filesIn(cacheDir)[0], '{"version":1,"rep');
    expect(await runOnce(server, cacheDir)).toMatchObject({ calls: 1, result: { value: FOUND.findings } });
  });

  it('drops what was used longest ago when it is full', async () => {
    const cacheDir = tempFolder({
      'replies/old.json': Buffer.alloc(30 << 20),
      'replies/new.json': Buffer.alloc(30 << 20),
    });
    utimesSync(path.join(cacheDir, 'replies/old.json'), 1, 1);
    await runOnce(await serve(), cacheDir);
    const names = filesIn(cacheDir).map((file) => path.basename(file));
    expect(names.sort((a, b) => a.length - b.length)).toEqual(['new.json', expect.stringMatching(/^\w{64}\.json$/)]);
  });

  it('costs one warning when it cannot be written', async () => {
    const warnings = [];
    const log = { ...SILENT, warn: (message) => warnings.push(message) };
    const { result } = await runOnce(await serve(), tempFolder({ replies: 'a file' }), request(), { log });
    expect(result.ok).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('not cached')]);
  });
});

describe('a recording', () => {
  it('replays with no endpoint, at the size that it was made with', async () => {
    const folder = tempFolder();
    const asked = withTool(async () => 'text');
    const recorder = await modelOn(await serve({ bug: lookUpFirst }), {
      provider: 'groq',
      recording: { folder, mode: 'record' },
    });
    const live = await recorder.generate(asked);
    const player = await modelOn(undefined, { recording: { folder, mode: 'offline' } });
    expect(await player.generate(asked)).toEqual(live);
    expect([player.name, player.requestLimit()]).toEqual([recorder.name, 8000]);
    expect((await player.generate(request({ prompt: 'New code.' }))).message).toContain('sentinel eval --record');
  });

  it('replays a failure as it happened', async () => {
    const folder = tempFolder();
    const recorder = await modelOn(await serve({ bug: answer.text('Fine.') }), {
      recording: { folder, mode: 'record' },
    });
    const live = await recorder.generate(request());
    expect(await (await modelOn(undefined, { recording: { folder, mode: 'offline' } })).generate(request())).toEqual(
      live,
    );
  });

  it('that is missing is wrong usage', async () => {
    await expect(modelOn(undefined, { recording: { folder: tempFolder(), mode: 'offline' } })).rejects.toThrow(
      '--record',
    );
  });
});
