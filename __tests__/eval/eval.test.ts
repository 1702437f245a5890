import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCases, readCase } from '../../src/eval/cases.js';
import { maximumMatching } from '../../src/eval/matching.js';
import { wilsonInterval } from '../../src/eval/summary.js';
import { json, shellFault } from '../review/run.js';
import { runCommand } from '../support/command.js';
import { modelFinding, startModelServer } from '../support/model-server.js';
import { tempFolder, writeFiles } from '../support/repo.js';

const MEAN = 'def mean(values):\n    return sum(values) / (len(values) - 1)\n';
const CASES = {
  'a/after/client.py': shellFault(),
  'a/expected.yml': 'findings:\n  - rule: command-injection\n    file: client.py\n    lines: 4-5\n',
  'b/after/maths.py': MEAN,
  'b/expected.yml': 'findings:\n  - rule: [off-by-one, logic-error]\n    file: maths.py\n    lines: 2\n',
  'c/after/printer.py': shellFault(),
  'c/expected.yml': 'findings: []\n',
};
const findsMean = ({ prompt }) => ({
  findings: prompt.includes('maths.py') ? [modelFinding({ path: 'maths.py', existingCode: 'len(values) - 1' })] : [],
});

test('matching is as large as any one-to-one pairing', () => {
  const largest = ([row, ...rest], taken = []) =>
    row
      ? Math.max(
          largest(rest, taken),
          ...row.flatMap((fits, label) =>
            fits && !taken.includes(label) ? [1 + largest(rest, [...taken, label])] : [],
          ),
        )
      : 0;
  const labels = [0, 1, 2, 3];
  fc.assert(
    fc.property(fc.array(fc.tuple(...labels.map(() => fc.boolean())), { maxLength: 5 }), (rows) => {
      const pairs = maximumMatching(rows, labels, (row, label) => row[label]);
      expect(pairs.size).toBe(largest(rows));
      expect(new Set(pairs.values()).size).toBe(pairs.size);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test("intervals are Wilson's", () => {
  expect(wilsonInterval(0, 10)[1]).toBeCloseTo(0.2775, 3);
  expect(wilsonInterval(5, 10).map((bound) => bound.toFixed(3))).toEqual(['0.237', '0.763']);
  expect(wilsonInterval(0, 0)).toBeNull();
});

test('the rules alone are scored on findings and on verdicts', async () => {
  const folder = tempFolder(CASES);
  const { record } = await json(['eval', folder, '--no-llm']);
  expect(record.total).toMatchObject({
    expected: 2,
    found: 2,
    truePositives: 1,
    falsePositives: 1,
    detectionRate: 0.5,
  });
  expect(record.gate).toMatchObject({ faultyMerged: { count: 1, of: 2 }, cleanBlocked: { count: 1, of: 1 } });
  const { stdout } = await runCommand(['eval', folder, '--no-llm']);
  expect(stdout).toMatch(/Expected +Found +TP +FP +Dup Reports +Detection Rate +FP Rate +Fix Passed/);
});

test('a true finding that a gate dropped is charged to that gate', async () => {
  const server = await startModelServer({
    bug: findsMean,
    verifier: {
      verification: 'disproved',
      reason: 'It is fine.',
      refutedBy: { path: 'maths.py', existingCode: 'def mean' },
    },
  });
  const { record } = await json(['eval', tempFolder(CASES)], { env: server.env() });
  await server.close();
  expect(record.trueFindingsDropped).toEqual({ verify: 1 });
  expect(record.tokens.calls).toBe(server.calls.length);
});

test('recorded replies give the same scores offline, and an edited case is incomplete', async () => {
  const folder = tempFolder(CASES);
  const server = await startModelServer({ bug: findsMean });
  const recorded = (await json(['eval', folder, '--record'], { env: server.env() })).record;
  await server.close();
  expect(recorded.total.truePositives).toBe(2);
  const offline = (await json(['eval', folder, '--offline'])).record;
  expect([offline.total, offline.gate]).toEqual([recorded.total, recorded.gate]);

  writeFiles(folder, { 'b/after/maths.py': MEAN.replace('mean', 'average') });
  const stale = (await json(['eval', folder, '--offline'])).record;
  expect(stale.gate).toMatchObject({ incomplete: { count: 1 }, faultyMerged: { count: 0 } });
});

test('labels may be saved with a byte order mark, CRLF, capitals and stray spaces', async () => {
  const typed =
    '\ufeff\r\nFindings:\r\n  - Rule: " Command-Injection"\r\n    file: .\\client.py \r\n\r\n    lines: 4 - 5\r\n';
  const folder = tempFolder({ 'after/client.py': shellFault(), 'expected.yml': typed });
  expect((await readCase(folder)).labels).toEqual([
    { rules: ['command-injection'], path: 'client.py', startLine: 4, endLine: 5 },
  ]);
});

test.each([
  ['rule: comand-injection\n    file: client.py\n    lines: 5', /expected\.yml:2.*command-injection/s],
  ['rule: xss\n    file: clients.py\n    lines: 5', /no file "clients\.py"/],
  ['rule: xss\n    file: client.py\n    lines: 50', /from 1 to 5/],
])('a label that could never match is refused: %j', async (label, message) => {
  const folder = tempFolder({ 'after/client.py': shellFault(), 'expected.yml': `findings:\n  - ${label}\n` });
  await expect(readCase(folder)).rejects.toThrow(message);
});

test('the shipped cases are sound, and the rules block none of the clean ones', async () => {
  const shipped = path.resolve(import.meta.dirname, '../../fixtures/eval');
  const labels = (await findCases(shipped)).map((each) => readFileSync(path.join(each, 'expected.yml'), 'utf8'));
  expect(labels.length).toBeGreaterThanOrEqual(30);
  expect(labels.filter((text) => text.includes('Cross-file')).length).toBeGreaterThanOrEqual(8);
  const { record } = await json(['eval', shipped, '--no-llm']);
  expect(record.gate).toMatchObject({ cleanBlocked: { count: 0, of: 10 }, incomplete: { count: 0 } });
  expect(record.total.falsePositives).toBe(0);
});
