import { expect, test } from 'vitest';
import { branchOf, json, places, reviewBranch, shellFault } from './run.js';

const WAIVER = '  # sentinel-ignore: command-injection only the operator can reach this route';

test('a suppression that the change adds does not lift a blocker', async () => {
  const { record, code } = await reviewBranch(branchOf({}, { 'client.py': shellFault(WAIVER) }));
  expect(places(record)).toEqual(['command-injection client.py:5']);
  expect(record.reasons).toEqual(expect.arrayContaining(['blocking_finding', 'policy_changed']));
  expect(record.notes.join()).toContain('allow_new_suppressions');
  expect(code).toBe(1);
});

test('where the policy allows it, it lifts the blocker and still keeps MERGE away', async () => {
  const repo = branchOf({ '.sentinel.yml': 'allow_new_suppressions: true\n' }, { 'client.py': shellFault(WAIVER) });
  const { record } = await reviewBranch(repo);
  expect(record).toMatchObject({ verdict: 'COMMENT', reasons: ['policy_changed'], findings: [] });
  expect(record.dropped).toMatchObject([{ gate: 'suppress', reason: expect.stringContaining('operator') }]);
});

test('a suppression from before the change covers a fault written below it', async () => {
  const file = (call) => `import os\nfrom flask import request\n\ndef ping():\n  ${WAIVER}\n    return ${call}\n`;
  const repo = branchOf(
    { 'client.py': file('os.system("uptime")') },
    { 'client.py': file('os.system(request.args["host"])') },
  );
  expect((await reviewBranch(repo)).record).toMatchObject({ verdict: 'MERGE', findings: [] });
});

test('a scan honours a comment, but not one for another rule, nor the same words in a string', async () => {
  const repo = branchOf(
    {},
    {
      'a.py': shellFault(WAIVER),
      'b.py': shellFault('  # sentinel-ignore: xss not this rule'),
      'c.py': shellFault(', "# sentinel-ignore: command-injection no comment"'),
    },
  );
  const { record } = await json(['review', '--no-llm'], { cwd: repo.root });
  expect(places(record)).toEqual(['command-injection b.py:5', 'command-injection c.py:5']);
});

test('a change to the policy file never gets MERGE', async () => {
  const { record } = await reviewBranch(branchOf({}, { '.sentinel.yml': 'inline_max: 3\n' }));
  expect(record).toMatchObject({ verdict: 'COMMENT', reasons: ['policy_changed'] });
});
