import { expect, test } from 'vitest';
import { branchOf, json, places, reviewBranch, tlsFault } from './run.js';

const WAIVER = '  # sentinel-ignore: broken-tls the printer signs its own certificate';

test('a suppression that the change adds does not lift a blocker', async () => {
  const { record, code } = await reviewBranch(branchOf({}, { 'client.py': tlsFault(WAIVER) }));
  expect(places(record)).toEqual(['broken-tls client.py:5']);
  expect(record.reasons).toEqual(expect.arrayContaining(['blocking_finding', 'policy_changed']));
  expect(record.notes.join()).toContain('allow_new_suppressions');
  expect(code).toBe(1);
});

test('where the policy allows it, it lifts the blocker and still keeps MERGE away', async () => {
  const repo = branchOf({ '.sentinel.yml': 'allow_new_suppressions: true\n' }, { 'client.py': tlsFault(WAIVER) });
  const { record } = await reviewBranch(repo);
  expect(record).toMatchObject({ verdict: 'COMMENT', reasons: ['policy_changed'], findings: [] });
  expect(record.dropped).toMatchObject([{ gate: 'suppress', reason: expect.stringContaining('printer') }]);
});

test('a suppression from before the change covers a fault written below it', async () => {
  const file = (call) => `import requests\n\n\ndef rates(url):\n  ${WAIVER}\n    return ${call}\n`;
  const repo = branchOf(
    { 'client.py': file('requests.get(url)') },
    { 'client.py': file('requests.get(url, verify=False)') },
  );
  expect((await reviewBranch(repo)).record).toMatchObject({ verdict: 'MERGE', findings: [] });
});

test('a scan honours a comment, but not one for another rule, nor the same words in a string', async () => {
  const repo = branchOf(
    {},
    {
      'a.py': tlsFault(WAIVER),
      'b.py': tlsFault('  # sentinel-ignore: xss not this rule'),
      'c.py': tlsFault(', "# sentinel-ignore: broken-tls no comment"'),
    },
  );
  const { record } = await json(['review', '--no-llm'], { cwd: repo.root });
  expect(places(record)).toEqual(['broken-tls b.py:5', 'broken-tls c.py:5']);
});

test('a change to the policy file never gets MERGE', async () => {
  const { record } = await reviewBranch(branchOf({}, { '.sentinel.yml': 'inline_max: 3\n' }));
  expect(record).toMatchObject({ verdict: 'COMMENT', reasons: ['policy_changed'] });
});
