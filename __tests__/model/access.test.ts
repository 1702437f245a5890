import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readOperator } from '../../src/config/operator.js';
import { addressOf } from '../../src/model/providers/index.js';
import { proxyFor } from '../../src/model/transport.js';
import { answer } from '../support/model-server.js';
import { inTurn, modelOn, request, serve, withTool } from './setup.js';

const llmOf = (env) => readOperator(env).llm;
const AWS = { AWS_ACCESS_KEY_ID: 'the-id', AWS_SECRET_ACCESS_KEY: 'the-secret', AWS_SESSION_TOKEN: 'the-session' };

describe('the environment', () => {
  it.each([
    [{ ANTHROPIC_API_KEY: 'k', GEMINI_API_KEY: 'g' }, 'anthropic', 'https://api.anthropic.com/v1'],
    [{ ANTHROPIC_API_KEY: 'k', ANTHROPIC_BASE_URL: 'https://a.example/x/' }, 'anthropic', 'https://a.example/x/v1'],
    [{ GEMINI_API_KEY: 'k' }, 'google', 'https://generativelanguage.googleapis.com/v1beta'],
    [
      { GOOGLE_GENERATIVE_AI_API_KEY: 'k', SENTINEL_LLM_BASE_URL: 'http://g.example' },
      'google',
      'http://g.example/v1beta',
    ],
    [{ AZURE_API_KEY: 'k', AZURE_RESOURCE_NAME: ' Shop ' }, 'azure', 'https://shop.openai.azure.com/openai/v1'],
    [{ AZURE_API_KEY: 'k', SENTINEL_LLM_BASE_URL: 'https://z.example/' }, 'azure', 'https://z.example/openai/v1'],
    [{ OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'a' }, 'openai', 'https://api.openai.com/v1'],
    [
      { SENTINEL_LLM_PROVIDER: 'bedrock', AWS_DEFAULT_REGION: 'eu-west-1', AWS_BEARER_TOKEN_BEDROCK: 'k' },
      'bedrock',
      'https://bedrock-runtime.eu-west-1.amazonaws.com',
    ],
    [{ ANTHROPIC_API_KEY: 'a', SENTINEL_LLM_API_KEY: 'k' }, 'anthropic', 'https://api.anthropic.com/v1'],
  ])('%j selects %s', (env, provider, base) => {
    expect(llmOf(env)).toMatchObject({ provider, apiKey: 'k' });
    expect(addressOf(llmOf(env)).base).toBe(base);
  });

  it.each([
    { ...AWS, AWS_REGION: 'us-east-1', AWS_BEARER_TOKEN_BEDROCK: 'k' },
    { AZURE_API_KEY: 'k' },
    { SENTINEL_LLM_PROVIDER: 'bedrock', AWS_ACCESS_KEY_ID: '' },
    { SENTINEL_LLM_PROVIDER: 'azure', AZURE_RESOURCE_NAME: 'shop', AZURE_API_KEY: '' },
  ])('%j selects none', (env) => {
    expect(llmOf(env)).toBeNull();
  });

  it.each([
    [{ SENTINEL_LLM_PROVIDER: 'bedrock', ...AWS }, /Set AWS_REGION/],
    [{ SENTINEL_LLM_PROVIDER: 'azure', AZURE_API_KEY: 'k' }, /Set AZURE_RESOURCE_NAME/],
    [{ AZURE_API_KEY: 'k', AZURE_RESOURCE_NAME: 'https://shop.openai.azure.com' }, /belongs in SENTINEL_LLM_BASE_URL/],
  ])('%j is explained', (env, message) => {
    expect(() => llmOf(env)).toThrow(message);
  });

  it('has every key masked, also of a provider that is not in use', () => {
    const names = ['ANTHROPIC_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY', 'AZURE_API_KEY'];
    const env = {
      ...AWS,
      ...Object.fromEntries([...names, 'AWS_BEARER_TOKEN_BEDROCK'].map((name) => [name, `my-${name}`])),
    };
    expect(readOperator(env).secrets.toSorted()).toEqual(Object.values(env).toSorted());
  });

  it('sends embeddings to no provider that serves none', () => {
    expect(readOperator({ ANTHROPIC_API_KEY: 'k' }).embeddings).toBeNull();
  });
});

it('Bedrock signs with access keys when it has no key of its own', async () => {
  const server = await serve();
  const endpoint = llmOf({ ...server.env('bedrock'), SENTINEL_LLM_API_KEY: '', ...AWS, AWS_REGION: 'eu-west-1' });
  expect(await (await modelOn(server, { endpoint })).generate(request())).toMatchObject({ ok: true });
  expect(server.calls[0].headers).toMatchObject({
    authorization: expect.stringMatching(/Credential=the-id\/\d+\/eu-west-1\/bedrock/),
    'x-amz-security-token': 'the-session',
  });
});

