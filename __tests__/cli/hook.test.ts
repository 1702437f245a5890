import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { cleanEnv, DIST } from '../support/bundle.js';
import { answer, modelFinding, startModelServer } from '../support/model-server.js';
import { createRepo, tempFolder, writeFiles } from '../support/repo.js';
import { APP, needs, OFFLINE_NPM, PING, publishedRepo, read, runProgram, SAFE_PING, userIn } from './support.js';

const BLOCKED = { code: 1, output: expect.stringContaining('--> app.py:6') };

/** As husky and lefthook run it. */
function installPlainHook(repo) {
  const line = `"${process.execPath}" "${path.join(DIST, 'cli.js')}" hook`.replaceAll('\\', '/');
  writeFileSync(path.join(repo.root, '.git/hooks/pre-commit'), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return cleanEnv();
}

let published = null;
async function installWithPreCommit(repo, context) {
  needs(context, 'pre-commit');
  published ??= { ...publishedRepo(), env: cleanEnv(OFFLINE_NPM) };
  const { root, rev, env } = published;
  // Left to itself, pre-commit downloads a Node of its own on Windows.
  const hooks = [{ id: 'sentinel-review', language_version: 'system' }];
  const config = path.join(tempFolder({ 'c.yaml': JSON.stringify({ repos: [{ repo: root, rev, hooks }] }) }), 'c.yaml');
  const args = ['install', '--install-hooks', '--config', config];
  expect(await runProgram('pre-commit', args, { cwd: repo.root, env })).toMatchObject({ code: 0 });
  return env;
}

describe.each([
  ['as a plain git hook', installPlainHook],
  ['installed by the pre-commit tool', installWithPreCommit],
])('sentinel hook, %s', (_, install) => {
  async function hooked(repo, context, extraEnv = {}) {
    const env = { ...(await install(repo, context)), ...extraEnv };
    return (flags = [], cwd = repo.root) => runProgram('git', ['commit', '-m', 'Change', ...flags], { cwd, env });
  }

  it('blocks a faulty first commit, and lets a clean one through with the model server down', async (context) => {
    const [repo, model] = [createRepo(), await startModelServer()];
    const commit = await hooked(repo, context, model.env());
    await model.close();
    repo.write({ 'app.py': APP + PING });
    repo.git('add', '-A');
    expect(await commit()).toMatchObject(BLOCKED);

    repo.write({ 'app.py': APP + SAFE_PING });
    repo.git('add', '-A');
    expect(await commit()).toMatchObject({ code: 0, output: expect.stringMatching(/warning: .*the rules decide/) });
    expect(repo.git('rev-list', '--count', 'HEAD')).toBe('1');
  });

  it('reviews what is staged, and with commit -a what git stages for it', async (context) => {
    const repo = createRepo({ 'app.py': APP });
    const commit = await hooked(repo, context);
    repo.write({ 'app.py': APP + PING });
    expect(await commit(['-a'])).toMatchObject(BLOCKED);

    repo.git('add', '-A');
    repo.write({ 'app.py': APP + SAFE_PING });
    expect(await commit()).toMatchObject(BLOCKED);
    expect([read(repo.root, 'app.py'), repo.git('status', '--short')]).toEqual([APP + SAFE_PING, 'MM app.py']);
    expect(await commit(['-a'])).toMatchObject({ code: 0 });
  });

  it("blames a merge for its resolution, and not for the other branch's faults", async (context) => {
    const repo = createRepo({ 'app.py': APP });
    repo.git('switch', '-qc', 'other');
    repo.commit({ 'app.py': `${APP}A = 1\n`, 'old.py': APP + PING });
    repo.git('switch', '-q', 'main');
    repo.commit({ 'app.py': `${APP}A = 2\n` });
    const commit = await hooked(repo, context);
    expect(() => repo.git('merge', 'other')).toThrow();
    repo.write({ 'app.py': APP + PING });
    expect(await commit(['-a'])).toMatchObject(BLOCKED);

    repo.write({ 'app.py': `${APP}A = 3\n` });
    expect(await commit(['-a'])).toMatchObject({ code: 0 });
    expect(repo.git('rev-list', '--merges', '--count', 'HEAD')).toBe('1');
  });

  it('works from a subfolder of a linked worktree', async (context) => {
    const [repo, linked] = [createRepo({ 'app.py': APP, 'web/x.txt': 'x' }), tempFolder()];
    repo.git('worktree', 'add', '-q', '-b', 'topic', linked);
    const commit = await hooked(repo, context);
    writeFiles(linked, { 'app.py': APP + PING });
    expect(await commit(['-a'], path.join(linked, 'web'))).toMatchObject(BLOCKED);
  });
});

describe('sentinel hook, with a model', () => {
  const MEAN = { 'cart.py': 'def mean(prices):\n    return sum(prices) / len(prices)\n' };
  const CLAIM = { findings: [modelFinding({ path: 'cart.py', existingCode: 'return sum(prices) / len(prices)' })] };

  async function hookOn(files, script, flags = [], userConfig = '') {
    const [repo, model] = [createRepo({ 'app.py': APP }), await startModelServer(script)];
    repo.write(files);
    repo.git('add', '-A');
    // The hook's deadline counts from the start of its process.
    const user = userIn(repo.root, model.env(), { bundled: true });
    writeFiles(user.home, { '.config/sentinel/config.yml': userConfig });
    return { ...(await user.run(['hook', ...flags])), roles: [...new Set(model.calls.map(({ role }) => role))].sort() };
  }

  it('says one line of a clean commit', async () => {
    expect(await hookOn(MEAN, {})).toMatchObject({ code: 0, stdout: 'Verdict: MERGE (no findings)\n', stderr: '' });
  });

  it('asks the bug and security reviewers, and neither fixes nor executes, whatever the config says', async () => {
    const config = 'auto_fix: true\nexecute_tests: true\nsandbox: local';
    const { code, stdout, roles } = await hookOn(MEAN, { bug: CLAIM }, [], config);
    expect([code, roles]).toEqual([1, ['bug', 'security', 'verifier']]);
    expect(stdout).not.toContain('Related tests');
  });

  it('does not blame the model for a file that is too large to read', async () => {
    const { code, stdout, stderr } = await hookOn({ ...MEAN, 'giant.py': 'x = 1\n'.repeat(500_000) }, {});
    expect([code, stdout, stderr]).toEqual([0, expect.stringMatching(/giant\.py.*review incomplete/s), '']);
  });

  it('counts what one reviewer found when the other fails', async () => {
    const { code, stderr } = await hookOn(MEAN, { bug: CLAIM, security: answer.error(400, 'No.') });
    expect([code, stderr]).toEqual([1, expect.stringContaining('did not review all')]);
  });

  it.concurrent.each([
    [0, MEAN],
    [1, { 'app.py': APP + PING }],
  ])('exits %i by the rules at its deadline, when the model never answers', async (code, files) => {
    expect(await hookOn(files, { all: answer.never() }, ['--timeout', '15'])).toMatchObject({
      code,
      stderr: expect.stringContaining('the rules decide'),
    });
  });
});
