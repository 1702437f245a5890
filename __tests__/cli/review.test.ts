import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, openSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { cleanEnv, DIST, runNode } from '../support/bundle.js';
import { answer, modelFinding, startModelServer } from '../support/model-server.js';
import { createRepo, tempFolder } from '../support/repo.js';
import { writeZip } from '../support/zip.js';
import { APP, CLIENT, faultyBranch, PING, placesOf, read, SAFE_PING, userIn } from './support.js';

const BRANCH = ['review', '--diff', 'main'];
const FAULT = ['command-injection app.py:6'];

describe('sentinel review', () => {
  it('blocks a planted command injection, with only dist/ in an empty folder', async () => {
    const dist = path.join(tempFolder(), 'dist');
    cpSync(DIST, dist, { recursive: true });
    const { code, stdout, stderr } = await runNode(path.join(dist, 'cli.js'), BRANCH, { cwd: faultyBranch().root });
    expect([code, stderr]).toEqual([1, '']);
    expect(stdout).toMatch(/^critical\[command-injection\]: .*--> app\.py:6 in ping\n.*^Verdict: REQUEST_CHANGES/ms);
  });

  it('merges a clean change only if the user asked for rules only, or a model looked', async () => {
    const repo = createRepo({ 'app.py': APP });
    repo.write({ 'app.py': APP + SAFE_PING });
    const [{ json }, model] = [userIn(repo.root), await startModelServer()];
    expect(await json(BRANCH)).toMatchObject({ verdict: 'COMMENT', reasons: ['no_model'] });
    expect(await json([...BRANCH, '--no-llm'], model.env())).toMatchObject({ reasons: ['clean', 'rules_only'] });
    expect(model.calls).toEqual([]);
    expect(await json(BRANCH, model.env())).toMatchObject({ verdict: 'MERGE', reasons: ['clean'] });
  });

  it("blocks on a model's verified finding, and asks again only with --no-cache", async () => {
    const repo = createRepo({ 'cart.py': '' });
    repo.write({ 'cart.py': 'def mean(prices):\n    return sum(prices) / len(prices)\n' });
    const claim = modelFinding({ path: 'cart.py', existingCode: 'return sum(prices) / len(prices)' });
    const { run, json } = userIn(repo.root, (await startModelServer({ bug: { findings: [claim] } })).env());
    expect(await run(BRANCH)).toMatchObject({ code: 1, stdout: expect.stringContaining('--> cart.py:2') });
    expect((await json(BRANCH)).usage.cacheHits).toBeGreaterThan(0);
    expect((await json([...BRANCH, '--no-cache'])).usage.cacheHits).toBe(0);
  });

  it.each([
    ['request_changes', 0, 1],
    ['comment', 1, 1],
    ['never', 0, 0],
  ])('with fail_on: %s, exits %i for a comment and %i for a blocker', async (failOn, forComment, forBlocker) => {
    const codeOf = async (files) =>
      (await userIn(tempFolder({ ...files, '.sentinel.yml': `fail_on: ${failOn}` })).run(['review', '--no-llm'])).code;
    expect([await codeOf({ 'client.py': CLIENT }), await codeOf({ 'app.py': APP + PING })]).toEqual([
      forComment,
      forBlocker,
    ]);
  });

  it('exits 3 when the model refuses every call, and still shows what the rules found', async () => {
    const model = await startModelServer({ all: answer.error(401, 'Invalid API Key') });
    const { code, stdout } = await userIn(faultyBranch().root).run(BRANCH, model.env());
    expect(code).toBe(3);
    expect(stdout).toMatch(/app\.py:6.*review failed/s);
    expect(stdout).not.toContain(model.apiKey);
  });

  it('exits 3 with a failed record when the change cannot be read', async () => {
    const url = pathToFileURL(path.join(tempFolder(), 'gone.git')).href;
    const { code, stdout, stderr } = await userIn(tempFolder()).run(['review', url, '--format', 'json']);
    expect([code, JSON.parse(stdout).status]).toEqual([3, 'failed']);
    expect(stderr).toMatch(/^error: Could not fetch/);
  });

  it('prints nothing but the format on standard output, and writes the same to files', async () => {
    const [{ run }, out] = [userIn(faultyBranch().root), path.join(tempFolder(), 'new', 'folder')];
    const files = ['--sarif', path.join(out, 'a.sarif'), '--json-output', path.join(out, 'a.json')];
    expect((await run([...BRANCH, '-v', '--format', 'Markdown', ...files])).stdout).toMatch(/^## Sentinel: REQUEST/);
    expect((await run([...BRANCH, '-v', '--format', 'json'])).stdout).toBe(read(out, 'a.json'));
    expect((await run([...BRANCH, '-v', '--format', 'sarif'])).stdout).toBe(read(out, 'a.sarif'));
    expect(readdirSync(out).sort()).toEqual(['a.json', 'a.sarif']);
  });

  it('writes a patch that git applies, and leaves the code alone', async () => {
    const [repo, patch] = [createRepo({ 'client.py': CLIENT }), path.join(tempFolder(), 'fix.patch')];
    const { run } = userIn(repo.root);
    await run(['review', '--no-llm', '--patch-file', patch]);
    expect(read(repo.root, 'client.py')).toBe(CLIENT);
    repo.git('apply', patch);
    const again = await run(['review', '--no-llm', '--patch-file', patch]);
    expect([again.stdout, again.stderr, read(patch)]).toEqual([
      expect.stringContaining('Verdict: MERGE'),
      expect.stringContaining('no fix to offer'),
      '',
    ]);
  });

  it('keeps its exit code when the reader of its output leaves early', async () => {
    const running = userIn(faultyBranch().root, {}, { bundled: true }).run(BRANCH);
    running.child.stdout.destroy();
    expect(await running).toMatchObject({ code: 1, stderr: '' });
  });

  it('exits 3 when its output cannot be written', (context) => {
    if (!existsSync('/dev/full')) context.skip('this system has no /dev/full');
    const { status, stderr } = spawnSync(process.execPath, [path.join(DIST, 'cli.js'), 'rules'], {
      env: cleanEnv(),
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    });
    expect([status, String(stderr)]).toEqual([3, expect.stringMatching(/^error: Could not write the output.*\n$/)]);
  });
});

describe('where it runs', () => {
  it("reviews the whole change from a subfolder, by the repository's policy", async () => {
    const repo = faultyBranch({ 'web/client.py': CLIENT, '.sentinel.yml': 'fail_on: never' });
    const { json } = userIn(path.join(repo.root, 'web'));
    const [change, scan] = [await json(BRANCH), await json(['review'])];
    expect([placesOf(change.findings), change.policy.fail_on]).toEqual([FAULT, 'never']);
    expect([placesOf(scan.findings), scan.policy.fail_on]).toEqual([['broken-tls web/client.py:4'], 'never']);
  });

  it("reads a linked worktree's own files and index", async () => {
    const [repo, linked] = [createRepo({ 'app.py': APP }), path.join(tempFolder(), 'linked tree')];
    repo.git('worktree', 'add', '-q', '-b', 'topic', linked);
    repo.write({ 'client.py': CLIENT, [path.relative(repo.root, path.join(linked, 'app.py'))]: APP + PING });
    repo.git('-C', linked, 'add', '-A');
    for (const range of [[], ['--diff', 'main'], ['--staged']])
      expect(placesOf((await userIn(linked).json(['review', ...range])).findings)).toEqual(FAULT);
  });

  it('reads a commit with no checkout, also from a bare repository', async () => {
    const [repo, bare] = [faultyBranch(), path.join(tempFolder(), 'shop.git')];
    repo.git('clone', '-q', '--bare', '.', bare);
    repo.git('switch', '-q', 'main');
    const { json } = userIn(tempFolder());
    const range = ['--diff', 'main', '--head', 'topic'];
    for (const args of [[repo.root, ...range], [bare, ...range], [bare]])
      expect(placesOf((await json(['review', ...args])).findings)).toEqual(FAULT);
  });

  it('reviews a ZIP and a git URL like a folder, by their policy, and leaves no temporary file', async () => {
    const files = { 'app.py': APP + PING, 'old/client.py': CLIENT, '.sentinel.yml': 'ignore_paths: [old]' };
    const zip = writeZip(Object.entries(files).map(([name, text]) => ({ name: `shop-main/${name}`, text })));
    const temp = tempFolder();
    const { json } = userIn(tempFolder(), { TMPDIR: temp, TEMP: temp });
    const { findings } = await json(['review', tempFolder(files)]);
    expect(placesOf(findings)).toEqual(FAULT);
    for (const target of [zip, pathToFileURL(createRepo(files).root).href])
      expect((await json(['review', target])).findings).toEqual(findings);
    expect(readdirSync(temp)).toEqual([]);
  });

  it('reviews a branch of a git URL', async () => {
    const url = pathToFileURL(faultyBranch({ 'client.py': CLIENT }).root).href;
    const { findings } = await userIn(tempFolder()).json(['review', url, '--diff', 'main', '--head', 'topic']);
    expect(placesOf(findings)).toEqual(FAULT);
  });

  it('scans a folder where there is no git', async () => {
    const { findings } = await userIn(tempFolder({ 'app.py': APP + PING })).json(['review'], { PATH: tempFolder() });
    expect(placesOf(findings)).toEqual(FAULT);
  });
});
