import { describe, expect, it } from 'vitest';
import { parseRecord } from '../../src/review/parse-record.js';
import { replay } from '../../src/review/replay.js';
import { runAction } from '../support/github/runner.js';
import { placesOf } from '../support/github/scenes.js';
import { ACTIONS_BOT, startGitHub } from '../support/github/server.js';

const QUIET = { comment: false, upload_sarif: false, llm_provider: 'none' };
const OPERATION = 'dependency-graph/diff-range';

const lockOf = (version) =>
  `${JSON.stringify({ packages: { 'node_modules/left': { version: '1.0.0' }, 'node_modules/merge': { version } } }, null, 2)}\n`;

function changed(change_type, version, severities = [], rest = {}) {
  const vulnerabilities = severities.map((severity) => ({
    severity,
    advisory_ghsa_id: `GHSA-${severity}`,
    advisory_summary: 'Prototype pollution',
    advisory_url: `https://github.com/advisories/GHSA-${severity}`,
  }));
  const about = { ecosystem: 'npm', package_url: null, license: null, source_repository_url: null, scope: 'runtime' };
  return { change_type, manifest: 'package-lock.json', name: 'merge', version, vulnerabilities, ...about, ...rest };
}

async function bump(changes, path = 'package-lock.json') {
  const hub = await startGitHub({ [path]: lockOf('2.0.0') });
  hub.push({ [path]: lockOf('2.1.0') });
  hub.dependencyChanges = changes;
  return hub;
}

const asked = (hub) => hub.requests.filter(({ operation }) => operation === OPERATION);

describe('dependency review', () => {
  it('blocks a vulnerable version on its line, also from a later page', async () => {
    const others = Array.from({ length: 40 }, (_, index) => changed('added', '1.0.0', [], { name: `other-${index}` }));
    const hub = await bump([...others, changed('removed', '2.0.0'), changed('added', '2.1.0', ['moderate', 'high'])]);
    const { code, record } = await runAction(hub, { inputs: { llm_provider: 'none' } });
    expect([code, record.verdict, placesOf(hub), hub.violations]).toEqual([
      1,
      'REQUEST_CHANGES',
      ['package-lock.json:7'],
      [],
    ]);
    expect(record.findings).toMatchObject([{ ruleId: 'vulnerable-dependency', severity: 'high' }]);
    expect(record.findings[0].message).toMatch(/`merge 2.1.0`.*GHSA-high.*GHSA-moderate/);
    expect(asked(hub)[0].parameters.basehead).toBe(`${record.base}...${record.head}`);
  });

  it('gives MERGE to a lockfile that only drops a vulnerable version, and so does a replay', async () => {
    const hub = await bump([changed('removed', '2.0.0', ['critical']), changed('added', '2.1.0')]);
    const { record } = await runAction(hub, { inputs: QUIET });
    expect([record.verdict, record.findings, record.notes]).toEqual(['MERGE', [], []]);
    expect(replay([parseRecord(JSON.stringify(record), 'record')]).verdict).toBe('MERGE');
  });

  it.each([
    ['is for development', [changed('added', '2.1.0', ['critical'], { scope: 'development' })]],
    ['is no worse', [changed('removed', '2.0.0', ['critical']), changed('added', '2.1.0', ['critical'])]],
  ])('only comments on a version that %s', async (_, changes) => {
    const { record } = await runAction(await bump(changes), { inputs: QUIET });
    expect(record).toMatchObject({ verdict: 'COMMENT', reasons: ['findings'], findings: [{ severity: 'medium' }] });
  });

  it('does not pass a lockfile that GitHub may not read', async () => {
    const { record } = await runAction(await bump([], 'flake.lock'), { inputs: QUIET });
    expect(record.reasons[0]).toBe('lockfile_only');
  });

  it('makes a note of a refusal, for the licence or for the token', async () => {
    const [unlicensed, licensed] = [await bump(undefined), await bump([])];
    const github_token = licensed.issueToken(ACTIONS_BOT, [], []);
    for (const [hub, inputs] of [
      [unlicensed, QUIET],
      [licensed, { ...QUIET, github_token }],
    ]) {
      const { code, record, messages } = await runAction(hub, { inputs });
      expect([code, record.status, record.reasons[0], messages]).toEqual([0, 'complete', 'lockfile_only', []]);
      expect(record.notes).toEqual([expect.stringMatching(/not checked.*403.*contents: read/)]);
    }
  });

  it('does not ask when it is turned off, or when no dependency can have changed', async () => {
    const [off, prose] = [await bump([]), await bump([], 'notes.md')];
    await runAction(off, { inputs: { ...QUIET, dependency_review: false } });
    await runAction(prose, { inputs: QUIET });
    expect([...asked(off), ...asked(prose)]).toEqual([]);
  });
});
