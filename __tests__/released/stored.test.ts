import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { loadSettings } from '../../src/cli/settings/settings.js';
import { mergeConfig } from '../../src/config/load.js';
import { readOperator } from '../../src/config/operator.js';
import { SILENT } from '../../src/core/log.js';
import { readDismissals } from '../../src/github/dismissals.js';
import { readMarker } from '../../src/github/markers.js';
import { publishReview } from '../../src/github/publish.js';
import { toPullRequest } from '../../src/github/pull-request.js';
import { parseRecord } from '../../src/review/parse-record.js';
import { replay } from '../../src/review/replay.js';
import { review } from '../../src/review/review.js';
import { openSource } from '../../src/source/open.js';
import { enclosingSymbol } from '../../src/syntax/outline.js';
import { userIn } from '../cli/support.js';
import { connectTo } from '../support/github/scenes.js';
import { OWNER, REPO } from '../support/github/server.js';
import { tempFolder, writeFiles } from '../support/repo.js';
import { FOLDER, INPUTS, pullRequest, scriptedModel, stored } from './scene.js';

// Build 4537448 wrote these files. If a test here fails, change the code or add a migration, never the fixture.
const RECORD = JSON.parse(stored('record.json'));
const POSTED = JSON.parse(stored('comments.json'));
const [ENTRY_FILE] = readdirSync(path.join(FOLDER, 'history'));
const ENTRY = JSON.parse(stored(`history/${ENTRY_FILE}`));

const identities = ({ findings }) =>
  findings.map(({ id, fingerprint, ruleId, path, lineHash }) => ({ id, fingerprint, ruleId, path, lineHash }));

/** The pull request with all that the release had posted on it. */
async function reviewedPullRequest() {
  return Object.assign(await pullRequest(), structuredClone(POSTED));
}

async function reviewAgain(hub) {
  const [github, model] = [connectTo(hub), await scriptedModel()];
  onTestFinished(() => model.close());
  const pull = toPullRequest(hub.host, { owner: OWNER, repo: REPO }, hub.pull);
  const source = await openSource({ folder: hub.remote.root, diff: pull.baseSha, head: pull.headSha });
  onTestFinished(() => source.close());
  const record = await review({
    source,
    config: mergeConfig({ propose_fixes: false }),
    operator: readOperator({ SENTINEL_NO_CACHE: '1', ...model.env() }),
    log: SILENT,
    imports: [{ name: 'scan.sarif', text: JSON.stringify(INPUTS.sarif) }],
    dismissed: await readDismissals(github, pull, source.head),
  });
  await publishReview({ github, pull, review: record, approve: false, head: source.head, enclosingSymbol });
  return record;
}

describe('a record of the release', () => {
  test('holds every kind of thing that a record can', () => {
    const kinds = (items, kindOf) => [...new Set(items.map(kindOf))].filter(Boolean).sort();
    expect(kinds(RECORD.findings, ({ origin }) => origin)).toEqual(['bug', 'docs', 'import', 'rule']);
    expect(kinds(RECORD.findings, ({ fix }) => fix?.state)).toEqual(['checked', 'proven', 'unproven']);
    expect(kinds(RECORD.dropped, ({ gate }) => gate)).toEqual(['classify', 'position', 'suppress', 'verify']);
  });

  test('opens with every field, and replays to itself', () => {
    const opened = parseRecord(stored('record.json'), 'record.json');
    expect(opened).toMatchObject(RECORD);
    expect(replay([opened])).toMatchObject(RECORD);
  });

  test('replays under another policy', () => {
    const policy = mergeConfig({ block_on: 'critical', rules: { 'sql-injection': 'off', 'command-injection': 'low' } });
    const replayed = replay([parseRecord(stored('record.json'), 'record.json')], policy);
    expect([replayed.verdict, replayed.findings.length]).toEqual(['COMMENT', RECORD.findings.length - 1]);
  });

  test.each(['text', 'markdown', 'sarif'])('is rendered as %s by the command', async (format) => {
    const { code, stdout } = await userIn(FOLDER).run(['replay', 'record.json', '--format', format]);
    expect(code).toBe(1);
    for (const { ruleId, verification } of RECORD.findings)
      if (verification === 'verified') expect(stdout).toContain(ruleId);
  });

  test('has the finding ids that the same change gets today', async () => {
    const today = await reviewAgain(await pullRequest());
    expect(today.head).toBe(RECORD.head);
    expect(identities(today)).toEqual(identities(RECORD));
    // The release showed this password. It is masked now, and the id of its line stays.
    expect([stored('record.json'), JSON.stringify(today)].map((text) => text.includes('sunflower'))).toEqual([
      true,
      false,
    ]);
  });
});

