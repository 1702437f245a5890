import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { PROVIDERS } from '../../src/core/operator.js';
import { createEmbedder } from '../../src/model/embeddings.js';
import { addressOf, protocolOf } from '../../src/model/providers/index.js';
import { RESPONSES } from '../../src/model/providers/responses.js';
import { answer } from '../support/model-server.js';
import { inTurn, modelOn, request, serve, withTool } from './setup.js';

const FOUND = { findings: [{ claim: 'It divides by zero.', fix: null }] };
const DEFAULT_MODELS = {
  groq: 'openai/gpt-oss-120b',
  openai: 'gpt-5.4-mini',
  ollama: 'qwen2.5:7b',
  azure: 'gpt-5.4-mini',
  compatible: 'default',
};

describe.each(Object.keys(DEFAULT_MODELS))('%s', (provider) => {
  it('asks its default model for strict structured output', async () => {
    const server = await serve({ bug: FOUND });
    const model = await modelOn(server, { provider });
    expect(await model.generate(request())).toEqual({ ok: true, value: FOUND.findings, cutOff: false });
    const [call] = server.calls;
    expect(call.format).toMatchObject({ type: 'json_schema', strict: true });
    const responds = ['openai', 'azure'].includes(provider);
    expect(call.api).toBe(responds ? 'responses' : 'chat');
    expect(call.body.store).toBe(responds ? false : undefined);
    expect(call.body.model).toBe(DEFAULT_MODELS[provider]);
    expect(model.usage()).toMatchObject({ model: DEFAULT_MODELS[provider], calls: 1, inputTokens: call.inputTokens });
  });

  it('steps down to plain JSON when the schema mode is refused, and stays there', async () => {
    const refusal = answer.error(400, 'This model does not support response format `json_schema`.');
    const server = await serve({ bug: (call) => (call.format?.type === 'json_schema' ? refusal : FOUND) });
    const model = await modelOn(server, { provider });
    expect(await model.generate(request())).toMatchObject({ value: FOUND.findings });
    await model.generate(request());
    expect(server.calls.map((call) => call.format.type)).toEqual(['json_schema', 'json_object', 'json_object']);
    expect(server.calls[1].instructions).toContain('"findings"');
  });
});

describe.each(PROVIDERS)('%s', (provider) => {
  it('runs a look-up, and returns its result marked as data', async () => {
    const server = await serve({ bug: inTurn(answer.toolCall('read', { path: 'a.py' }), FOUND) });
    const model = await modelOn(server, { provider });
    expect(await model.generate(withTool(async ({ path }) => `text of ${path}`))).toMatchObject({
      value: FOUND.findings,
    });
    expect(server.calls.map((call) => call.status)).toEqual([200, 200]);
    expect(server.calls[1].toolResults).toEqual([expect.stringMatching(/^<(data-\w+)>\ntext of a\.py\n<\/\1>$/)]);
  });

  it('takes the tools away for the last step', async () => {
    const lookUp = answer.toolCall('read', { path: 'a.py' });
    const server = await serve({ bug: (call) => (call.tools.includes('read') ? lookUp : FOUND) });
    const model = await modelOn(server, { provider });
    expect(await model.generate(withTool(async () => 'text'))).toMatchObject({ value: FOUND.findings });
    expect(server.calls).toHaveLength(4);
  });

  it('takes plain JSON text as the answer to a request with tools', async () => {
    const server = await serve({ bug: answer.text(JSON.stringify(FOUND)) });
    const model = await modelOn(server, { provider });
    expect(await model.generate(withTool(async () => ''))).toMatchObject({ value: FOUND.findings });
    expect(server.calls).toHaveLength(1);
  });

  it('notices a reply that ran out of tokens', async () => {
    const text = '{"findings":[{"claim":"Whole.","fix":null},{"claim":"Hal';
    const model = await modelOn(await serve({ bug: answer.text(text, { cutOff: true }) }), { provider });
    expect(await model.generate(request())).toEqual({
      ok: true,
      value: [{ claim: 'Whole.', fix: null }],
      cutOff: true,
    });
  });
});

