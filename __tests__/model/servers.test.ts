import { describe, expect, it } from 'vitest';
import { SILENT } from '../../src/core/log.js';
import { answer, FREE_TIER } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { inTurn, modelOn, promptOf, request, serve, withTool } from './setup.js';

const FOUND = { findings: [{ claim: 'It divides by zero.', fix: null }] };
const READ = answer.toolCall('read', { path: 'a.py' });
const reading = (fields) => withTool(async ({ path }) => `text of ${path}`, fields);
const statuses = (server) => server.calls.map((call) => call.status);
const assistantOf = ({ body }) => body.messages.find(({ role }) => role === 'assistant');
const completion = (message, fields = {}) =>
  answer.response(200, { choices: [{ index: 0, message, finish_reason: 'stop' }], ...fields });

describe('what a model thought', () => {
  const signed = { extra_content: { google: { thought_signature: 'c2lnbmVk' } } };

  it.each([
    ['compatible', { call: signed }, (said) => said.tool_calls[0].extra_content?.google.thought_signature],
    ['compatible', { message: { reasoning_content: 'Hmm.' } }, (said) => said.reasoning_content],
    ['groq', { message: { reasoning: 'Hmm.' } }, (said) => said.reasoning],
  ])('goes back to %s as %j', async (provider, options, carries) => {
    const bug = (call) => {
      if (call.toolResults.length === 0) return answer.toolCall('read', { path: 'a.py' }, options);
      return carries(assistantOf(call)) ? FOUND : answer.error(400, 'The reasoning must be passed back.');
    };
    const server = await serve({ bug });
    const model = await modelOn(server, { provider });
    expect(await model.generate(reading())).toMatchObject({ value: FOUND.findings });
    expect([statuses(server), model.notes()]).toEqual([[200, 200], []]);
  });

  it('goes back encrypted, and is not counted as prompt', async () => {
    const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'aGlkZGVu'.repeat(9000) };
    const lookUp = answer.toolCall('read', { path: 'a.py' }, { reasoning });
    const server = await serve({ bug: inTurn(lookUp, answer.text(JSON.stringify(FOUND), { inputTokens: 2500 })) });
    const model = await modelOn(server, { provider: 'openai', config: { llm_context_tokens: 16_000 } });
    expect(await model.generate(reading({ prompt: promptOf(2000) }))).toMatchObject({ value: FOUND.findings });
    expect(server.calls).toHaveLength(2);
    expect(server.calls[1].body.input).toContainEqual(expect.objectContaining({ type: 'reasoning' }));
  });

  it('is not asked for as a summary, and the effort stays', async () => {
    const server = await serve();
    for (const provider of ['openai', 'azure']) await (await modelOn(server, { provider })).generate(reading());
    expect(server.calls.map(({ body }) => body.reasoning)).toEqual([{ effort: 'medium' }, { effort: 'medium' }]);
  });
});

describe('look-ups that are lost', () => {
  it('to a refused history are noted, also on a rerun, and their results are kept', async () => {
    const refusal = answer.error(400, 'Function call is missing a signature.');
    const bug = ({ tools, toolResults }) => (toolResults.length > 0 ? refusal : tools.length > 0 ? READ : FOUND);
    const [server, cacheDir] = [await serve({ bug }), tempFolder()];
    for (const calls of [3, 0]) {
      const model = await modelOn(server, { operator: { cacheDir } });
      expect(await model.generate(reading())).toMatchObject({ value: FOUND.findings });
      expect([model.usage().calls, model.notes()]).toEqual([calls, [expect.stringContaining('look-ups')]]);
    }
    expect(server.calls[2].prompt).toContain('text of a.py');
  });

  it('to the window are noted', async () => {
    const server = await serve({ bug: (call) => (call.tools.length > 0 ? READ : FOUND) });
    const model = await modelOn(server, { config: { llm_context_tokens: 2000 } });
    await model.generate(withTool(async () => 'long '.repeat(5000)));
    expect(model.notes()).toEqual([expect.stringContaining('look-ups were lost')]);
  });

  it("to OpenRouter's 404 for a model without tools are noted, and the review goes on", async () => {
    const refusal = answer.error(404, 'No endpoints found that support tool use.', { code: 404 });
    const model = await modelOn(await serve({ bug: (call) => (call.tools.length > 0 ? refusal : FOUND) }));
    expect(await model.generate(reading())).toMatchObject({ value: FOUND.findings });
    expect(model.notes()).toEqual([expect.stringContaining('without look-ups')]);
  });
});

