import { describe, expect, it } from 'vitest';
import { answer } from '../support/model-server.js';
import { branchOf, CART, cartFinding, claimsIn, found, reviewOn, serve } from './setup.js';

const cart = branchOf(CART.before, CART.after);
const skipsFirst = cartFinding();
const skipsOnly = cartFinding({ claim: 'A cart of one item costs nothing.', severity: 'medium' });
const undercharges = cartFinding({
  ruleId: 'broken-access-control',
  existingCode: 'result += items[index].price',
  causedBy: { path: 'shop/cart.py', existingCode: 'for index in range(1, len(items)):' },
  claim: 'A buyer gets one item free.',
  severity: 'medium',
});

const verifying =
  (fieldsOf = (_claim, _number) => ({})) =>
  (call) => ({
    claims: claimsIn(call).map((claim, index) => ({
      claim: index + 1,
      verification: 'verified',
      reason: 'Traced.',
      sameAs: null,
      ...fieldsOf(claim, index + 1),
    })),
  });
const allTheSame = verifying(() => ({ sameAs: 1 }));

describe('one fault is one finding', () => {
  it('under two ids and on two lines, and keeps the other place', async () => {
    const server = await serve({ bug: found(skipsFirst), security: found(undercharges), verifier: allTheSame });
    expect((await reviewOn(cart, server)).findings).toMatchObject([
      {
        ruleId: 'off-by-one',
        severity: 'high',
        startLine: 7,
        alsoReportedBy: [expect.any(String)],
        relatedLocations: [{ startLine: 8, message: undercharges.claim }],
      },
    ]);
    expect(server.callsOf('verifier')).toHaveLength(1);
  });

  it('when one reviewer says it twice', async () => {
    const server = await serve({ bug: found(skipsFirst, skipsOnly), verifier: allTheSame });
    expect((await reviewOn(cart, server)).findings).toMatchObject([{ message: skipsFirst.claim }]);
  });

  it('when two reviewers give the same correction, and the verifier does not say', async () => {
    const suggestedCode = 'for index in range(len(items)):';
    const server = await serve({
      bug: found({ ...skipsFirst, suggestedCode }),
      security: found({ ...skipsOnly, ruleId: 'other', suggestedCode }),
    });
    expect((await reviewOn(cart, server)).findings).toMatchObject([{ ruleId: 'off-by-one' }]);
  });

  it("in a rule's words, when a reviewer repeats it under another id", async () => {
    const repo = branchOf(CART.before, { 'pay.py': 'import requests\n\nrequests.get(URL, verify=False)\n' });
    const server = await serve({
      bug: found(cartFinding({ path: 'pay.py', existingCode: 'verify=False', severity: 'low' })),
      verifier: { verification: 'verified', reason: 'Traced.', sameAs: 2 },
    });
    expect((await reviewOn(repo, server)).findings).toMatchObject([
      { ruleId: 'broken-tls', origin: 'rule', alsoReportedBy: ['bug'] },
    ]);
    expect(server.callsOf('verifier')[0].prompt).toContain('2. broken-tls in pay.py');
  });

  it.each([
    ['an uncertain claim', { security: found({ ...undercharges, severity: 'critical' }) }, 'uncertain'],
    ['documentation', { docs: found({ ...undercharges, ruleId: 'stale-docstring', severity: 'high' }) }, 'verified'],
  ])('that %s does not raise to where it blocks', async (_, script, verification) => {
    const verifier = verifying((claim) => ({ sameAs: 1, ...(claim.includes('buyer') && { verification }) }));
    const review = await reviewOn(cart, await serve({ bug: found(skipsOnly), ...script, verifier }));
    expect(review).toMatchObject({ verdict: 'COMMENT', findings: [{ ruleId: 'off-by-one', severity: 'medium' }] });
  });
});

it('two faults on one line stay two, each with its own id, and the first keeps the usual one', async () => {
  const [alone] = (await reviewOn(cart, await serve({ bug: found(skipsFirst) }))).findings;
  const { findings } = await reviewOn(cart, await serve({ bug: found(skipsOnly, skipsFirst), verifier: verifying() }));
  expect(findings).toMatchObject([{ id: alone.id, message: skipsFirst.claim }, { message: skipsOnly.claim }]);
  expect(findings[1].id).not.toBe(alone.id);
  expect(findings[1].fingerprint).not.toBe(alone.fingerprint);
});

describe('claims that are verified together', () => {
  // Long enough for half of a batch to be much smaller than the whole.
  const invariant = 'Every item counts. '.repeat(50);
  const bug = found({ ...skipsFirst, invariant }, { ...skipsOnly, invariant });
  const refutedBy = { path: 'shop/cart.py', existingCode: 'result = 0' };

  it('each get their own answer', async () => {
    const verifier = verifying((claim) => claim.includes('one item') && { verification: 'disproved', refutedBy });
    expect(await reviewOn(cart, await serve({ bug, verifier }))).toMatchObject({
      findings: [{ message: skipsFirst.claim, verification: 'verified' }],
      dropped: [{ gate: 'verify', candidate: { claim: skipsOnly.claim } }],
    });
  });

  it.each([
    ['passes over one', { claims: [{ claim: 1, verification: 'verified', reason: 'Traced.' }] }, 2],
    ['does not say which it means', { verification: 'disproved', reason: 'No.', refutedBy }, 3],
    ['is too large', answer.error(413, 'Payload'), 3],
  ])('are asked about again when the first call %s', async (_, first, calls) => {
    const server = await serve({ bug, verifier: (call) => (claimsIn(call).length > 1 ? first : undefined) });
    const { findings } = await reviewOn(cart, server);
    expect(findings).toMatchObject([{ verification: 'verified' }, { verification: 'verified' }]);
    expect(server.callsOf('verifier')).toHaveLength(calls);
  });

  it('get one round of look-ups if none would block', async () => {
    const lookUp = answer.toolCall('search', { text: 'total' });
    const server = await serve({ bug: found(skipsOnly), verifier: ({ tools }) => (tools.length ? lookUp : undefined) });
    expect((await reviewOn(cart, server)).findings).toMatchObject([{ verification: 'verified' }]);
    expect(server.callsOf('verifier')).toHaveLength(2);
  });

  it('get no look-up if all are low', async () => {
    const server = await serve({ bug: found({ ...skipsOnly, severity: 'low' }) });
    expect((await reviewOn(cart, server)).findings).toMatchObject([{ verification: 'verified' }]);
    expect(server.callsOf('verifier').map(({ tools }) => tools)).toEqual([[]]);
  });
});