it.each([
  ['anthropic', 'claude-sonnet-5-5', 1_000_000],
  ['google', 'gemini-3.8-flash', 1_048_576],
  ['bedrock', 'global.anthropic.claude-sonnet-5-5', 1_000_000],
])('%s asks %s by default', async (provider, name, window) => {
  const server = await serve();
  const model = await modelOn(server, { provider });
  await model.generate(request());
  expect(server.calls[0].body.model ?? server.calls[0].url).toContain(name);
  expect([server.calls[0].status, model.requestLimit()]).toEqual([200, window]);
});

it.each(['anthropic', 'google', 'bedrock'])('%s sees its look-ups on the last step', async (provider) => {
  const server = await serve({ bug: inTurn(answer.toolCall('read', { path: 'a' })) });
  const model = await modelOn(server, { provider });
  await model.generate(withTool(async () => 'what was read', { maxSteps: 2 }));
  expect(server.calls).toMatchObject([
    { status: 200 },
    { status: 200, text: expect.stringContaining('what was read') },
  ]);
  expect(model.notes()).toEqual([]);
});

describe('the shared part of a request', () => {
  const asked = request({ shared: 'The code.', prompt: 'The task.' });

  it.each([
    ['anthropic', [{ text: 'The code.', cache_control: { type: 'ephemeral' } }, { text: 'The task.' }]],
    ['bedrock', [{ text: 'The code.' }, { cachePoint: { type: 'default' } }, { text: 'The task.' }]],
    ['compatible', 'The code.\n\nThe task.'],
  ])('goes first on %s, with the mark that it needs', async (provider, content) => {
    const server = await serve();
    await (await modelOn(server, { provider })).generate(asked);
    expect(server.calls[0].body.messages.at(-1)).toMatchObject({ content });
  });

  it('is not marked for a model on Bedrock that has no prompt cache', async () => {
    const server = await serve();
    await (await modelOn(server, { provider: 'bedrock', config: { llm_model: 'mistral.large' } })).generate(asked);
    expect(server.calls.map((call) => call.status)).toEqual([200]);
  });

  it('is counted when it comes from the cache', async () => {
    const usage = { prompt_tokens: 900, completion_tokens: 5, prompt_tokens_details: { cached_tokens: 768 } };
    const model = await modelOn(await serve({ bug: answer.text('{"findings":[]}', { usage }) }));
    await model.generate(asked);
    expect(model.usage()).toMatchObject({ inputTokens: 900, cachedTokens: 768, totalTokens: 905 });
  });
});

describe('a proxy', () => {
  /** It takes every tunnel to the server, so no name is ever looked up. */
  async function proxyTo(server) {
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url, headers }, client) => {
      tunnels.push([url, headers['proxy-authorization']]);
      const upstream = connect(Number(new URL(server.url()).port), '127.0.0.1');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      for (const socket of [client, upstream]) socket.on('error', () => {});
      client.pipe(upstream).pipe(client);
    });
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    for (const name of ['http_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
    vi.stubEnv('HTTP_PROXY', `http://me:word@127.0.0.1:${proxy.address().port}`);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      proxy.close();
    });
    return tunnels;
  }

  it('carries the calls, with its own credentials', async () => {
    const server = await serve();
    const tunnels = await proxyTo(server);
    const endpoint = { provider: 'compatible', baseUrl: 'http://model.invalid/compatible/v1' };
    expect(await (await modelOn(server, { endpoint })).generate(request())).toMatchObject({ ok: true });
    expect(tunnels).toEqual([['model.invalid:80', `Basic ${btoa('me:word')}`]]);
  });

  it('is passed by for a server on this machine', async () => {
    const server = await serve();
    const tunnels = await proxyTo(server);
    expect(await (await modelOn(server)).generate(request())).toMatchObject({ ok: true });
    expect(tunnels).toEqual([]);
  });

  it.each([
    ['https://api.model.invalid', '', true],
    ['https://api.model.invalid', 'other.invalid, model.invalid', false],
    ['https://api.model.invalid', '*', false],
  ])('is chosen for %s under NO_PROXY=%j: %s', async (base, exempt, chosen) => {
    onTestFinished(() => vi.unstubAllEnvs());
    for (const name of ['https_proxy', 'no_proxy']) vi.stubEnv(name, '');
    vi.stubEnv('HTTPS_PROXY', 'http://127.0.0.1:3128');
    vi.stubEnv('NO_PROXY', exempt);
    expect((await proxyFor(base)) !== undefined).toBe(chosen);
  });
});
