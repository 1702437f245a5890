import { expect, test } from 'vitest';
import { reviewEdits } from '../support/review.js';
import { diff, places } from './support.js';

const FEES = 'def fee(total):\n    return total\n';
const JAVA = {
  'src/shop/Fees.java': 'package shop;\npublic class Fees {}\n',
  'src/app/Main.java': 'package app;\nimport shop.Fees;\nclass Main { Fees fees; }\n',
};
const GO = {
  'go.mod': 'module example.com/shop\n',
  'fees/fees.go': 'package fees\nfunc Fee() {}\n',
  'main.go': 'package main\nimport "example.com/shop/fees"\nfunc main() { fees.Fee() }\n',
};
const without = (files, path) => Object.fromEntries(Object.entries(files).filter(([each]) => each !== path));

test.each([
  ['shop/fees.py', { 'shop/fees.py': FEES, 'app.py': 'from shop.fees import fee\n' }, 'app.py:1'],
  ['shop/fees.py', { 'shop/__init__.py': '', 'shop/fees.py': FEES, 'app.py': 'from shop import fees\n' }, 'app.py:1'],
  ['fees.ts', { 'fees.ts': 'export const a = 1;\n', 'app.ts': "import './fees';\n" }, 'app.ts:1'],
  ['fees.js', { 'fees.js': 'module.exports = 1;\n', 'app.js': "use(require('./fees'));\n" }, 'app.js:1'],
  ['src/shop/Fees.java', JAVA, 'src/app/Main.java:2'],
  ['fees/fees.go', GO, 'main.go:2'],
])('deleting %s breaks its importer', async (path, files, place) => {
  const { verdict, findings } = await reviewEdits(files, { [path]: null });
  expect([verdict, ...findings.map((each) => `${each.path}:${each.startLine} ${each.ruleId}`)]).toEqual([
    'REQUEST_CHANGES',
    `${place} broken-reference`,
  ]);
});

test('a move breaks the imports of the file, and its own', async () => {
  const before = { 'a/fees.ts': "import './rates';\n", 'a/rates.ts': 'export {};\n', 'a/app.ts': "import './fees';\n" };
  const after = { ...without(before, 'a/fees.ts'), 'b/fees.ts': before['a/fees.ts'] };
  expect(places(await diff(before, after, { 'b/fees.ts': 'a/fees.ts' }))).toEqual([
    'a/app.ts:1 broken-reference',
    'b/fees.ts:1 broken-reference',
  ]);
});

test.each([
  ['becomes a folder', { 'fees.ts': null, 'fees/index.ts': 'export const a = 1;\n' }],
  ['changes its extension', { 'fees.ts': null, 'fees.tsx': 'export const a = 1;\n' }],
  ['is now written by the build', { 'fees.ts': null, '.gitignore': 'fees.ts\n' }],
])('a module that %s breaks nothing', async (_, edits) => {
  const before = { 'fees.ts': 'export const a = 1;\n', 'app.ts': "import { a } from './fees';\n" };
  expect((await reviewEdits(before, edits)).findings).toEqual([]);
});

test('a package that moves to a dependency breaks nothing', async () => {
  const edits = { 'src/shop/Fees.java': null, 'pom.xml': '<project/>\n' };
  expect((await reviewEdits(JAVA, edits)).findings).toEqual([]);
});

test('one edit gives one finding, on product code first, with its comment on the edit', async () => {
  const user = 'from fees import fee\n';
  const before = { 'fees.py': `RATE = 1\n\n${FEES}`, 'a_test.py': user, 'b.py': user, 'c.py': user };
  const { findings } = await reviewEdits(before, { 'fees.py': before['fees.py'].replace('fee', 'cost') });
  expect(findings).toMatchObject([{ path: 'b.py', severity: 'high', anchor: { path: 'fees.py', startLine: 3 } }]);
  expect(findings[0].relatedLocations.map(({ path }) => path)).toEqual(['fees.py', 'c.py', 'a_test.py']);
});

test('a file that does not parse is not also blamed for the names that it hides', async () => {
  const before = { 'fees.py': FEES, 'app.py': 'import fees\nfees.fee(1)\n' };
  const { findings } = await reviewEdits(before, { 'fees.py': FEES.replace('total)', 'total') });
  expect(findings.map(({ ruleId }) => ruleId)).toEqual(['syntax-error']);
});

test('a syntax error shows with a byte order mark and CRLF, and they cause none', async () => {
  const saved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const edits = {
    'a.json': saved('{\n"a": 1\n}\n'),
    'b.json': saved('{\n"a": 1\n"b": 2}\n'),
    'c.py': saved('a = 1 + \\\n  2\n'),
  };
  expect((await reviewEdits({}, edits)).findings).toMatchObject([{ path: 'b.json', startLine: 3 }]);
});

test('a change of the trigger alone makes a workflow insecure', async () => {
  const path = '.github/workflows/test.yml';
  const steps =
    '[{ uses: actions/checkout@v5, with: { ref: "${{ github.event.pull_request.head.sha }}" } }, { run: make }]';
  const workflow = (event) => `on: ${event}\njobs:\n  test:\n    steps: ${steps}\n`;
  const { findings } = await reviewEdits(
    { [path]: workflow('pull_request') },
    { [path]: workflow('pull_request_target') },
  );
  expect(findings).toMatchObject([{ ruleId: 'insecure-workflow', startLine: 4, anchor: { startLine: 1 } }]);
});

test('product code is checked whatever its folder or name, and a new template is not', async () => {
  const page = '<<<<<<< HEAD\n<p>a</p>\n=======\n<p>b</p>\n>>>>>>> other\n';
  const edits = { 'blueprints/bad_request.py': 'a = (\n', 'templates/page.html': page, 'templates/job.yml': 'a: [\n' };
  const { findings } = await reviewEdits({}, edits);
  expect(findings.map(({ path }) => path)).toEqual(['blueprints/bad_request.py', 'templates/page.html']);
});

test('an edit of the build does not excuse a module that is missing from its own package', async () => {
  const before = { 'shop/fees.py': FEES, 'shop/app.py': 'from shop.fees import fee\n' };
  const edits = { 'shop/fees.py': null, 'requirements.txt': 'flask\n', '.gitignore': '*.pyc\n' };
  expect((await reviewEdits(before, edits)).findings).toMatchObject([{ ruleId: 'broken-reference' }]);
});
