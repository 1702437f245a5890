import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { combinedPatch } from '../../src/fix/combine.js';
import { serve } from '../model/setup.js';
import { modelFinding } from '../support/model-server.js';
import { createRepo } from '../support/repo.js';
import { needsSandbox } from '../support/tools.js';
import { gitApply, reviewLastCommit } from './setup.js';

const FILES = {
  'rate.py': 'def rate(percent):\n    return percent * 1\n',
  'tax.py': 'from rate import rate\n\n\ndef tax(price, percent):\n    return price * rate(percent)\n',
  'label.py': 'def label(name):\n    return name.lower()\n',
};
const TAX_REPRO = 'from tax import tax\nassert tax(200, 25) == 50';

const fault = (file, existingCode, replacement, reproCode, severity = 'high') => ({
  place: { path: file, existingCode },
  replacement,
  reproCode,
  severity,
});
const IN_RATE = fault('rate.py', 'return percent * 1', 'return percent / 100', TAX_REPRO);
const IN_TAX = fault(
  'tax.py',
  'return price * rate(percent)',
  'return price * rate(percent) / 100',
  TAX_REPRO,
  'medium',
);
const IN_LABEL = fault(
  'label.py',
  'return name.lower()',
  'return name.upper()',
  'from label import label\nassert label("a") == "A"',
);

const withFixes = (...faults) => ({
  ...FILES,
  ...Object.fromEntries(
    faults.map(({ place, replacement }) => [place.path, FILES[place.path].replace(place.existingCode, replacement)]),
  ),
});

/** Has a model find and fix each fault. Gives the fixes by file, the working tree, and head with the combined patch. */
async function autoFix(faults, { files = {}, ...reply } = {}) {
  const repo = createRepo({ 'README.md': 'A shop.\n', ...files });
  repo.commit(FILES);
  const model = await serve({
    bug: { findings: faults.map(({ place, severity }) => modelFinding({ ...place, severity })) },
    fixer({ prompt }) {
      const { place, replacement, reproCode } = faults.find((one) => prompt.includes(`at ${one.place.path}:`));
      return { edits: [{ ...place, replacement }], reproCode, confidence: 0.95, ...reply };
    },
  });
  const { findings } = await reviewLastCommit(repo, { auto_fix: true, max_fix_attempts: 1 }, model.env());
  return {
    fixes: Object.fromEntries(findings.map((finding) => [finding.path, finding.fix])),
    tree: Object.fromEntries(
      Object.keys(FILES).map((name) => [name, readFileSync(path.join(repo.root, name), 'utf8')]),
    ),
    patched: gitApply(FILES, combinedPatch(findings)),
    findings,
  };
}

beforeEach((context) => needsSandbox(context, 'python3'));

test('of two fixes that each divide by 100, one is applied and put in the patch, with a third that is unrelated', async () => {
  const { fixes, tree, patched } = await autoFix([IN_TAX, IN_RATE, IN_LABEL]);
  expect(fixes).toMatchObject({
    'rate.py': { state: 'proven', applied: true },
    'label.py': { state: 'proven', applied: true },
    'tax.py': { state: 'unproven', applied: false, reason: expect.stringMatching(/together .* still fails/) },
  });
  expect([tree, patched]).toEqual(Array(2).fill(withFixes(IN_RATE, IN_LABEL)));
});

test('a checked fix that would undo a proven one stays out of the patch', async () => {
  const { fixes, patched } = await autoFix([{ ...IN_TAX, reproCode: null }, IN_RATE, { ...IN_LABEL, reproCode: null }]);
  expect(fixes).toMatchObject({ 'tax.py': { state: 'unproven' }, 'label.py': { state: 'checked' } });
  expect(patched).toEqual(withFixes(IN_RATE, IN_LABEL));
});

test('the part of a proven set that may be applied is proven by itself', async () => {
  // The repro holds with one of the fixes, and with all three. The critical one waits for a person.
  const reproCode = `from label import label\nfrom tax import rate, tax
mended = [rate(1) != 1, tax(1, 1) != rate(1), label("a") != "a"]\nassert sum(mended) % 2 == 1`;
  const faults = [{ ...IN_LABEL, severity: 'critical' }, IN_RATE, IN_TAX].map((one) => ({ ...one, reproCode }));
  const { fixes, tree, patched } = await autoFix(faults);
  expect(patched).toEqual(withFixes(...faults));
  expect(tree).toEqual(withFixes(IN_RATE));
  expect(fixes['tax.py']).toMatchObject({ state: 'proven', reason: expect.stringContaining('Not applied: together') });
});

test('fixes that break a related test only together are not both made', async (context) => {
  needsSandbox(context, 'pytest');
  const check = 'import label, rate\ndef test_one_stays(): assert rate.rate(1) == 1 or label.label("a") == "a"';
  const { tree, patched } = await autoFix([IN_RATE, { ...IN_LABEL, severity: 'medium' }], {
    files: { 'test_rate.py': check },
  });
  expect([tree, patched]).toEqual(Array(2).fill(withFixes(IN_RATE)));
});

test('fixes that separate runs have proven do not share a patch', async () => {
  const runs = [await autoFix([IN_RATE]), await autoFix([IN_TAX])];
  expect(gitApply(FILES, combinedPatch(runs.flatMap(({ findings }) => findings)))).toEqual(withFixes(IN_RATE));
});

test('a fix whose fixer names a stand-in says so, and is not applied', async () => {
  const { fixes, tree } = await autoFix([IN_RATE], { standIns: ['tax-tables'] });
  const reason = expect.stringMatching(/stand-in .*tax-tables.*Not applied/);
  expect(fixes['rate.py']).toMatchObject({ applied: false, reason });
  expect(tree).toEqual(FILES);
});
