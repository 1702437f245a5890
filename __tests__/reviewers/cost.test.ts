import { describe, expect, it } from 'vitest';
import { answer, FREE_TIER, modelFinding } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { branchOf, CART, cartFinding, found, reviewOn, serve, unseenBy, wideChange } from './setup.js';

const wide = wideChange(40, 6);
const wideRepo = branchOf(wide.before, wide.after);
const QUICK_FREE_TIER = { ...FREE_TIER, minuteMs: 300 };

/** Every file that the record calls reviewed was shown whole, and every other has the reason. */
function expectHonestCoverage(review, server, reason) {
  const unseen = [...unseenBy(server, 'bug', wide.markers), ...unseenBy(server, 'security', wide.markers)];
  const byState = (isRead) => review.coverage.files.filter(({ state }) => (state === 'reviewed') === isRead);
  expect(review).toMatchObject({ status: 'partial', reasons: expect.arrayContaining(['incomplete']) });
  expect(byState(true).length).toBeGreaterThan(0);
  expect(byState(false).length).toBeGreaterThan(0);
  for (const { path } of byState(true)) expect(unseen.filter((line) => wide.after[path].includes(line))).toEqual([]);
  for (const file of byState(false)) expect(file.reason).toContain(reason);
}

it('a change of 300 files is wholly covered', async () => {
  const { before, after, markers } = wideChange(300, 2);
  const claim = modelFinding({ path: Object.keys(after).at(-1), existingCode: markers.at(-1) });
  const server = await serve({ bug: ({ prompt }) => (prompt.includes(claim.existingCode) ? found(claim) : undefined) });
  const review = await reviewOn(branchOf(before, after), server);
  expect(review).toMatchObject({ status: 'complete', coverage: { unitsEligible: 600, unitsReviewed: 600 } });
  expect(review.findings).toMatchObject([{ path: claim.path }]);
  for (const role of ['bug', 'security']) expect(unseenBy(server, role, markers)).toEqual([]);
});

describe("under Groq's free tier", () => {
  it.each(['groq', 'compatible'])(
    'a pull request completes on %s, look-ups and verifier included',
    async (provider) => {
      const lookUp = answer.toolCall('read_lines', { path: 'area_0/part_0.py', startLine: 1, endLine: 30 });
      const claim = modelFinding({ path: 'area_0/part_0.py', existingCode: wide.markers[0] });
      const server = await serve({
        limits: QUICK_FREE_TIER,
        all: (call) => (call.toolResults.length === 0 && call.tools.includes('search') ? lookUp : undefined),
        bug: ({ prompt }) => (prompt.includes(claim.existingCode) ? found(claim) : undefined),
      });
      const { before, after, markers } = wideChange(24, 6);
      const review = await reviewOn(branchOf(before, after), server, { provider });
      expect(review).toMatchObject({ status: 'complete', verdict: 'REQUEST_CHANGES' });
      for (const role of ['bug', 'security']) expect(unseenBy(server, role, markers)).toEqual([]);
    },
  );

  it("the day's quota stops the review, and what is finished stands", async () => {
    const server = await serve({ limits: { ...QUICK_FREE_TIER, tokensPerDay: 25_000 } });
    expectHonestCoverage(
      await reviewOn(wideRepo, server, { provider: 'groq', config: { llm_concurrency: 1 } }),
      server,
      'quota',
    );
    expect(server.calls.filter((call) => call.status !== 200)).toHaveLength(1);
  });
});

