import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { compare, isBaselineFor } from '../../src/cli/history/compare.js';
import { finding, REVIEWS, reviewOf } from '../report/reviews.js';
import { startModelServer } from '../support/model-server.js';
import { createRepo, tempFolder, writeFiles } from '../support/repo.js';
import { APP, CLIENT, faultyBranch, IS_WINDOWS, PING, placesOf, SAFE_PING, userIn } from './support.js';

const SCAN = ['review', '--no-llm'];

describe('sentinel history', () => {
  it('lists reviews by repository and session, and shows what is new and what is fixed', async () => {
    const [repo, other] = [createRepo({ 'app.py': APP + PING, 'web/x.txt': 'x' }), tempFolder({ 'client.py': CLIENT })];
    const { run, json } = userIn(repo.root);
    const first = await run(SCAN);
    await run([...SCAN, other]);
    repo.write({ 'app.py': APP + SAFE_PING });
    await run([...SCAN, '--session', 'audit']);
    repo.write({ 'client.py': CLIENT });
    await run(SCAN);

    const listed = async (...flags) =>
      (await json(['history', ...flags])).reviews.map(({ repository, session }) => [repository, session]);
    const [plain, audit] = [
      [repo.root, null],
      [repo.root, 'audit'],
    ];
    expect(await listed()).toEqual([plain, audit, [other, null], plain]);
    expect(await listed('--repo', 'web')).toEqual([plain, audit, plain]);
    expect(await listed('--session', 'audit')).toEqual([audit]);

    const { since } = (await json(['history', 'latest'])).history;
    expect([since.new, since.fixed].map(placesOf)).toEqual([
      ['broken-tls client.py:4'],
      ['command-injection app.py:6'],
    ]);
    expect((await run(['history', 'latest'])).stdout).toMatch(
      /1 new, 1 fixed.*New\n.*client\.py:4.*Fixed\n.*app\.py:6/s,
    );
    expect(await run(['history', since.id.slice(0, 5)])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(first.stdout),
    });
    expect((await run(['history'])).stdout).toContain(`${repo.root}, session audit\n`);
  });

  it('loses only a damaged record', async () => {
    const { run, json, historyFolder } = userIn(tempFolder({ 'client.py': CLIENT }));
    for (const _run of [1, 2, 3]) await run(SCAN);
    const damaged = path.join(historyFolder, readdirSync(historyFolder).sort()[1]);
    for (const content of ['{"version":1,"id":', '{"version":2}', 'null']) {
      writeFileSync(damaged, content);
      const { code, stdout, stderr } = await run(['history', '--format', 'json']);
      expect([code, JSON.parse(stdout).reviews.length, stderr]).toEqual([0, 2, expect.stringContaining(damaged)]);
    }
    expect((await json(['history', 'latest'])).history.since).toMatchObject({ new: [], fixed: [] });
  });

  it('keeps every one of several runs at once, whose shared cache then serves', async () => {
    const model = await startModelServer({ delayMs: 200 });
    const { run, json } = userIn(faultyBranch().root, model.env(), { bundled: true });
    const runs = await Promise.all([1, 2, 3, 4].map(() => run(['review', '--diff', 'main'])));
    for (const each of runs) expect(each).toMatchObject({ code: 1, stderr: '' });
    expect((await json(['history'])).reviews).toHaveLength(4);
    expect((await json(['review', '--diff', 'main'])).usage).toMatchObject({ calls: 0 });
  });

  it('keeps history_max reviews, for their owner alone', async () => {
    const { run, json, home, historyFolder } = userIn(tempFolder({ 'client.py': CLIENT }));
    writeFiles(home, { '.config/sentinel/config.yml': 'history_max: 0' });
    await run(SCAN);
    expect(existsSync(historyFolder)).toBe(false);
    writeFiles(home, { '.config/sentinel/config.yml': 'history_max: 2' });
    for (const session of 'abc') await run([...SCAN, '--session', session]);
    expect((await json(['history'])).reviews.map(({ session }) => session)).toEqual(['c', 'b']);
    if (!IS_WINDOWS) expect(statSync(historyFolder).mode & 0o777).toBe(0o700);
  });

  it('costs the review nothing when it cannot be written', async () => {
    const { run, historyFolder } = userIn(tempFolder({ 'app.py': APP + PING }));
    mkdirSync(path.dirname(historyFolder), { recursive: true });
    writeFileSync(historyFolder, 'a file');
    expect(await run(SCAN)).toMatchObject({ code: 1, stderr: expect.stringContaining('not in the history') });
  });
});

describe('a finding that is gone', () => {
  const entry = (review, about = {}) => ({ repository: 'r', range: 'scan', session: null, ...about, review });
  const unread = { files: [{ path: 'app.py', state: 'failed', reason: '' }] };
  const silenced = [{ gate: 'suppress', reason: '', candidate: finding() }];

  it.each([
    ['fixed', 'its file was read again', {}, reviewOf()],
    ['fixed', 'its file was deleted', {}, reviewOf({ coverage: { files: [] } })],
    ['notRechecked', 'its file went unread', {}, reviewOf({ coverage: unread })],
    ['notRechecked', 'it was suppressed', {}, reviewOf({ dropped: silenced })],
    ['notRechecked', 'its rule is off', {}, reviewOf({ policy: { rules: { 'sql-injection': 'off' } } })],
    ['notRechecked', 'no model looked', { origin: 'bug' }, reviewOf({ facts: { model: 'off' } })],
    ['notRechecked', 'nothing was imported', { origin: 'import' }, reviewOf()],
    ['notRechecked', 'the review failed', {}, REVIEWS.failed],
  ])('is %s if %s', (kind, _, fields, later) => {
    const gone = finding(fields);
    const comparison = compare(entry(reviewOf({ findings: [gone] })), entry(later));
    expect(comparison).toEqual({ new: [], fixed: [], notRechecked: [], [kind]: [gone] });
  });

  it('is neither fixed nor new if it moved with its file', () => {
    const [before, after] = ['a.py', 'b.py'].map((path) =>
      reviewOf({ findings: [finding({ path, fingerprint: 'f' })] }),
    );
    expect(compare(entry(before), entry(after))).toEqual({ new: [], fixed: [], notRechecked: [] });
  });

  it('is not judged by a failed review, or by another pull request', () => {
    const pull = (range, review = reviewOf()) => entry(review, { range });
    const earlier = [pull('#1'), pull('#12'), pull('#1', REVIEWS.failed)];
    expect(earlier.map((each) => isBaselineFor(pull('#1'), each))).toEqual([true, false, false]);
  });
});