describe("a server's own ways", () => {
  it('refuses max_tokens once, at an address with a query', async () => {
    const server = await serve();
    const baseUrl = `${server.url('azure')}/chat/completions?api-version=2024-10-21`;
    const model = await modelOn(server, { endpoint: { ...server.endpoint(), baseUrl } });
    for (const prompt of ['one', 'two']) expect(await model.generate(reading({ prompt }))).toMatchObject({ ok: true });
    expect(statuses(server)).toEqual([400, 200, 200]);
    expect(server.calls[2]).toMatchObject({
      url: '/azure/v1/chat/completions?api-version=2024-10-21',
      tools: ['read'],
      body: { max_completion_tokens: 6000 },
    });
  });

  it.each(['compatible', 'groq'])('answers %s with a list of parts', async (provider) => {
    const text = JSON.stringify(FOUND);
    const content = [
      { type: 'thinking', thinking: [{ type: 'text', text: '{"findings":[]}' }] },
      { type: 'text', text: text.slice(0, 9) },
      { type: 'text', text: text.slice(9) },
    ];
    const model = await modelOn(await serve({ bug: completion({ content }) }), { provider });
    expect(await model.generate(request())).toEqual({ ok: true, value: FOUND.findings, cutOff: false });
  });

  it("passes on another server's error as a success", async () => {
    const upstream = answer.response(200, { error: { code: 502, message: 'Upstream' } }, { 'retry-after-ms': '1' });
    const model = await modelOn(await serve({ bug: inTurn(upstream, FOUND) }));
    expect(await model.generate(request())).toMatchObject({ value: FOUND.findings });
  });

  it('answers with something that is no completion', async () => {
    const model = await modelOn(await serve({ bug: answer.response(200, '<html>') }));
    expect((await model.generate(request())).message).toContain('SENTINEL_LLM_BASE_URL');
  });

  it.each([
    'This response_format type is unavailable now',
    "Function calling with a response mime type: 'application/json' is unsupported",
  ])('keeps its look-ups after "%s"', async (message) => {
    const replies = inTurn(READ, FOUND);
    const server = await serve({ bug: ({ format }) => (format ? answer.error(400, message) : replies()) });
    expect(await (await modelOn(server)).generate(reading())).toMatchObject({ value: FOUND.findings });
    expect(server.calls.at(-1).toolResults).toEqual([expect.stringContaining('text of a.py')]);
  });

  it('holds Ollama to a schema only once the look-ups are over', async () => {
    const server = await serve({ bug: ({ format }) => (format ? FOUND : READ) });
    const model = await modelOn(server, { provider: 'ollama' });
    expect(await model.generate(reading({ maxSteps: 2 }))).toMatchObject({ value: FOUND.findings });
    expect(server.calls[0].instructions).toContain('"findings"');
    expect(server.calls[1].toolResults).toEqual([expect.stringContaining('text of a.py')]);
  });

  it.each([
    ['fenced', 'read', '```json\n{"path":"a.py"}\n```'],
    ['encoded twice', 'read', JSON.stringify('{"path":"a.py"}')],
    ['before control tokens', 'read', '{"path":"a.py"}<|call|>assistant<|channel|>'],
    ['encoded twice, before control tokens', 'read', `${JSON.stringify('{"path":"a.py"}')}<|call|>`],
    ['as an object', 'read', { path: 'a.py' }],
    ['under a name with control tokens', 'functions.read<|channel|>commentary', '{"path":"a.py"}'],
  ])("gives a tool's arguments %s", async (_, name, given) => {
    const tool_calls = [{ id: 'call_1', type: 'function', function: { name, arguments: given } }];
    const server = await serve({ bug: inTurn(completion({ tool_calls }), FOUND) });
    expect(await (await modelOn(server)).generate(reading())).toMatchObject({ value: FOUND.findings });
    expect(server.calls[1].toolResults).toEqual([expect.stringContaining('text of a.py')]);
    expect(assistantOf(server.calls[1]).tool_calls[0].function).toEqual({ name: 'read', arguments: '{"path":"a.py"}' });
  });
});

