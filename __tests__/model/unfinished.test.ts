import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PROVIDERS } from '../../src/core/operator.js';
import { answer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { modelOn, request, serve } from './setup.js';

const NOTHING = '{"findings":[]}';

describe('a reply that the server ended', () => {
  it.each(PROVIDERS)('with its content filter is unfinished on %s, and is not cached', async (provider) => {
    const cacheDir = tempFolder();
    const server = await serve({ bug: answer.text(NOTHING, { finish: 'content_filter' }) });
    const model = await modelOn(server, { provider, operator: { cacheDir } });
    expect(await model.generate(request())).toMatchObject({ cutOff: true });
    expect(readdirSync(cacheDir)).toEqual([]);
  });

  it.each([
    ['error', true],
    ['insufficient_system_resource', true],
    ['model_length', true],
    ['abort', true],
    ['SAFETY', true],
    ['eos', false],
    ['eos_token', false],
    ['STOP', false],
    ['', false],
  ])('with the reason %j is unfinished: %s', async (finish, cutOff) => {
    const model = await modelOn(await serve({ bug: answer.text(NOTHING, { finish }) }));
    expect(await model.generate(request())).toEqual({ ok: true, value: [], cutOff });
  });

  it('before it said anything fails, and names the filter', async () => {
    const model = await modelOn(await serve({ bug: answer.text('', { finish: 'content_filter' }) }));
    expect(await model.generate(request())).toMatchObject({ ok: false, message: expect.stringContaining('filter') });
  });
});
