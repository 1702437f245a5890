import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { mergeConfig, parseConfig } from '../../src/config/load.js';
import { RULE_IDS } from '../../src/core/taxonomy.js';
import { startGitHub } from '../support/github/server.js';
import { answer, startModelServer } from '../support/model-server.js';
import { createRepo, tempFolder, writeFiles } from '../support/repo.js';
import { CLIENT, IS_WINDOWS, needs, ROOT, read, userIn } from './support.js';

const WORKFLOW = '.github/workflows/sentinel.yml';
const tooWide = (text) => text.split('\n').filter((line) => line.length > 80);

describe('sentinel init', () => {
  it('writes a policy that changes no default, and whose commented lines are valid too', async () => {
    const repo = createRepo({ 'web/x.txt': 'x' });
    expect(await userIn(path.join(repo.root, 'web')).run(['init'])).toMatchObject({ code: 0, stderr: '' });
    const policy = read(repo.root, '.sentinel.yml');
    expect(mergeConfig(parseConfig(policy, 'policy'))).toEqual(mergeConfig());
    const uncommented = parseConfig(policy.replace(/^# (?=[a-z_]+:( \S+| \[.*\])?$| )/gm, ''), 'policy');
    expect(Object.keys(uncommented)).toEqual(expect.arrayContaining(['rules', 'instructions', 'enabled_agents']));
    expect(parse(read(repo.root, WORKFLOW)).on.pull_request.types).toContain('ready_for_review');
  });

  it('writes a workflow that passes actionlint', async (context) => {
    needs(context, 'actionlint');
    const repo = createRepo({ 'action.yml': read(ROOT, 'action.yml'), 'dist/index.js': '' });
    await userIn(repo.root).run(['init']);
    // As a local action, Sentinel has its inputs checked too.
    repo.write({ [WORKFLOW]: read(repo.root, WORKFLOW).replace(/\S+\/sentinel@v1/, './') });
    expect(spawnSync('actionlint', { cwd: repo.root, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
  });

  it('overwrites nothing', async () => {
    const folder = tempFolder({ '.sentinel.yml': 'mine' });
    expect((await userIn(folder).run(['init'])).stdout).toMatch(/^Kept +\.sentinel\.yml.*\nCreated /);
    expect(read(folder, '.sentinel.yml')).toBe('mine');
  });

  it('registers clones in the user config, and writes nothing into them', async () => {
    const [shop, blog] = [createRepo({ 'a.txt': 'a' }), createRepo({ 'b.txt': 'b' })];
    shop.git('remote', 'add', 'origin', 'git@github.example:Acme/Shop.git');
    const { run, configFile } = userIn(tempFolder());
    expect(await run(['init', '--repo', 'Acme/Shop', shop.root])).toMatchObject({ code: 0, stderr: '' });
    expect((await run(['init', '--repo', 'acme/blog', blog.root])).stderr).toContain('No remote');
    expect(await run(['init', '--repo', 'acme/none'])).toMatchObject({ code: 2 });
    expect(parse(read(configFile))).toEqual({ clones: { 'acme/shop': shop.root, 'acme/blog': blog.root } });
    expect(shop.git('status', '--short')).toBe('');
    if (!IS_WINDOWS) expect(statSync(configFile).mode & 0o777).toBe(0o600);
  });
});

describe('sentinel doctor', () => {
  async function examine(env, files = {}, flags = ['--sandbox', 'none']) {
    const { code, stdout } = await userIn(tempFolder(files)).run(['doctor', '--format', 'json', ...flags], env);
    const checks = JSON.parse(stdout).checks.map(({ name, state, message }) => [name, `${state}: ${message}`]);
    return { code, ...Object.fromEntries(checks) };
  }

  it('passes with nothing set up, and says how to get more', async () => {
    const { code, stdout } = await userIn(tempFolder()).run(['doctor']);
    expect([code, tooWide(stdout)]).toEqual([0, []]);
    expect(stdout).toMatch(/^git +ok.*^config +ok.*^model +off.*GROQ_API_KEY.*^github +off.*GITHUB_TOKEN.*^sandbox/ms);
  });

  it('makes one tiny call to the model, and signs in to GitHub', async () => {
    const [model, hub] = [await startModelServer(), await startGitHub()];
    expect(await examine({ ...model.env(), ...hub.env, GITHUB_TOKEN: hub.issueToken('maintainer') })).toMatchObject({
      code: 0,
      model: expect.stringMatching(/^ok: stand-in answered/),
      github: expect.stringMatching(/^ok: .*maintainer/),
    });
    expect(model.calls.map(({ inputTokens }) => inputTokens < 300)).toEqual([true]);
    expect(hub.writes).toEqual([]);
  });

  it('names the remedy of each failure, and never the key', async () => {
    const [model, hub] = [await startModelServer(), await startGitHub()];
    model.script = { all: answer.error(401, `Invalid API Key ${model.apiKey}`) };
    const env = { ...model.env(), ...hub.env, GITHUB_TOKEN: 'expired-token', PATH: tempFolder() };
    const result = await examine(env, {}, ['--sandbox', 'local']);
    expect(result).toMatchObject({
      code: 3,
      git: expect.stringMatching(/^failed: .*Install it/),
      model: expect.stringMatching(/^failed: .*API_KEY/),
      github: expect.stringMatching(/^failed: .*GITHUB_TOKEN/),
      sandbox: expect.stringMatching(/^failed: .*E2B_API_KEY/),
    });
    expect(result.model).not.toContain(model.apiKey);
  });

  it('exits 2 for a faulty policy, and still checks the rest', async () => {
    expect(await examine({ SENTINEL_LLM_PROVIDER: 'groq' }, { '.sentinel.yml': 'block_on: hihg' })).toMatchObject({
      code: 2,
      config: expect.stringMatching(/^failed: \.sentinel\.yml:1: .*"high"/),
      model: expect.stringMatching(/^failed: .*Set GROQ_API_KEY/),
    });
  });
});

describe('sentinel rules', () => {
  const { run, json } = userIn(tempFolder());

  it('lists every rule', async () => {
    const { stdout } = await run(['rules']);
    expect(stdout.match(/^[a-z-]+(?= )/gm)).toEqual(RULE_IDS);
    expect(stdout).toMatch(/^missing-docstring +Docs +off /m);
    expect((await json(['rules'])).rules.map(({ id }) => id)).toEqual(RULE_IDS);
  });

  it('explains one', async () => {
    const { stdout } = await run(['rules', 'SQL-Injection']);
    expect(stdout).toMatch(/^sql-injection: .*^Reported:.*^Not reported:.*CWE-89.*sentinel-ignore: sql-injection/ms);
  });
});

describe('sentinel graph', () => {
  const folder = tempFolder({
    'tax.py': 'def rate():\n    return 2\n',
    'cart.py': 'from tax import rate\n\ndef total(net):\n    return net * rate()\n',
    'pay.py': 'from cart import total\n\ndef pay():\n    return total(1)\n',
  });

  it("shows a symbol's callers and callees", async () => {
    const { stdout } = await userIn(folder).run(['graph', 'total']);
    expect(stdout).toMatch(/^total \(function\) cart\.py:3\n.*^called by +pay +pay\.py:4\ncalls +rate +tax\.py:1/ms);
  });

  it("gives a folder's statistics", async () => {
    const { statistics } = await userIn(tempFolder()).json(['graph', folder]);
    expect(statistics).toMatchObject({ files: 3, calls: 2, callsResolved: 2 });
  });
});

describe('sentinel replay', () => {
  it('renders a record with no repository, and decides it under another policy', async () => {
    const folder = tempFolder({ 'strict.yml': 'block_on: medium' });
    const { run } = userIn(folder);
    const original = await run(['review', tempFolder({ 'client.py': CLIENT }), '--json-output', 'review.json']);
    expect(await run(['replay', 'review.json'])).toEqual(original);
    expect((await run(['replay', 'review.json', '--format', 'json'])).stdout).toBe(read(folder, 'review.json'));
    writeFiles(folder, { 'review.json': `\ufeff${read(folder, 'review.json').replaceAll('\n', '\r\n')}` });
    expect(await run(['replay', 'review.json', '--config', 'strict.yml'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Verdict: REQUEST_CHANGES'),
    });
  });
});