describe('an address', () => {
  it.each(['', '/', '/chat/completions'])(
    "other than OpenAI's own, ending in %j, gets Chat Completions",
    async (end) => {
      const server = await serve();
      const endpoint = { ...server.endpoint('openai'), baseUrl: server.url('openai') + end };
      expect(await (await modelOn(server, { endpoint })).generate(request())).toMatchObject({ ok: true });
      expect(server.calls.map((call) => call.api)).toEqual(['chat']);
    },
  );

  it('with a password is wrong usage, and is not repeated', async () => {
    const server = await serve();
    const endpoint = { provider: 'compatible', baseUrl: server.url().replace('//', '//me:swordfish@') };
    await expect(modelOn(server, { endpoint })).rejects.toThrow(/^(?!.*swordfish).*SENTINEL_LLM_API_KEY/);
  });

  it("that is left out means the provider's own", () => {
    expect(protocolOf({ provider: 'openai' })).toBe(RESPONSES);
    expect(addressOf({ provider: 'groq' }).base).toBe('https://api.groq.com/openai/v1');
    expect(addressOf({ provider: 'ollama' }).base).toBe('http://localhost:11434/v1');
  });
});

describe('a server with fewer features', () => {
  it('is sent optional fields as nullable, and a reply without them is used', async () => {
    const server = await serve({ bug: { findings: [{ claim: 'A' }] } });
    const item = z.object({ claim: z.string(), kind: z.enum(['a']).optional(), note: z.string().nullish() });
    const schema = z.object({ findings: z.array(item), summary: z.string().default('') });
    expect(await (await modelOn(server)).generate(request({ schema }))).toMatchObject({ value: [{ claim: 'A' }] });
    expect(server.calls.map((call) => call.status)).toEqual([200]);
    expect(server.calls[0].format.schema.properties.findings.items.properties.kind).toEqual({
      anyOf: [{ type: 'string', enum: ['a'] }, { type: 'null' }],
    });
  });

  it.each([
    [400, 'registry.ollama.ai/library/gemma3 does not support tools'],
    [500, 'tools param requires --jinja flag'],
    [400, 'Bad request'],
  ])('works without tools after %i "%s"', async (status, message) => {
    const server = await serve({ bug: (call) => (call.tools.length > 0 ? answer.error(status, message) : FOUND) });
    expect(await (await modelOn(server)).generate(withTool(async () => ''))).toMatchObject({ value: FOUND.findings });
    expect(server.calls.map((call) => call.format.type)).toEqual(['json_schema', 'json_schema']);
  });

  it('works with no response format and no temperature', async () => {
    const server = await serve({
      bug: ({ format, body }) => {
        if ('temperature' in body) return answer.error(400, "Unsupported parameter: 'temperature'");
        return format ? answer.error(400, 'response_format is not supported') : FOUND;
      },
    });
    expect(await (await modelOn(server)).generate(request())).toMatchObject({ value: FOUND.findings });
  });

  it.each([undefined, null, {}, 'none', { prompt_tokens: 0 }, { prompt_tokens: '7' }, { prompt_tokens: -1 }])(
    'may report its usage as %j',
    async (usage) => {
      const model = await modelOn(await serve({ bug: answer.text('{"findings":[]}', { usage }) }));
      expect(await model.generate(request())).toMatchObject({ ok: true });
      expect(model.usage().inputTokens).toBeGreaterThan(0);
    },
  );

  it("is never sent another provider's key", async () => {
    vi.stubEnv('OPENAI_API_KEY', 'meant-for-openai');
    onTestFinished(() => vi.unstubAllEnvs());
    const server = await serve();
    await (await modelOn(server, { endpoint: { provider: 'compatible', baseUrl: server.url() } })).generate(request());
    expect(server.calls[0].headers.authorization).toBe('Bearer none');
  });
});

