import { chmodSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { applyFixes } from '../../src/fix/apply.js';
import { buildPatch } from '../../src/fix/edits.js';
import { replacementsOf } from '../../src/fix/together.js';
import { scanOf } from '../support/change.js';
import { tempFolder, writeFiles } from '../support/repo.js';
import { findingAt } from './setup.js';

const FILES = { 'a.py': 'x = 1\ny = 2\nz = 3\n', 'b.py': 'w = 4\n' };

/** A finding with a proven fix. Each edit is `[path, quote, replacement]`. */
async function proven(files, edits, { severity = 'high', ...fields } = {}) {
  const finding = findingAt(files, edits[0][0], edits[0][1], { severity });
  const placed = edits.map(([file, existingCode, replacement]) => ({ path: file, existingCode, replacement }));
  const patch = await buildPatch(placed, finding, await scanOf(files));
  return { ...finding, fix: { ...patch, state: 'proven', applied: false, confidence: 0.9, reason: '', ...fields } };
}

/** Running a set is the subject of together.test.ts. */
const fitsTogether = async (fixed) => (replacementsOf(fixed) ? undefined : { reason: 'it overlaps another fix' });

async function apply(root, findings, config = {}) {
  const applied = await applyFixes({
    findings,
    root,
    config: { ...DEFAULT_CONFIG, ...config },
    proveTogether: fitsTogether,
  });
  return applied.map(({ fix }) => fix.applied || fix.reason.trim());
}

const read = (root, name) => readFileSync(path.join(root, name), 'utf8');

test.for([
  [{ state: 'checked' }, {}, /only proven/],
  [{ state: 'unproven' }, {}, /only proven/],
  [{ severity: 'critical' }, {}, /waits for a person/],
  [{ severity: 'critical' }, { auto_fix_allowed_severities: ['critical'] }, true],
  [{ confidence: 0.84 }, {}, /below auto_fix_confidence_threshold/],
  [{ confidence: 0.85 }, {}, true],
  [{}, { auto_fix_confidence_threshold: 0.95 }, /below/],
])('a fix with %j under %j: %s', async ([fields, config, outcome]) => {
  const root = tempFolder(FILES);
  const results = await apply(root, [await proven(FILES, [['b.py', 'w = 4', 'w = 5']], fields)], config);
  expect(results).toEqual([outcome === true || expect.stringMatching(outcome)]);
  expect(read(root, 'b.py')).toBe(outcome === true ? 'w = 5\n' : FILES['b.py']);
});

test('fixes of one file go in together, and one that overlaps an earlier one is skipped whole', async () => {
  const root = tempFolder(FILES);
  const findings = [
    await proven(FILES, [['a.py', 'x = 1', 'x = 0\nx += 1']]),
    await proven(FILES, [
      ['b.py', 'w = 4', 'w = 5'],
      ['a.py', 'x = 1', 'x = 7'],
    ]),
    await proven(FILES, [['a.py', 'z = 3', 'z = 9']]),
  ];
  expect(await apply(root, findings)).toEqual([true, expect.stringContaining('overlaps'), true]);
  expect([read(root, 'a.py'), read(root, 'b.py')]).toEqual(['x = 0\nx += 1\ny = 2\nz = 9\n', FILES['b.py']]);
});

test('line ends, the byte order mark, a missing last newline and the mode are kept', async () => {
  const files = { 'a.py': '\uFEFFx = 1\r\ny = 2\nz = 3' };
  const root = tempFolder(files);
  chmodSync(path.join(root, 'a.py'), 0o755);
  const { mode } = statSync(path.join(root, 'a.py'));
  const edits = [
    ['a.py', 'x = 1', 'w = 0\nx = w'],
    ['a.py', 'z = 3', 'z = 4'],
  ];
  await apply(root, [await proven(files, edits)]);
  expect(read(root, 'a.py')).toBe('\uFEFFw = 0\r\nx = w\r\ny = 2\nz = 4');
  expect(statSync(path.join(root, 'a.py')).mode).toBe(mode);
  expect(readdirSync(root)).toEqual(['a.py']);
});

const BOTH = [
  ['a.py', 'x = 1', 'x = 2'],
  ['b.py', 'w = 4', 'w = 5'],
];

test.for([
  ['was edited', 'w = 4\nv = 5\n'],
  ['was deleted', null],
])('no file of a fix is written when one %s meanwhile', async ([, content]) => {
  const root = tempFolder(FILES);
  writeFiles(root, { 'b.py': content });
  expect(await apply(root, [await proven(FILES, BOTH)])).toEqual([expect.stringContaining('b.py has changed')]);
  expect(read(root, 'a.py')).toBe(FILES['a.py']);
});

test('nothing is written through a link', async (context) => {
  context.skip(process.platform === 'win32', 'links need a privilege on Windows');
  const [root, elsewhere] = [tempFolder(FILES), tempFolder(FILES)];
  rmSync(path.join(root, 'b.py'));
  symlinkSync(path.join(elsewhere, 'b.py'), path.join(root, 'b.py'));
  expect(await apply(root, [await proven(FILES, BOTH)])).toEqual([expect.stringContaining('has changed')]);
  expect(read(elsewhere, 'b.py')).toBe(FILES['b.py']);
});

test('when one file cannot be written, those before it are put back', async (context) => {
  context.skip(process.platform === 'win32', 'the name is too long for Windows');
  // The longest name there is, which leaves no room for that of the temporary file beside it.
  const long = `${'z'.repeat(252)}.py`;
  const files = { ...FILES, [long]: 'v = 1\n' };
  const root = tempFolder(files);
  const finding = await proven(files, [...BOTH, [long, 'v = 1', 'v = 2']]);
  expect(await apply(root, [finding])).toEqual([expect.stringContaining('writing failed')]);
  expect(Object.fromEntries(readdirSync(root).map((name) => [name, read(root, name)]))).toEqual(files);
});
