import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { tempFolder, writeFiles } from '../support/repo.js';
import { branchOf, json, places, reviewBranch, shellFault } from './run.js';

const saved = tempFolder();
const replay = (...args) => json(['replay', ...args], { cwd: saved });

describe('one record', () => {
  let first;
  beforeAll(async () => {
    first = await reviewBranch(branchOf({}, { 'client.py': shellFault() }));
    writeFiles(saved, { 'review.json': first.stdout });
  });

  test('replays to the same bytes and exit code, with no repository', async () => {
    expect(await replay('review.json')).toMatchObject({ stdout: first.stdout, code: 1 });
  });

  test('is decided again, not read back', async () => {
    writeFiles(saved, { 'edited.json': JSON.stringify({ ...first.record, verdict: 'MERGE', score: 0 }) });
    expect((await replay('edited.json')).record).toMatchObject({ verdict: 'REQUEST_CHANGES', score: 10 });
  });

  test.each(['text', 'markdown', 'sarif'])('renders as %s', async (format) => {
    const { stdout } = await runCommand(['replay', 'review.json', '--format', format], { cwd: saved });
    expect(stdout).toContain('command-injection');
    expect(stdout).toContain('client.py');
  });

  test('shows what another policy would have decided, and can go back', async () => {
    writeFiles(saved, {
      'mild.yml': 'rules: { command-injection: low }\n',
      'off.yml': 'rules: { command-injection: off }\n',
      'usual.yml': '',
    });
    expect(await replay('review.json', '--config', 'mild.yml')).toMatchObject({
      code: 0,
      record: { verdict: 'COMMENT' },
    });
    const off = await replay('review.json', '--config', 'off.yml');
    expect(off.record).toMatchObject({ verdict: 'MERGE', findings: [] });
    writeFiles(saved, { 'off.json': off.stdout });
    expect((await replay('off.json', '--config', 'usual.yml')).record.findings).toEqual(first.record.findings);
  });

  test('opens with a byte order mark, CRLF and fields of a later release', async () => {
    const text = JSON.stringify({ ...first.record, later: true }, null, 2).replaceAll('\n', '\r\n');
    writeFiles(saved, { 'windows.json': `\ufeff${text}` });
    expect((await replay('windows.json')).record.findings).toEqual(first.record.findings);
  });

  test.each([
    ['cut off', (text) => text.slice(0, 300), 'not valid JSON'],
    ['not a record', () => '{"runs": []}', 'not a whole review record'],
    ['from a later format', (text) => text.replace('"schemaVersion": 1', '"schemaVersion": 2'), 'Upgrade Sentinel'],
  ])('is refused when it is %s', async (_, damage, message) => {
    writeFiles(saved, { 'bad.json': damage(first.stdout) });
    const { code, stderr } = await runCommand(['replay', 'bad.json'], { cwd: saved });
    expect([code, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe.each([
  ['a scan', []],
  ['a diff', ['--diff', 'main']],
])('the shards of %s', (name, range) => {
  const shards = [1, 2, 3].map((index) => path.join(saved, `${name}-${index}.json`));
  let whole;
  beforeAll(async () => {
    const files = {};
    for (let index = 0; index < 6; index++) {
      files[`client${index}.py`] = shellFault();
      files[`shell${index}.py`] = 'import os\n\n\ndef _trace(host):\n    os.system("traceroute " + host)\n';
      files[`view${index}.py`] =
        `from flask import request\nfrom shell${index} import _trace\n\n\ndef view():\n    _trace(request.args["host"])\n`;
    }
    const { root } = branchOf({}, files);
    const review = (...flags) => json(['review', '--no-llm', ...range, ...flags], { cwd: root });
    whole = (await review()).record;
    for (const [index, file] of shards.entries()) await review('--shard', `${index + 1}/3`, '--json-output', file);
  });

  test('give the findings and verdict of one run, in any order', async () => {
    expect(whole.findings).toHaveLength(12);
    for (const file of shards) expect(JSON.parse(readFileSync(file, 'utf8')).findings.length).toBeLessThan(12);
    const { record } = await replay(...shards.toReversed());
    expect(places(record)).toEqual(places(whole));
    expect(record).toEqual(whole);
  });

  test('are incomplete when one is missing', async () => {
    const { record } = await replay(shards[0], shards[2]);
    expect(record).toMatchObject({ status: 'partial', reasons: expect.arrayContaining(['incomplete']) });
    expect(record.facts.failures).toMatchObject([{ message: expect.stringContaining('2/3') }]);
  });

  test('cannot stand in for each other', async () => {
    const { code, stderr } = await runCommand(['replay', shards[0], shards[1], shards[1]]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('twice')]);
  });
});
