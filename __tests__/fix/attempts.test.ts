import { expect, test } from 'vitest';
import { answer } from '../support/model-server.js';
import { needsSandbox } from '../support/tools.js';
import { JAVASCRIPT } from './projects.js';
import { findingAt, fixWith, NO_SANDBOX, replyFor } from './setup.js';

const { files, path, faulty, wrong, right, repro } = JAVASCRIPT;
const finding = findingAt(files, path, faulty);

test('with no sandbox, one call gives a checked fix and no repro is asked for', async () => {
  const { fix, prompts } = await fixWith(files, finding, Array(3).fill(replyFor(finding, right, repro)), NO_SANDBOX);
  expect(fix).toMatchObject({ state: 'checked', attempts: 1, repro: null, reason: expect.stringContaining('Not run') });
  expect(prompts).toEqual([expect.stringContaining('No repro is asked for')]);
});

test('a refused edit goes back to the fixer', async () => {
  const replies = [replyFor(finding, `${right} {`), replyFor(finding, right)];
  const { fix, prompts } = await fixWith(files, finding, replies, NO_SANDBOX);
  expect(prompts[1]).toContain('has a syntax error');
  expect(fix).toMatchObject({ state: 'checked', attempts: 2 });
});

test('it gives up after max_fix_attempts', async (context) => {
  needsSandbox(context);
  const replies = Array(3).fill(replyFor(finding, wrong, repro));
  const { fix, prompts } = await fixWith(files, finding, replies, { config: { max_fix_attempts: 2 } });
  expect(prompts).toHaveLength(2);
  expect(fix).toMatchObject({ state: 'unproven', attempts: 2 });
});

test('only verified findings outside tests are fixed, the most severe first', async () => {
  const all = { ...files, 'test/a.test.js': 'check();', 'src/other.js': files[finding.path] };
  const mild = { ...finding, path: 'src/other.js' };
  const findings = [
    { ...mild, id: 'low', severity: 'low', message: 'Mild.' },
    { ...finding, id: 'uncertain', verification: 'uncertain' },
    findingAt(all, 'test/a.test.js', 'check();'),
    { ...finding, id: 'critical', severity: 'critical', message: 'Grave.' },
  ];
  const replies = [finding, mild, mild, mild].map((each) => replyFor(each, right));
  const { fixes, prompts } = await fixWith(all, findings, replies, NO_SANDBOX);
  expect([...fixes.keys()]).toEqual(['critical', 'low']);
  expect(prompts).toEqual([expect.stringContaining('Grave.'), expect.stringContaining('Mild.')]);
});

test.for([
  ['the budget is spent', [replyFor(finding, right)], { max_tokens_per_run: 10 }],
  ['the model refuses', [answer.error(401, 'Invalid API Key')], {}],
])('when %s, there is no fix and a note says why', async ([, replies, config]) => {
  const { fix, notes } = await fixWith(files, finding, replies, { ...NO_SANDBOX, config });
  expect(fix).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('no fix from the model')]);
});

const TLS = { 'a.py': 'import requests\n\n\ndef get(url):\n    return requests.get(url, verify=False)\n' };
const tls = findingAt(TLS, 'a.py', 'return requests.get(url, verify=False)', { origin: 'rule', ruleId: 'broken-tls' });
const mend = (replacement) => new Map([[tls.id, [{ path: 'a.py', existingCode: 'verify=False', replacement }]]]);

test("a rule's edit is checked with no model, unless the rule still objects", async () => {
  const checked = await fixWith(TLS, tls, [], { ...NO_SANDBOX, ruleEdits: mend('verify=True') });
  expect(checked.fix).toMatchObject({ state: 'checked', origin: 'rule', attempts: 0 });
  const unmended = await fixWith(TLS, tls, [], { ...NO_SANDBOX, ruleEdits: mend('timeout=1, verify=False') });
  expect(unmended.fix).toMatchObject({ state: 'unproven', reason: expect.stringContaining('still reports') });
});

test("an edit of another file does not mend a rule's finding", async () => {
  const reply = { edits: [{ path: 'b.py', existingCode: 'x = 1', replacement: 'x = 2' }], confidence: 0.9 };
  const { fix } = await fixWith({ ...TLS, 'b.py': 'x = 1\n' }, tls, [reply], NO_SANDBOX);
  expect(fix).toMatchObject({ state: 'unproven', reason: expect.stringContaining('still reports') });
});

test.for([
  ['many findings', '', 50],
  ['findings in a large file', `text = """${`${'long '.repeat(20)}\n`.repeat(700)}"""\n`, 4],
])('of %s, only the most severe get a fix', async ([, padding, count]) => {
  const lines = Array.from({ length: 60 }, (_, index) => `value${index} = 1`);
  const many = { 'a.py': `${lines.join('\n')}\n${padding}` };
  const findings = lines.map((line, index) => findingAt(many, 'a.py', line, { severity: index < 59 ? 'low' : 'high' }));
  const ruleEdits = new Map(findings.map((one, index) => [one.id, replyFor(one, `value${index} = 2`).edits]));
  const { fixes, notes } = await fixWith(many, findings, [], { ...NO_SANDBOX, ruleEdits });
  expect([fixes.size, fixes.has(findings[59].id)]).toEqual([count, true]);
  expect(notes).toEqual([expect.stringContaining(`${count} most severe of 60`)]);
});

test("a model's repro proves a rule's edit", async (context) => {
  needsSandbox(context, 'python3');
  const reproCode = `import sys, unittest.mock
sys.modules["requests"] = requests = unittest.mock.Mock()
import a
a.get("address")
assert requests.get.call_args.kwargs["verify"]`;
  const { fix } = await fixWith(TLS, tls, [{ edits: [], reproCode, confidence: 0.9 }], {
    ruleEdits: mend('verify=True'),
  });
  expect(fix).toMatchObject({ state: 'proven', origin: 'rule' });
});

test('a secret that a repro prints reaches neither the next prompt nor the fix', async (context) => {
  needsSandbox(context);
  const token = ['ghp', 'Zq7Lm2Xw9Rt4Vb8Nc3Kd6Hs1Jf5Gp0YaUeOi'].join('_');
  const printing = `console.log(require('fs').readFileSync('notes.txt', 'utf8'));\n${repro}`;
  const replies = [wrong, right].map((replacement) => replyFor(finding, replacement, printing));
  const { fix, prompts } = await fixWith({ ...files, 'notes.txt': `mine is ${token}` }, finding, replies);
  expect(prompts[1]).toContain('mine is ');
  expect(JSON.stringify([fix, prompts])).not.toContain(token);
});
