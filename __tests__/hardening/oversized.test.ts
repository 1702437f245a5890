import { expect, test } from 'vitest';
import { branchOf, json, places, shellFault } from '../review/run.js';
import { sentinel } from '../support/bundle.js';
import { answer, startModelServer } from '../support/model-server.js';
import { OVERSIZED, YAML_BOMB } from './inputs.js';

// Time is measured by the "limits" benchmark. Here, memory is capped and the result is checked.
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=512' };

async function reviewBeside(files, env = {}, flags = ['--no-llm']) {
  const { root } = branchOf({}, { ...files, 'client.py': shellFault() });
  const { record, code } = await json(['review', '--diff', 'main', ...flags], {
    cwd: root,
    env: { ...CAPPED, ...env },
  });
  expect(places(record)).toContain('command-injection client.py:5');
  expect(code).not.toBe(0);
  return record;
}

const unread = ({ coverage }) => coverage.files.filter(({ state }) => state !== 'reviewed');

test.each(['a 50 MB file', 'a 5 MB line'])('%s is skipped by name, and the rest is reviewed', async (name) => {
  const files = OVERSIZED[name]();
  const record = await reviewBeside(files);
  expect(unread(record)).toEqual([
    { path: Object.keys(files)[0], state: 'skipped', reason: expect.stringContaining('too large') },
  ]);
  expect(record).toMatchObject({ status: 'partial', reasons: ['blocking_finding', 'incomplete'] });
});

test('10,000 nested brackets in each language break no stage', async () => {
  const record = await reviewBeside(OVERSIZED['10,000 nested brackets']());
  expect(record.facts.failures).toEqual([]);
  for (const { path, reason } of unread(record))
    expect([path, reason]).toEqual([expect.stringMatching(/^deep\./), expect.stringMatching(/nest|deep/)]);
});

test.each([
  ['10,000 changed files', 10_001],
  ['2,000 Java packages with the same two classes', 4001],
])('%s are all read', async (name, unitsReviewed) => {
  const record = await reviewBeside(OVERSIZED[name]());
  expect(record).toMatchObject({ status: 'complete', coverage: { unitsReviewed } });
});

test('5,000 findings are all in the record, each with an id of its own', async () => {
  const { findings } = await reviewBeside(OVERSIZED['5,000 findings']());
  expect(new Set(findings.map(({ id }) => id)).size).toBe(5001);
});

test('a YAML alias bomb is reviewed as text, and refused as a policy', async () => {
  expect((await reviewBeside(OVERSIZED['a YAML alias bomb']())).facts.failures).toEqual([]);
  const { root } = branchOf({ '.sentinel.yml': YAML_BOMB }, { 'client.py': shellFault() });
  const { code, stderr } = await sentinel(['review', '--no-llm'], { cwd: root, env: CAPPED });
  expect([code, stderr]).toEqual([2, expect.stringContaining('aliases')]);
});

test('an endless reply costs one reviewer, and the rest is reviewed', async () => {
  const server = await startModelServer({ bug: answer.endless() });
  const record = await reviewBeside({}, server.env(), []);
  await server.close();
  expect(record).toMatchObject({ status: 'partial', facts: { failures: [{ stage: 'bug' }] } });
});
