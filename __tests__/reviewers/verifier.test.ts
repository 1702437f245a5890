import { describe, expect, it } from 'vitest';
import { answer, modelFinding } from '../support/model-server.js';
import { branchOf, CART, cartFinding, claimsIn, found, inTurn, reviewOn, serve } from './setup.js';

const cart = branchOf(CART.before, CART.after);

async function verifiedBy(verifier, options = {}) {
  const server = await serve({ bug: found(cartFinding()), verifier });
  return { review: await reviewOn(cart, server, options), calls: server.callsOf('verifier') };
}

describe('the verifier', () => {
  it("sees the code and the claim, but not the reviewer's rating", async () => {
    const [{ prompt, tools }] = (await verifiedBy(undefined)).calls;
    expect(prompt).toMatch(/\+ {4}for index in range\(1[\s\S]*The first item is left out/);
    expect(prompt).not.toMatch(/high|0\.9/);
    expect(tools).toEqual(['read_lines', 'search', 'definition', 'callers', 'diff']);
  });

  it('disproves a claim with code that exists', async () => {
    const refutedBy = { path: 'shop/tax.py', existingCode: 'return  RATES[country]' };
    const { review } = await verifiedBy({ verification: 'disproved', reason: 'Item 0 is a header.', refutedBy });
    expect(review).toMatchObject({ verdict: 'MERGE', dropped: [{ gate: 'verify', reason: 'Item 0 is a header.' }] });
  });

  it.each([
    ['is unsure', { verification: 'Uncertain', reason: 'The callers are unknown.' }, 'callers are unknown'],
    ['quotes no code', { verification: 'disproved', reason: 'Item 0 is a header.' }, 'quotes no code'],
    [
      'quotes only dots',
      { verification: 'disproved', refutedBy: { path: 'a', existingCode: '...' } },
      'does not exist',
    ],
    ['fails', answer.error(401, 'Invalid API Key'), 'refused the key'],
    ['runs out of quota', answer.error(429, 'Limit on tokens per day (TPD)'), 'quota'],
    ['answers in prose', answer.text('It is verified.'), 'not the JSON'],
    ['gives another word', { verification: 'false', reason: 'No.' }, 'not the JSON'],
    ['is cut off', answer.text('{"verification":"disproved","reason":"No"}', { cutOff: true }), 'cut off'],
    ['never stops writing', answer.endless(), '2 MiB'],
    [
      'invents a guard',
      { verification: 'disproved', reason: 'Guarded.', refutedBy: { path: 'shop/cart.py', existingCode: 'if items:' } },
      'code that does not exist',
    ],
  ])('that %s leaves the claim uncertain', async (_, verifier, reason) => {
    const { review } = await verifiedBy(verifier);
    expect(review).toMatchObject({ verdict: 'COMMENT', score: 0, dropped: [] });
    expect(review.findings).toMatchObject([
      { verification: 'uncertain', verificationReason: expect.stringContaining(reason) },
    ]);
  });

  it('makes at most six calls for a claim, retries included', async () => {
    const lookUp = answer.toolCall('search', { text: 'total' });
    const busy = answer.error(503, 'Busy', {}, { 'retry-after-ms': '1' });
    const { review, calls } = await verifiedBy(inTurn(lookUp, busy, lookUp, busy, lookUp, lookUp, lookUp));
    expect(calls).toHaveLength(6);
    expect(review.findings).toMatchObject([{ verification: 'uncertain' }]);
  });

  it('is given up on after verify_timeout_seconds', async () => {
    const { review } = await verifiedBy(answer.never(), { config: { verify_timeout_seconds: 0.3 } });
    expect(review.findings[0].verificationReason).toContain('verify_timeout_seconds');
  });

  it('is asked again with less code when its request is too large', async () => {
    const long = (last) => `def total(items):\n${'    result = step(result, items)\n'.repeat(50)}    ${last}\n`;
    const repo = branchOf({ 'a.py': long('return result') }, { 'a.py': long('return items') });
    const server = await serve({
      bug: found(cartFinding({ path: 'a.py', existingCode: 'return items' })),
      verifier: inTurn(answer.error(413, 'Payload')),
    });
    expect((await reviewOn(repo, server)).findings).toMatchObject([{ verification: 'verified' }]);
    const [first, second] = server.callsOf('verifier');
    expect(second.bytes).toBeLessThan(first.bytes);
  });

  it('takes the 300 most severe claims, and leaves the rest uncertain', async () => {
    const claims = Array.from({ length: 302 }, (_, index) =>
      modelFinding({ path: 'list.txt', existingCode: `<${index}>`, severity: index < 2 ? 'low' : 'medium' }),
    );
    const repo = branchOf(CART.before, { 'list.txt': claims.map((claim) => claim.existingCode).join('\n') });
    const server = await serve({
      bug: found(...claims),
      verifier: (call) => claimsIn(call).map((_, index) => ({ claim: index + 1, verification: 'verified' })),
    });
    const { findings } = await reviewOn(repo, server, { config: { max_tokens_per_run: 1e6 } });
    expect(server.callsOf('verifier').flatMap(claimsIn)).toHaveLength(300);
    expect(server.callsOf('verifier')).toHaveLength(19);
    expect(findings.filter((finding) => finding.verification === 'uncertain')).toMatchObject([
      { severity: 'low', verificationReason: expect.stringContaining('at most 300') },
      { severity: 'low' },
    ]);
  });

  it('is asked once about a claim that two reviewers make', async () => {
    const server = await serve({ bug: found(cartFinding({ severity: 'low' })), security: found(cartFinding()) });
    expect((await reviewOn(cart, server)).findings).toMatchObject([{ severity: 'high', alsoReportedBy: ['bug'] }]);
    expect(server.callsOf('verifier')).toHaveLength(1);
  });
});
