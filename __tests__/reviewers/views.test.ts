import { describe, expect, it } from 'vitest';
import { modelFinding } from '../support/model-server.js';
import { branchOf, CART, cartFinding, found, reviewOn, serve } from './setup.js';

async function askedAbout(before, after, { script = {}, config = {} } = {}) {
  const server = await serve(script);
  const review = await reviewOn(branchOf(before, after), server, { config });
  const promptOf = (role) => server.callsOf(role)[0].prompt;
  return { review, server, promptOf, roles: server.calls.map(({ role }) => role).sort() };
}

const TEST = { 'tests/test_cart.py': 'def test_total():\n    assert total([]) == 0\n' };

it('the reviewers share all of a request up to the end of the changed source', async () => {
  const { server, promptOf } = await askedAbout(CART.before, { ...CART.after, ...TEST });
  const openings = server.calls.map(({ instructions, body, format }) => [instructions, body.tools, format.schema]);
  expect(openings).toEqual([openings[0], openings[0], openings[0]]);
  const [shared] = /^[\s\S]*range\(1,[\s\S]*?<\/data-\w+>/.exec(promptOf('bug'));
  expect(promptOf('security').startsWith(shared)).toBe(true);
  expect(promptOf('bug')).toContain('def test_total');
  for (const role of ['security', 'docs']) expect(promptOf(role)).not.toContain('def test_total');
});

it.each([
  ['code with no comment', { 'shop/ship.py': 'cost = 2\n' }, {}, ['bug', 'security']],
  ['a test', TEST, {}, ['bug']],
  ['a test, with no bug reviewer', TEST, { enabled_agents: ['security', 'docs'] }, ['security']],
  ['a test, with only the docs reviewer', TEST, { enabled_agents: ['docs'] }, ['docs']],
  ['source in a folder called test', { 'api/test/route.ts': 'export const a = 1;\n' }, {}, ['bug', 'security']],
  ['a page', { 'README.md': 'A shop.\n' }, {}, ['docs']],
  ['a page, with no docs reviewer', { 'README.md': 'A shop.\n' }, { rules: { 'stale-docstring': 'off' } }, ['bug']],
  ['a page that runs code', { 'intro.mdx': '{run()}\n' }, {}, ['bug', 'docs', 'security']],
])('%s goes only to the reviewers that can use it', async (_, after, config, expected) => {
  const { review, roles } = await askedAbout(CART.before, after, { config });
  expect(roles).toEqual(expected);
  expect(review.status).toBe('complete');
});

it('a function of 120 lines is seen whole by a model with room for it', async () => {
  const steps = Array.from({ length: 120 }, (_, index) => `    step(${index})\n`).join('');
  const [before, after] = [1, 2].map((result) => ({ 'a.py': `def run():\n${steps}    return ${result}\n` }));
  const seenWith = async (llm_context_tokens) =>
    (await askedAbout(before, after, { config: { llm_context_tokens } })).promptOf('bug');
  expect(await seenWith(128_000)).toContain('step(60)');
  expect(await seenWith(8000)).not.toContain('step(60)');
});

describe('a lockfile', () => {
  const manifest = (...names) => `{\n"dependencies": {\n${names.map((name) => `"${name}": "1"`).join(',\n')}\n}\n}\n`;
  const before = { 'web/package.json': manifest('left'), 'yarn.lock': 'left@1:\n  integrity abc\n' };
  const after = { 'web/package.json': manifest('right-pad', 'left') };

  it('that lacks a new dependency is described, and a claim about it lands on the manifest', async () => {
    const causedBy = { path: 'web/package.json', existingCode: '"right-pad": "1",' };
    const bug = found(modelFinding({ path: 'yarn.lock', existingCode: 'right-pad', causedBy }));
    const { review, promptOf } = await askedAbout(before, after, { script: { bug } });
    for (const role of ['bug', 'verifier']) {
      expect(promptOf(role)).toMatch(
        /yarn\.lock, the lockfile of web\/package\.json, is not changed\.\n.*: right-pad\n/,
      );
      expect(promptOf(role)).not.toContain('integrity');
    }
    expect(review.findings).toMatchObject([{ path: 'web/package.json', startLine: 3 }]);
  });

  it('that follows its manifest lacks nothing', async () => {
    const { promptOf } = await askedAbout(before, { ...after, 'yarn.lock': 'left@1:\nright-pad@1:\n' });
    expect(promptOf('bug')).toMatch(/is changed too\.\n<\/data/);
  });
});

it.each([
  ['skips lines', 'def total(items):\n...\nfor index in range(1, len(items)):', [7]],
  ['has both sides of the diff', '-    for index in range(len(items)):\n+    for index in range(1, len(items)):', [7]],
  ['has an invented line', 'for index in range(1, len(items)):\n    items.pop()', []],
])('a quote that %s is placed only if it is real', async (_, existingCode, lines) => {
  const script = { bug: found(cartFinding({ existingCode })) };
  const { review } = await askedAbout(CART.before, CART.after, { script });
  expect(review.findings.map(({ startLine }) => startLine)).toEqual(lines);
});

it.each([
  ['that passes the checks is the fix', 'for index in range(0, len(items)):', { state: 'checked', origin: 'model' }, 0],
  ['that does not parse goes to the fixer', 'for index in range(0, len(items):', null, 1],
])("with no sandbox, a reviewer's correction %s", async (_, suggestedCode, fix, calls) => {
  const options = { script: { bug: found(cartFinding({ suggestedCode })) }, config: { propose_fixes: true } };
  const { review, server } = await askedAbout(CART.before, CART.after, options);
  expect(review.findings).toMatchObject([{ fix }]);
  expect(server.callsOf('fixer')).toHaveLength(calls);
});
