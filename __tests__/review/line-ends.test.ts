import { expect, test } from 'vitest';
import { branchOf, places, reviewBranch, shellFault } from './run.js';

test('a source file gives the same finding however it was saved', async () => {
  const saved = {
    'bom.py': `\ufeff${shellFault()}`,
    'cr.py': shellFault().replaceAll('\n', '\r'),
    'crlf.py': shellFault().replaceAll('\n', '\r\n'),
    'lf.py': shellFault(),
  };
  const { record } = await reviewBranch(branchOf({}, saved));
  expect(places(record)).toEqual(Object.keys(saved).map((path) => `command-injection ${path}:5`));
  expect(new Set(record.findings.map(({ fingerprint }) => fingerprint)).size).toBe(1);
});

test('code that a lone carriage return hides in a comment does not get MERGE', async () => {
  const hiding = shellFault().replace('    return', '    pass  # nothing to see\r    return');
  const { record } = await reviewBranch(branchOf({}, { 'view.py': hiding }));
  expect(record.reasons).toContain('incomplete');
  expect(record.facts.rulesComplete).toBe(false);
  expect(record.coverage.files).toMatchObject([
    { state: 'partial', reason: expect.stringContaining('carriage return') },
  ]);
});
