import { describe, expect, it } from 'vitest';
import { answer, FREE_TIER } from '../support/model-server.js';
import { inTurn, modelOn, promptOf, request, serve } from './setup.js';

const many = (model, count, tokens, fields = {}) =>
  Promise.all(
    Array.from({ length: count }, (_, n) => model.generate(request({ prompt: promptOf(tokens, n), ...fields }))),
  );

describe('a rate limit', () => {
  it('is learnt from the headers and kept to', async () => {
    const server = await serve({ limits: { ...FREE_TIER, minuteMs: 200 } });
    const model = await modelOn(server, { provider: 'groq' });
    await model.generate(request());
    expect((await many(model, 12, 2000)).filter((result) => result.ok)).toHaveLength(12);
    expect(server.calls.filter((call) => call.status !== 200).length).toBeLessThanOrEqual(3);
  });

  it('that counts the output allowance shrinks it after a 413', async () => {
    const server = await serve({ limits: FREE_TIER });
    expect(await (await modelOn(server)).generate(request({ prompt: promptOf(3000) }))).toMatchObject({ ok: true });
    expect(server.calls.map((call) => [call.status, call.maxOutputTokens])).toEqual([
      [413, 6000],
      [200, 2000],
    ]);
  });

  it('refuses what can never fit, and sends nothing so large again', async () => {
    const server = await serve({ limits: FREE_TIER });
    const model = await modelOn(server, { provider: 'groq' });
    for (const tokens of [9000, 8500]) {
      expect(await model.generate(request({ prompt: promptOf(tokens) }))).toMatchObject({ problem: 'too_large' });
    }
    expect(server.calls).toHaveLength(1);
  });

  it.each([
    ['a header', answer.error(429, 'Slow down', {}, { 'retry-after': '0.2' }), 200],
    [
      'its message',
      answer.error(429, 'Rate limit reached (TPM): Limit 8000, Used 7900. Please try again in 200ms.'),
      200,
    ],
    ['nothing', answer.error(429, 'Slow down'), 1000],
  ])('is waited out as %s says, off the clock of the request', async (_, refusal, waitMs) => {
    const times = [];
    const server = await serve({ bug: () => (times.push(Date.now()) === 1 ? refusal : undefined) });
    expect(await (await modelOn(server)).generate(request({ budget: { calls: 1, ms: Infinity } }))).toMatchObject({
      ok: true,
    });
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(waitMs * 0.95);
  });

  it('is not waited out past the deadline', async () => {
    const server = await serve({ bug: answer.error(429, 'Slow down', {}, { 'retry-after': '120' }) });
    const model = await modelOn(server, { config: { run_timeout_seconds: 100 } });
    expect((await model.generate(request())).message).toMatch(/run_timeout_seconds.*rate limit/);
  });

  it('that never lifts ends the request', async () => {
    const server = await serve({ bug: answer.error(429, 'Slow down', {}, { 'retry-after-ms': '1' }) });
    expect(await (await modelOn(server)).generate(request())).toMatchObject({ problem: 'exhausted' });
  });

  it('for the day stops the run, and what is finished stands', async () => {
    const server = await serve({ limits: { tokensPerDay: 7000 } });
    const model = await modelOn(server, { provider: 'groq' });
    const results = [];
    for (let n = 0; n < 5; n++) results.push(await model.generate(request({ prompt: promptOf(1000) })));
    expect(results.map((result) => result.problem)).toEqual([
      undefined,
      undefined,
      'exhausted',
      'exhausted',
      'exhausted',
    ]);
    expect(results[4].message).toContain('(TPD)');
    expect(server.calls).toHaveLength(3);
  });
});

describe('a size limit', () => {
  it.each([
    [400, "This model's maximum context length is 4096 tokens. However, you requested 11100 tokens."],
    [400, 'request (5100 tokens) exceeds the available context size (4096 tokens), try increasing it'],
    [400, 'Your input exceeds the context window of this model.'],
    [413, 'Payload'],
  ])('is read from %i "%s"', async (status, message) => {
    const server = await serve({ bug: inTurn(answer.error(status, message)) });
    const model = await modelOn(server);
    expect(await model.generate(request({ prompt: promptOf(5000) }))).toMatchObject({ problem: 'too_large' });
    expect(await model.generate(request({ prompt: promptOf(2000) }))).toMatchObject({ ok: true });
    expect(server.calls).toHaveLength(2);
  });

  it.each([
    [400, '`max_tokens` must be less than or equal to `1000`'],
    [400, 'max_tokens is too large: 6000. This model supports at most 1000 completion tokens.'],
    [429, 'Request too large on output tokens per minute (OTPM): Limit 1000, Requested 6000'],
  ])('on the output is read from %i "%s"', async (status, message) => {
    const server = await serve({ bug: inTurn(answer.error(status, message)) });
    expect(await (await modelOn(server)).generate(request())).toMatchObject({ ok: true });
    expect(server.calls[1].maxOutputTokens).toBe(1000);
  });

  it.each([
    [10_000, 4096, 'too_large'],
    [4500, 4096, 'too_large'],
    [4000, 4096, 'too_large'],
    [5000, 2051, 'too_large'],
    [10_000, 8500, undefined],
    [10_000, 100, undefined],
    [1000, 4096, undefined],
  ])('is judged from %i tokens sent and %i counted', async (sent, inputTokens, problem) => {
    const model = await modelOn(await serve({ bug: answer.text('{"findings":[]}', { inputTokens }) }));
    expect((await model.generate(request({ prompt: promptOf(sent) }))).problem).toBe(problem);
  });
});

describe('max_tokens_per_run', () => {
  it('holds even if every reply uses its whole allowance', async () => {
    const greedy = (call) =>
      answer.text('{"findings":[]}', {
        usage: { prompt_tokens: call.inputTokens, completion_tokens: call.maxOutputTokens },
      });
    const model = await modelOn(await serve({ all: greedy }), { config: { max_tokens_per_run: 30_000 } });
    const results = await many(model, 10, 1000);
    expect(model.usage().totalTokens).toBeLessThanOrEqual(30_000);
    expect(results.map((result) => result.ok)).toEqual([true, true, true, true, ...new Array(6).fill(false)]);
    expect(results[9].message).toBe('max_tokens_per_run was reached');
  });

  it('is not used up by allowances, and leaves a share for verification', async () => {
    const model = await modelOn(await serve(), { config: { max_tokens_per_run: 20_000 } });
    expect((await many(model, 30, 1000)).filter((result) => result.ok).length).toBeGreaterThanOrEqual(14);
    expect(await model.generate(request({ role: 'verifier', prompt: promptOf(2000) }))).toMatchObject({ ok: true });
  });
});