describe('a history entry of the release', () => {
  test('is listed, and shown whole', async () => {
    const { run, json, historyFolder } = userIn(tempFolder());
    cpSync(path.join(FOLDER, 'history'), historyFolder, { recursive: true });
    const { id, time, repository, range, session } = ENTRY;
    expect((await json(['history', '--session', 'audit'])).reviews).toMatchObject([
      { id, time, repository, range, session },
    ]);
    expect(await json(['history', id])).toMatchObject(ENTRY.review);
    expect(await run(['history', 'latest'])).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringContaining('off-by-one'),
    });
  });

  test("is what today's review of the same pull request is compared with", async () => {
    const [hub, model] = [await pullRequest(), await scriptedModel()];
    onTestFinished(() => model.close());
    hub.push({ 'shop/settings.py': 'DB_PASSWORD = None\n' });
    const folder = tempFolder({ 'scan.sarif': JSON.stringify(INPUTS.sarif) });
    const { run, json, historyFolder } = userIn(folder, { ...hub.env, ...model.env(), GITHUB_TOKEN: hub.token });
    // The stand-in for GitHub has another port in each run, and the entry must be the older one on any clock.
    const moved = { ...ENTRY, repository: `${hub.host.serverUrl}/${OWNER}/${REPO}` };
    writeFiles(historyFolder, { [ENTRY_FILE.replace(/^\d{4}/, '2020')]: JSON.stringify(moved) });
    await run(['review', 'acme/shop#7', '--import-sarif', 'scan.sarif', '--session', 'audit']);
    const { since } = (await json(['history', 'latest'])).history;
    expect(since.id).toBe(ENTRY.id);
    expect(since.fixed.map(({ path }) => path)).toContain('shop/settings.py');
    expect(since.fixed.filter(({ path }) => !/settings|stock/.test(path))).toEqual([]);
  });
});

test("a user config from the release's wizard gives the same settings", async () => {
  const home = tempFolder({ 'sentinel/.keep': '' });
  writeFileSync(path.join(home, 'sentinel/config.yml'), stored('config.yml'), { mode: 0o600 });
  for (const name of Object.keys(process.env).filter((key) => /^SENTINEL_|_API_KEY$|_TOKEN$/.test(key)))
    vi.stubEnv(name, undefined);
  vi.stubEnv('XDG_CONFIG_HOME', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const warnings = [];
  const settings = await loadSettings({}, { ...SILENT, warn: (message) => warnings.push(message) });
  expect([settings.user, warnings]).toEqual([parse(stored('config.yml')), []]);
  expect(settings).toMatchObject({
    githubAuth: 'token',
    operator: { llm: { provider: 'compatible', baseUrl: 'https://llm.example/v1', apiKey: 'not-a-real-key' } },
  });
  expect((await settings.configWith()).llm_model).toBe('team-coder');
});

describe('comments that the release posted', () => {
  test('have markers that can be read', () => {
    const summary = readMarker('summary', POSTED.comments[0].body);
    expect(summary).toMatchObject({ head: RECORD.head, fixed: [{ ruleId: 'code-injection' }] });
    expect(readMarker('review', POSTED.reviews[0].body)).toMatchObject({ event: 'REQUEST_CHANGES' });
    const ids = [...RECORD.findings, ...summary.fixed].map(({ id }) => id);
    for (const { comment } of POSTED.threads) expect(ids).toContain(readMarker('finding', comment.body).id);
  });

  test('are recognised, and nothing is posted again', async () => {
    const hub = await reviewedPullRequest();
    await reviewAgain(hub);
    expect([hub.threads, hub.reviews, hub.violations]).toEqual([POSTED.threads, POSTED.reviews, []]);
    expect(hub.comments.map(({ id }) => id)).toEqual(POSTED.comments.map(({ id }) => id));
  });

  test('are resolved when their fault is fixed, and dismiss theirs when a maintainer resolves them', async () => {
    const hub = await reviewedPullRequest();
    const threadOf = (ruleId) =>
      hub.threads.find(({ comment }) => readMarker('finding', comment.body).ruleId === ruleId);
    threadOf('sql-injection').resolvedBy = 'maintainer';
    hub.push({ 'shop/cart.py': INPUTS.base['shop/cart.py'] });
    const { dropped } = await reviewAgain(hub);
    expect(dropped.filter(({ gate }) => gate === 'dismiss')).toMatchObject([
      { candidate: { ruleId: 'sql-injection' } },
    ]);
    expect(threadOf('off-by-one').resolvedBy).toBe('github-actions[bot]');
    expect([threadOf('command-injection').resolvedBy, hub.threads.length]).toEqual([null, POSTED.threads.length]);
  });
});
