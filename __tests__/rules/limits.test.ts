import { expect, test } from 'vitest';
import { changeOf, scanOf } from '../support/change.js';
import { diff, noise, places, run, scan } from './support.js';

const FAULT = { 'sync.py': 'import requests\nrequests.get(URL, verify=False)\n' };
const lines = (count, lineAt) => Array.from({ length: count }, (_, index) => `${lineAt(index)}\n`).join('');
const brackets = (inner) => '('.repeat(10_000) + inner + ')'.repeat(10_000);

test.each([
  ['deep.py', `x = ${brackets('1')}`],
  ['deep.js', `x = ${brackets('1')}`],
  ['Deep.java', `class Deep { int x = ${brackets('1')}; }`],
  ['deep.go', `package deep\nvar x = ${brackets('1')}`],
  ['.github/workflows/deep.yml', `run: $${'{{ github.head_ref }}'}\nsteps:\n  ${'- '.repeat(10_000)}x`],
])('%s, nested 10,000 deep, is partial, and the rest is still reviewed', async (path, text) => {
  const result = await scan({ [path]: text, ...FAULT });
  expect(result.gaps).toEqual([{ path, state: 'partial', reason: expect.stringMatching(/nested too deeply|gave up/) }]);
  expect(places(result)).toEqual(['sync.py:2 broken-tls']);
});

test('a secret in a file that is too deep to analyse is still found', async () => {
  const result = await scan({ 'deep.js': `const password = 'Kettle&Drum-1874';\nx = ${brackets('1')}` });
  expect(places(result)).toEqual(['deep.js:1 hardcoded-secret']);
});

test('a fault in a line of a megabyte is quoted alone', async () => {
  const text = `use("${'a'.repeat(1_000_000)}", { rejectUnauthorized: false });`;
  expect(await scan({ 'wide.js': text })).toMatchObject({
    candidates: [{ existingCode: 'rejectUnauthorized: false' }],
    gaps: [],
  });
});

test('among 5,000 old faults that all moved, the one new fault is found', async () => {
  const secret = (index) => `  password: ${noise(24, index + 1)}-A1`;
  const result = await diff({ 'vault.yml': lines(5000, secret) }, { 'vault.yml': lines(5001, (n) => ` ${secret(n)}`) });
  expect(places(result)).toEqual(['vault.yml:5001 hardcoded-secret']);
});

test('past 10,000 findings a file is partial, and keeps the most severe', async () => {
  const text = `${lines(10_000, () => 'db_password: admin')}db_password: Kettle-Drum-1874\n`;
  const { candidates, gaps } = await scan({ 'vault.yml': text });
  expect(gaps).toMatchObject([{ state: 'partial', reason: expect.stringContaining('more than 10000 findings') }]);
  expect([candidates.length, candidates.at(-1).severity]).toEqual([10_000, 'high']);
});

test("a workflow's aliases are not expanded", async () => {
  const bomb = lines(40, (n) => `l${n + 1}: &l${n + 1} [${Array(9).fill(`*l${n}`)}]`);
  const text = `l0: &l0 echo $${'{{ github.head_ref }}'}\n${bomb}steps:\n  - run: *l0\n`;
  expect(places(await scan({ '.github/workflows/a.yml': text }))).toEqual([
    '.github/workflows/a.yml:1 command-injection',
  ]);
});

// A pattern that backtracks without bound would run into the test's time limit.
test.each([
  ['ambiguous words', `password = "a${'-aAbc'.repeat(23)}!"\n`],
  ['open substitutions', `password = "${'$(a'.repeat(600)}\n`],
  ['open calls', 'jwt.sign((a)'],
  ['cut addresses', '://a:'],
  ['key markers', `-----BEGIN ${'PRIVATE'} KEY-----`],
  ['token prefixes', 'xoxb-'],
  ['open elements', 'key>'],
  ['spaces', ' '],
])('half a megabyte of %s is read to its end', async (_, unit) => {
  const text = `${unit.repeat(500_000 / unit.length)}\npassword: Kettle-Drum-1874\n`;
  const { candidates, gaps } = await scan({ 'settings.yml': text });
  expect([gaps, candidates.at(-1).lines.startLine]).toEqual([[], text.split('\n').length - 1]);
});

test.each([scanOf(FAULT), changeOf({}, FAULT)])('files left when the run is stopped are partial', async (change) => {
  expect(await run(await change, { signal: AbortSignal.abort() })).toMatchObject({
    candidates: [],
    gaps: [{ path: 'sync.py', state: 'partial', reason: 'the run was stopped before the rules read it' }],
  });
});