describe('what a cap leaves unread is named', () => {
  const small = { llm_context_tokens: 4096 };

  it('for max_tokens_per_run', async () => {
    const server = await serve();
    const review = await reviewOn(wideRepo, server, { config: { ...small, max_tokens_per_run: 15_000 } });
    expectHonestCoverage(review, server, 'max_tokens_per_run');
    expect(review.usage.totalTokens).toBeLessThanOrEqual(15_000);
  });

  it('for a max_tokens_per_run that pays for no request', async () => {
    const server = await serve();
    const review = await reviewOn(wideRepo, server, { config: { max_tokens_per_run: 100 } });
    expect(review).toMatchObject({ status: 'partial', verdict: 'COMMENT', coverage: { unitsReviewed: 0 } });
    expect(server.calls).toEqual([]);
  });

  it('for bundle_max', async () => {
    const server = await serve();
    expectHonestCoverage(
      await reviewOn(wideRepo, server, { config: { ...small, bundle_max: 2 } }),
      server,
      'bundle_max',
    );
    expect(server.callsOf('bug')).toHaveLength(2);
  });

  it('for run_timeout_seconds', async () => {
    const server = await serve({
      all: ({ prompt }) => (prompt.includes(wide.markers[0]) ? answer.never() : undefined),
    });
    const review = await reviewOn(wideRepo, server, { config: { run_timeout_seconds: 10, llm_context_tokens: 8000 } });
    expect(review).toMatchObject({ verdict: 'COMMENT', reasons: expect.arrayContaining(['incomplete']) });
    expect(review.coverage.files).toContainEqual(
      expect.objectContaining({
        path: 'area_0/part_0.py',
        state: 'partial',
        reason: expect.stringContaining('run_timeout_seconds'),
      }),
    );
  });
});

describe('a server that silently cuts the prompt', () => {
  const cutAt = (window) => (call) =>
    call.inputTokens > window ? answer.text('{"findings":[]}', { inputTokens: window }) : undefined;

  it('is asked again in parts, and a rerun goes straight to those', async () => {
    const claim = modelFinding({ path: 'area_0/part_0.py', existingCode: wide.markers[0] });
    const server = await serve({
      all: cutAt(4096),
      bug: ({ prompt }) => (prompt.includes(claim.existingCode) ? found(claim) : undefined),
    });
    const options = { operator: { cacheDir: tempFolder() } };
    expect(await reviewOn(wideRepo, server, options)).toMatchObject({ status: 'complete', verdict: 'REQUEST_CHANGES' });
    expect(server.calls.some((call) => call.inputTokens > 4096)).toBe(true);
    expect(await reviewOn(wideRepo, server, options)).toMatchObject({ status: 'complete', usage: { calls: 0 } });
  });
});

describe('the cache', () => {
  it('makes a rerun free, with the same findings', async () => {
    const repo = branchOf(CART.before, CART.after);
    const server = await serve({ bug: found(cartFinding()) });
    const options = { operator: { cacheDir: tempFolder() } };
    const first = await reviewOn(repo, server, options);
    const second = await reviewOn(repo, server, options);
    expect(second.usage).toMatchObject({ calls: 0, cacheHits: 4, totalTokens: 0 });
    expect({ ...second, usage: first.usage }).toEqual(first);
  });

  it.each([
    ['edits a file', { 'area_3/part_3.py': wide.after['area_3/part_3.py'].replace('+ 1', '+ 1 + pushed') }],
    ['adds a file', { 'area_0/extra.py': 'def extra(rows):\n    return rows + pushed\n' }],
  ])('pays for little more than the bundle in which a push %s', async (_, files) => {
    const repo = branchOf(wide.before, wide.after);
    const server = await serve();
    const options = { operator: { cacheDir: tempFolder() }, config: { llm_context_tokens: 4096 } };
    await reviewOn(repo, server, options);
    expect(server.callsOf('bug').length).toBeGreaterThan(5);
    server.calls.length = 0;
    repo.commit(files);
    expect(await reviewOn(repo, server, options)).toMatchObject({ status: 'complete' });
    expect(unseenBy(server, 'bug', ['pushed'])).toEqual([]);
    // A bundle that the push overfills becomes two.
    expect(server.callsOf('bug').length).toBeLessThanOrEqual(2);
  });

  it('hides no fault that an amended commit brings, and holds no failure', async () => {
    const repo = branchOf(CART.before, { 'shop/cart.py': `${CART.before['shop/cart.py']}# Totals\n` });
    const server = await serve({
      bug: ({ prompt }) => (prompt.includes('range(1,') ? found(cartFinding()) : undefined),
    });
    const options = { operator: { cacheDir: tempFolder() } };
    expect(await reviewOn(repo, server, options)).toMatchObject({ verdict: 'MERGE' });
    repo.write(CART.after);
    repo.git('commit', '-qa', '--amend', '--no-edit');
    server.script.all = answer.error(401, 'Invalid API Key');
    expect(await reviewOn(repo, server, options)).toMatchObject({ status: 'failed' });
    server.script.all = undefined;
    expect(await reviewOn(repo, server, options)).toMatchObject({ verdict: 'REQUEST_CHANGES' });
  });
});
