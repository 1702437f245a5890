import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { applySuppressions } from '../../src/policy/suppressions.js';
import { findSuppressions } from '../../src/review/find-suppressions.js';
import { finding } from '../policy/records.js';
import { changeOf } from '../support/change.js';
import { reviewEdits } from '../support/review.js';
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

describe('a suppression from before the change', () => {
  const view = (call, waiver = WAIVER) =>
    `import os\nfrom flask import request\n\ndef ping():\n  ${waiver}\n    return ${call}\n`;
  const [FIXED, OPEN] = ['os.system("uptime")', 'os.system(request.args["host"])'];
  const REWORDED = WAIVER.replace('only', 'hosts come from a list, and only');
  const edit = (before, after, options = {}) => reviewEdits({ 'a.py': before }, { 'a.py': after }, options);

  test('does not cover a line that goes from a constant to request input', async () => {
    const record = await edit(view(FIXED), view(OPEN));
    expect(places(record)).toEqual(['command-injection a.py:6']);
    expect(record.reasons).toEqual(['blocking_finding']);
    expect(record.notes.join()).toContain('a.py:5 was written before this change');
  });

  test('does not cover a second input, nor a fault of a pattern check that is written below it', async () => {
    const both = OPEN.replace('])', '] + request.args["port"])');
    expect(places(await edit(view(OPEN), view(both)))).toEqual(['command-injection a.py:6']);
    const fetch = (rest) => `import requests\n# sentinel-ignore: broken-tls a printer\nrequests.get(url${rest})\n`;
    expect(places(await edit(fetch(''), fetch(', verify=False')))).toEqual(['broken-tls a.py:3']);
  });

  test('on a shared helper does not cover a new caller, whether or not it has an old one', async () => {
    const helper = `import os\n\ndef run(command):\n    os.system(command)${WAIVER}\n`;
    const caller = (name) =>
      `from flask import request\nfrom shell import run\n\ndef ${name}():\n    run("ping " + request.args["host"])\n`;
    for (const before of [{ 'shell.py': helper }, { 'shell.py': helper, 'admin.py': caller('admin') }])
      expect(places(await reviewEdits(before, { 'public.py': caller('ping') }))).toEqual([
        'command-injection shell.py:4',
      ]);
  });

  test('keeps its own fault quiet when both are edited, reworded or moved', async () => {
    const records = [
      await edit(view(OPEN), view(OPEN.replace('(request', '("ping " + request'))),
      await edit(view(OPEN), view(OPEN, REWORDED)),
      await reviewEdits({ 'a.py': view(OPEN) }, { 'a.py': null, 'b.py': view(OPEN) }),
    ];
    for (const record of records) expect(record).toMatchObject({ verdict: 'MERGE', findings: [] });
  });

  test('counts as new once it is reworded to cover a new fault', async () => {
    expect((await edit(view(FIXED), view(OPEN, REWORDED))).reasons).toEqual(['blocking_finding', 'policy_changed']);
    const allowed = await edit(view(FIXED), view(OPEN, REWORDED), { config: { allow_new_suppressions: true } });
    expect(allowed).toMatchObject({ reasons: ['policy_changed'], findings: [] });
  });

  test('covers what a reviewer or a scanner reports only on code that base had', async () => {
    const page = (call) => `<?php\n// sentinel-ignore: command-injection operators only\n${call}\n`;
    const claim = finding({ origin: 'security', ruleId: 'command-injection', path: 'a.php', startLine: 3, endLine: 3 });
    async function isCovered(before, after) {
      const suppressions = await findSuppressions(await changeOf({ 'a.php': before }, { 'a.php': after }), ['a.php']);
      return applySuppressions([claim], suppressions, DEFAULT_CONFIG).findings.length === 0;
    }
    const open = page("system($_GET['h']);");
    expect(await isCovered(open, page('  system( $_GET["h"] );'))).toBe(true);
    expect(await isCovered(page("system('uptime');"), open)).toBe(false);
    expect(await isCovered(open, `${open}serve();\n`)).toBe(false);
  });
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