describe('a failure', () => {
  it.each([
    [401, 'Invalid API Key', {}, 'GROQ_API_KEY'],
    [404, 'The model `old` does not exist', { code: 'model_not_found' }, 'llm_model'],
    [400, 'The model `old` has been retired', { code: 'model_decommissioned' }, 'llm_model'],
  ])('with %i is not tried again, and names the setting', async (status, message, extra, setting) => {
    const server = await serve({ all: answer.error(status, message, extra) });
    const model = await modelOn(server, { provider: 'groq' });
    for (const prompt of ['one', 'two']) {
      const result = await model.generate(request({ prompt }));
      expect(result).toMatchObject({ problem: 'error', message: expect.stringContaining(setting) });
    }
    expect(server.calls).toHaveLength(1);
    expect(model.answered()).toBe(false);
  });

  it('of the server is tried again twice', async () => {
    const busy = answer.error(503, 'Busy', {}, { 'retry-after-ms': '1' });
    const server = await serve({ bug: inTurn(busy, busy, FOUND, busy, busy, busy) });
    const model = await modelOn(server);
    expect(await model.generate(request())).toMatchObject({ ok: true });
    expect(await model.generate(request())).toMatchObject({
      problem: 'error',
      message: expect.stringContaining('503'),
    });
  });

  it('to connect names the address', async () => {
    const server = await serve({ all: answer.hangUp() });
    const { message } = await (await modelOn(server)).generate(request());
    expect(message).toContain(`could not reach ${new URL(server.url()).origin}`);
  });

  it('never repeats the key that the server echoes', async () => {
    const server = await serve({ all: (call) => answer.error(401, `Wrong key: ${call.headers.authorization}`) });
    expect((await (await modelOn(server)).generate(request())).message).toContain('Bearer [REDACTED]');
  });
});

describe('deadlines', () => {
  it('gives up on a model that never answers', async () => {
    const model = await modelOn(await serve({ all: answer.never() }), { config: { llm_timeout_seconds: 0.2 } });
    expect((await model.generate(request())).message).toContain('llm_timeout_seconds');
  });

  it("waits past Node's own limit on silence", async () => {
    const usual = getGlobalDispatcher();
    onTestFinished(() => setGlobalDispatcher(usual));
    setGlobalDispatcher(new Agent({ headersTimeout: 50 }));
    const server = await serve({ delayMs: 2000 });
    const plain = fetch(`${server.url()}/chat/completions`, { method: 'POST', body: '{"messages":[]}' });
    const [result] = await Promise.all([
      (await modelOn(server)).generate(request()),
      expect(plain).rejects.toMatchObject({ cause: { code: 'UND_ERR_HEADERS_TIMEOUT' } }),
    ]);
    expect(result.ok).toBe(true);
  });

  it("ends calls under way, and those that wait, at the run's signal", async () => {
    const run = new AbortController();
    const server = await serve({ all: () => run.abort() ?? answer.never() });
    const model = await modelOn(server, { signal: run.signal });
    const results = await Promise.all(Array.from({ length: 30 }, () => model.generate(request())));
    expect(new Set(results.map((result) => result.problem))).toEqual(new Set(['exhausted']));
  });

  it('cuts off an endless reply', async () => {
    const server = await serve({ all: answer.endless() });
    expect((await (await modelOn(server)).generate(request())).message).toContain('2 MiB');
    expect(server.calls).toHaveLength(1);
  });

  it("holds a request to its own time and calls, without halting the role's others", async () => {
    const server = await serve({
      bug: inTurn(answer.never(), answer.error(503, 'Busy', {}, { 'retry-after-ms': '1' }), FOUND),
    });
    const model = await modelOn(server);
    expect(await model.generate(request({ budget: { calls: 6, ms: 500 } }))).toMatchObject({ problem: 'exhausted' });
    expect(await model.generate(request({ budget: { calls: 1, ms: Infinity } }))).toMatchObject({
      problem: 'exhausted',
    });
    expect(await model.generate(request())).toMatchObject({ ok: true });
  });
});

it('embeds texts in order', async () => {
  const server = await serve({ embed: (text) => [text.length] });
  const embed = createEmbedder(server.endpoint('ollama'), 'small', new AbortController().signal);
  expect(await embed(['a', 'bcd'])).toEqual([[1], [3]]);
  expect(await embed([])).toEqual([]);
});