describe('a tool call that Groq turns into an error', () => {
  const failed = (name, given) =>
    answer.error(400, 'Tool choice is none, but model called a tool', {
      code: 'tool_use_failed',
      failed_generation: JSON.stringify({ name, arguments: given }),
    });

  it.each([
    ['json', FOUND],
    ['json', JSON.stringify(FOUND)],
    ['commentary', FOUND],
  ])('is used if, as %s %j, it holds the answer', async (name, given) => {
    const server = await serve({ bug: inTurn(READ, failed(name, given)) });
    const model = await modelOn(server, { provider: 'groq' });
    expect(await model.generate(reading({ maxSteps: 2 }))).toEqual({ ok: true, value: FOUND.findings, cutOff: false });
    expect(server.calls).toHaveLength(2);
  });

  it('is followed by a request without the tool history', async () => {
    const lastStep = ({ toolResults }) => (toolResults.length > 0 ? failed('read', { path: 'b.py' }) : FOUND);
    const server = await serve({ bug: (call) => (call.tools.includes('read') ? READ : lastStep(call)) });
    const model = await modelOn(server, { provider: 'groq' });
    expect(await model.generate(reading({ maxSteps: 2 }))).toMatchObject({ value: FOUND.findings });
    expect(server.calls[2].prompt).toContain('text of a.py');
  });

  it('is run if steps are left', async () => {
    const server = await serve({ bug: inTurn(failed('read<|channel|>commentary', { path: 'b.py' }), FOUND) });
    await (await modelOn(server, { provider: 'groq' })).generate(reading());
    expect(server.calls[1].toolResults).toEqual([expect.stringContaining('text of b.py')]);
  });
});

describe('room to think', () => {
  const needs = (tokens) => (call) => (call.maxOutputTokens < tokens ? answer.text('', { cutOff: true }) : FOUND);

  it.each(['openai', 'azure', 'anthropic', 'google', 'bedrock'])('is there from the start on %s', async (provider) => {
    const server = await serve({ bug: needs(25_000) });
    const model = await modelOn(server, { provider });
    expect(await model.generate(request({ maxOutputTokens: 1000 }))).toMatchObject({ value: FOUND.findings });
    expect(server.calls).toHaveLength(1);
  });

  it('is given to an unknown model once it has run out, and from then on', async () => {
    const server = await serve({ bug: needs(10_000) });
    const model = await modelOn(server);
    for (const prompt of ['one', 'two']) expect(await model.generate(request({ prompt }))).toMatchObject({ ok: true });
    expect(server.calls.map((call) => call.maxOutputTokens)).toEqual([6000, 50_000, 25_000]);
  });

  it('is all that a small quota leaves', async () => {
    const server = await serve({ limits: { ...FREE_TIER, minuteMs: 100 }, bug: needs(4000) });
    const model = await modelOn(server, { provider: 'groq' });
    expect(await model.generate(request({ prompt: promptOf(2000) }))).toMatchObject({ value: FOUND.findings });
  });

  it.each([
    'max_tokens: 25000 > 8192, which is the maximum allowed number of output tokens for this model',
    'Invalid max_tokens value, the valid range of max_tokens is [1, 8192]',
    'The maximum tokens you requested exceeds the model limit of 8192. Try again with a lower value.',
  ])('shrinks after "%s"', async (message) => {
    const server = await serve({ bug: inTurn(answer.error(400, message)) });
    expect(await (await modelOn(server, { provider: 'bedrock' })).generate(request())).toMatchObject({ ok: true });
    expect(server.calls[1].maxOutputTokens).toBe(8192);
  });
});

describe('a count of 4,096 tokens', () => {
  it.each([
    ['that is true is no cut', Infinity, undefined],
    ['that a longer prompt also gets is a cut', 4096, 'too_large'],
  ])('%s', async (_, window, problem) => {
    const counted = (call) => Math.min(window, 4096 + call.inputTokens - server.calls[0].inputTokens);
    const server = await serve({ bug: (call) => answer.text('{"findings":[]}', { inputTokens: counted(call) }) });
    expect((await (await modelOn(server)).generate(request({ prompt: promptOf(4000) }))).problem).toBe(problem);
  });

  it('is not questioned on a provider that never cuts', async () => {
    const server = await serve({ bug: answer.text('{"findings":[]}', { inputTokens: 4096 }) });
    const model = await modelOn(server, { provider: 'openai' });
    expect(await model.generate(request({ prompt: promptOf(4000) }))).toMatchObject({ ok: true });
    expect(server.calls).toHaveLength(1);
  });
});

