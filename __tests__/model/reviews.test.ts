import { describe, expect, it } from 'vitest';
import { PROVIDERS } from '../../src/core/operator.js';
import { branchOf, CART, cartFinding, found, reviewOn, unseenBy, wideChange } from '../reviewers/setup.js';
import { answer, FREE_TIER } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { serve } from './setup.js';

const repo = branchOf(CART.before, CART.after);
const LOOK_UP = answer.toolCall('read_lines', { path: 'shop/tax.py', startLine: 1, endLine: 2 });
const lookUpFirst = (call) =>
  call.toolResults.length === 0 && call.tools.includes('read_lines') ? LOOK_UP : undefined;
const EDIT = { path: 'shop/cart.py', existingCode: 'range(1, len(items))', replacement: 'range(len(items))' };

it.each(PROVIDERS)('%s completes a review with a look-up, a verification and a fix', async (provider) => {
  const server = await serve({
    bug: (call) => lookUpFirst(call) ?? found(cartFinding()),
    verifier: lookUpFirst,
    fixer: { edits: [EDIT], reproCode: null, confidence: 0.9 },
  });
  const config = { propose_fixes: true, llm_context_tokens: 64_000 };
  const review = await reviewOn(repo, server, { provider, config });
  expect(review).toMatchObject({
    status: 'complete',
    verdict: 'REQUEST_CHANGES',
    findings: [
      { verification: 'verified', fix: { diff: expect.stringContaining('+    for index in range(len(items)):') } },
    ],
  });
  expect(server.calls.filter((call) => call.status !== 200)).toEqual([]);
  for (const role of ['bug', 'verifier']) expect(server.callsOf(role).at(-1).text).toContain('RATES[country]');
  expect(review.usage.cachedTokens > 0).toBe(['anthropic', 'google', 'bedrock'].includes(provider));
});

describe('on Groq', () => {
  const wide = wideChange(24, 6);
  const wideRepo = branchOf(wide.before, wide.after);

  it('the free tier completes a review with no request too large, and a rerun makes no call', async () => {
    const server = await serve({ limits: { ...FREE_TIER, minuteMs: 100 }, all: lookUpFirst });
    const options = { provider: 'groq', operator: { cacheDir: tempFolder() } };
    expect(await reviewOn(wideRepo, server, options)).toMatchObject({ status: 'complete' });
    expect(unseenBy(server, 'bug', wide.markers)).toEqual([]);
    expect(server.calls.filter((call) => call.status === 413)).toEqual([]);
    expect(await reviewOn(wideRepo, server, options)).toMatchObject({ status: 'complete', usage: { calls: 0 } });
  });

  it('a paying account sees the same change whole, at medium effort', async () => {
    const server = await serve({ limits: { tokensPerMinute: 250_000 } });
    await reviewOn(wideRepo, server, { provider: 'groq', config: { llm_model: 'openai/gpt-oss-120b' } });
    expect(server.callsOf('bug').map(({ body }) => body.reasoning_effort)).toEqual(['medium']);
    expect(unseenBy(server, 'bug', wide.markers)).toEqual([]);
  });

  it('asking for the quota is no failed review when the reviewers have nothing to do', async () => {
    const review = await reviewOn(repo, await serve(), { provider: 'groq', config: { enabled_agents: [] } });
    expect(review).toMatchObject({ status: 'complete', facts: { model: 'unused' } });
  });

  it('a quota that is already spent is named as the failure', async () => {
    const server = await serve({ limits: { tokensPerDay: 500 } });
    const { status, facts } = await reviewOn(repo, server, { provider: 'groq' });
    expect([status, facts.failures[0].message]).toEqual(['failed', expect.stringContaining('(TPD)')]);
  });
});

describe('a server that asks for a key', () => {
  it('leaves a review by the rules that says why, if none is set', async () => {
    const server = await serve({ all: answer.error(401, 'No auth credentials found') });
    const llm = { provider: 'compatible', baseUrl: server.url() };
    expect(await reviewOn(repo, server, { operator: { llm } })).toMatchObject({
      status: 'complete',
      verdict: 'COMMENT',
      reasons: ['no_model'],
      notes: [expect.stringMatching(/asks for a key.*SENTINEL_LLM_API_KEY/)],
    });
  });

  it('fails the review if it refuses the one that is set', async () => {
    const server = await serve({ all: answer.error(401, 'Invalid key') });
    expect(await reviewOn(repo, server)).toMatchObject({ status: 'failed' });
  });
});

it('a filtered reply that finds nothing is no read', async () => {
  const server = await serve({ bug: answer.text('{"findings":[]}', { finish: 'content_filter' }) });
  expect(await reviewOn(repo, server)).toMatchObject({
    status: 'partial',
    verdict: 'COMMENT',
    coverage: { unitsReviewed: 0 },
  });
});

it('look-ups that a server will not do are noted in the review', async () => {
  const refusal = answer.error(400, 'This model does not support tools');
  const review = await reviewOn(repo, await serve({ all: ({ tools }) => (tools.length > 0 ? refusal : undefined) }));
  expect(review).toMatchObject({ status: 'complete', notes: [expect.stringContaining('without look-ups')] });
});
