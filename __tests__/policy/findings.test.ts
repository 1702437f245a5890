import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEVERITIES } from '../../src/core/taxonomy.js';
import { mergeDuplicates } from '../../src/policy/duplicates.js';
import { identifier } from '../../src/policy/identity.js';
import { lineHasher } from '../../src/policy/line-hash.js';
import { quoteFinder } from '../../src/policy/quote.js';
import { parseSuppression } from '../../src/policy/suppressions.js';
import { finding } from './records.js';

describe('duplicates', () => {
  test("merge across reporters at the highest severity, in the rule's words", () => {
    const claim = finding({ origin: 'security', severity: 'critical', startLine: 9, endLine: 11, message: 'Other.' });
    expect(mergeDuplicates([claim, finding()])).toMatchObject([
      { origin: 'rule', severity: 'critical', startLine: 10, message: 'A fault.', alsoReportedBy: ['security'] },
    ]);
  });

  test('need the same file and rule, and lines that overlap', () => {
    const apart = [finding(), finding({ startLine: 11 }), finding({ path: 'b.py' }), finding({ ruleId: 'xss' })];
    expect(mergeDuplicates(apart)).toHaveLength(4);
  });

  test('do not let an uncertain claim raise a verified one', () => {
    const doubt = finding({ origin: 'bug', verification: 'uncertain', severity: 'critical' });
    expect(mergeDuplicates([doubt, finding({ severity: 'low' })])).toMatchObject([{ severity: 'low' }]);
  });

  test('merge the same way in any order', () => {
    const reports = fc.array(
      fc
        .record({
          startLine: fc.integer({ min: 1, max: 6 }),
          length: fc.nat(3),
          severity: fc.constantFrom(...SEVERITIES),
          origin: fc.constantFrom('rule', 'bug', 'security'),
          verification: fc.constantFrom('verified', 'uncertain'),
        })
        .map(({ length, ...fields }) => finding({ ...fields, endLine: fields.startLine + length })),
    );
    const shuffled = reports.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    const holds = fc.property(shuffled, ([one, other]) => {
      expect(mergeDuplicates(other)).toEqual(mergeDuplicates(one));
    });
    fc.assert(holds, { seed: 5, numRuns: 200 });
  });
});

describe("a finding's id", () => {
  const idAt = (lines, line, path = 'a.py') =>
    identifier(lines)({ ruleId: 'xss', path, lines: { startLine: line, endLine: line }, symbol: undefined });

  test('survives shifted and reindented lines, and its fingerprint a rename', () => {
    expect(idAt(['', 'other', '    send( x )'], 3)).toEqual(idAt(['send(x)'], 1));
    expect(idAt(['send(x)'], 1, 'b.py').id).not.toBe(idAt(['send(x)'], 1).id);
    expect(idAt(['send(x)'], 1, 'b.py').fingerprint).toBe(idAt(['send(x)'], 1).fingerprint);
  });

  test('tells identical lines apart, and keeps the first when a second is added', () => {
    expect(idAt(['send(x)', 'send(x)'], 1)).toEqual(idAt(['send(x)'], 1));
    expect(idAt(['send(x)', 'send(x)'], 2).id).not.toBe(idAt(['send(x)'], 1).id);
  });
});

test("line hashes equal those of GitHub's own uploader", () => {
  expect(lineHasher('')(1)).toBe('c129715d7a2bc9a3:1');
  const hashOf = lineHasher(' a\nb\n  \t\tc\n d');
  expect([1, 2, 3, 4].map(hashOf)).toEqual([
    '271789c17abda88f:1',
    '54703d4cd895b18:1',
    '180aee12dab6264:1',
    'a23a3dc5e078b07b:1',
  ]);
});

test.each([
  ['total = price*count', [{ startLine: 2, endLine: 2 }]],
  ['count\nreturn total', [{ startLine: 2, endLine: 4 }]],
  ['```python\n+ 4 |     return total\n```', [{ startLine: 4, endLine: 4 }]],
  ['total = price + count', []],
  ['  ', []],
])('the quote %j is at %j', (quote, places) => {
  expect(quoteFinder('def cost():\n    total = price * count\n\n    return total\n')(quote)).toEqual(places);
});

test.each([
  ['# sentinel-ignore: xss escaped upstream', { ruleId: 'xss', reason: 'escaped upstream' }],
  ['/* Sentinel-Ignore : SQL-Injection - fixed list */ \r', { ruleId: 'sql-injection', reason: 'fixed list' }],
  ['<!-- sentinel-ignore: hardcoded-secret -->', { ruleId: 'hardcoded-secret', reason: '' }],
  ['# sentinel-ignore', undefined],
  ['# write sentinel-ignore: xss to waive it', undefined],
])('the comment %j means %j', (comment, meaning) => {
  expect(parseSuppression(comment)).toEqual(meaning);
});