describe("Gemini's 429", () => {
  const error = (quotaId) => ({
    error: {
      code: 429,
      status: 'RESOURCE_EXHAUSTED',
      message: 'You exceeded your current quota, please check your plan and billing details.',
      details: [{ violations: [{ quotaId }] }, { retryDelay: '0.02s' }],
    },
  });

  describe.each([
    ['google', error],
    ['compatible', (quotaId) => [error(quotaId)]],
  ])('on %s', (provider, bodyOf) => {
    it('is waited out for the minute', async () => {
      const refusal = answer.response(429, bodyOf('GenerateRequestsPerMinutePerProjectPerModel-FreeTier'));
      const model = await modelOn(await serve({ bug: inTurn(refusal, FOUND) }), { provider });
      expect(await model.generate(request())).toMatchObject({ value: FOUND.findings });
    });

    it('stops the run for the day, names the quota, and leaves what is finished in the cache', async () => {
      const refusal = answer.response(429, bodyOf('GenerateRequestsPerDayPerProjectPerModel-FreeTier'));
      const [server, warnings] = [await serve({ bug: inTurn(FOUND, refusal) }), []];
      const log = { ...SILENT, warn: (message) => warnings.push(message) };
      const options = { provider, log, operator: { cacheDir: tempFolder() } };
      const model = await modelOn(server, options);
      await model.generate(request());
      expect(await model.generate(request({ prompt: 'More.' }))).toMatchObject({ problem: 'exhausted' });
      expect(warnings).toEqual([expect.stringContaining('RequestsPerDay')]);
      expect(await (await modelOn(server, options)).generate(request())).toMatchObject({ value: FOUND.findings });
      expect(server.calls).toHaveLength(2);
    });
  });
});

it.each([
  ['anthropic', 400, 'Your credit balance is too low to access the Anthropic API.', 'error', 'quota'],
  ['anthropic', 401, 'invalid x-api-key', 'error', 'ANTHROPIC_API_KEY'],
  ['anthropic', 400, 'prompt is too long: 210000 tokens > 200000 maximum', 'too_large', 'llm_context_tokens'],
  ['google', 400, 'API key not valid. Please pass a valid API key.', 'error', 'GOOGLE_GENERATIVE_AI_API_KEY'],
  ['google', 400, 'The input token count (9) exceeds the maximum number of tokens allowed (8).', 'too_large', 'larger'],
  ['azure', 404, 'The API deployment for this resource does not exist.', 'error', 'llm_model'],
  ['bedrock', 400, 'The provided model identifier is invalid.', 'error', 'llm_model'],
  ['bedrock', 403, 'The security token included in the request is expired', 'error', 'AWS_ACCESS_KEY_ID'],
  ['bedrock', 400, 'Input is too long for requested model.', 'too_large', 'larger'],
])('%s is not asked again after %i "%s"', async (provider, status, message, problem, named) => {
  const server = await serve({ bug: answer.error(status, message) });
  const result = await (await modelOn(server, { provider })).generate(request());
  expect(result).toMatchObject({ problem, message: expect.stringContaining(named) });
  expect(server.calls).toHaveLength(1);
});

describe("Anthropic's limit on input", () => {
  it('keeps a request from being sent that could never pass, and leaves the allowance alone', async () => {
    const server = await serve({ headers: { 'anthropic-ratelimit-input-tokens-limit': 10_000 } });
    const model = await modelOn(server, { provider: 'anthropic' });
    await model.generate(request());
    expect(await model.generate(request({ prompt: promptOf(12_000) }))).toMatchObject({ problem: 'too_large' });
    await model.generate(request({ prompt: promptOf(5000) }));
    expect(server.calls.map((call) => call.maxOutputTokens)).toEqual([25_000, 25_000]);
  });

  it('is waited out, though its 429 advises a shorter prompt', async () => {
    const message = 'This request would exceed your rate limit. Reduce the length of the prompt, or try again later.';
    const server = await serve({ bug: inTurn(answer.error(429, message, {}, { 'retry-after-ms': '1' })) });
    expect(await (await modelOn(server, { provider: 'anthropic' })).generate(request())).toMatchObject({ ok: true });
  });
});

describe("a Groq account's quota", () => {
  it.each([
    [8000, 8000, 'low'],
    [250_000, 131_072, 'medium'],
  ])(
    'of %i is known before the first request, and on a rerun without a call',
    async (tokensPerMinute, size, effort) => {
      const [server, cacheDir] = [await serve({ limits: { tokensPerMinute } }), tempFolder()];
      for (const calls of [2, 0]) {
        const model = await modelOn(server, { provider: 'groq', operator: { cacheDir } });
        await model.learnLimits();
        expect([model.requestLimit(), model.asked()]).toEqual([size, false]);
        await model.generate(request());
        await model.close();
        expect(model.usage().calls).toBe(calls);
      }
      expect(server.callsOf('bug')[0].body.reasoning_effort).toBe(effort);
    },
  );
});
