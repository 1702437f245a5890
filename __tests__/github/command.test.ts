import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'vitest';
import { runCommand } from '../support/command.js';
import { IMPORTS, PING, placesOf, SAFE_PING, statesOf } from '../support/github/scenes.js';
import { startGitHub } from '../support/github/server.js';
import { answer, startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';

async function faultyPullRequest(options = {}) {
  const hub = await startGitHub(undefined, options);
  hub.push({ 'app.py': IMPORTS + PING });
  return hub;
}

function review(hub, flags = [], env = {}, target = ['acme/shop#7']) {
  return runCommand(['review', ...target, ...flags], {
    cwd: tempFolder(),
    env: { ...hub.env, GITHUB_TOKEN: hub.issueToken('maintainer'), ...env },
  });
}

function everyFileIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'latin1'))
    .join('\n');
}

describe.concurrent('sentinel review, of a pull request', () => {
  it('takes its three forms, posts nothing, and fetches only once', async ({ expect }) => {
    const hub = await faultyPullRequest({ enterprise: true });
    const env = { XDG_CACHE_HOME: tempFolder() };
    for (const target of [[`${hub.host.serverUrl}/acme/shop/pull/7/files`], ['acme/shop#7'], ['acme/shop', '7']]) {
      const { code, stdout, stderr } = await review(hub, ['--format', 'json'], env, target);
      expect([code, stderr]).toEqual([1, expect.stringContaining('dry run')]);
      expect(JSON.parse(stdout)).toMatchObject({
        head: hub.pull.head.sha,
        findings: [{ ruleId: 'command-injection', path: 'app.py', startLine: 6 }],
      });
      hub.remote.serve = () => expect.unreachable('The cached clone has these commits.');
    }
    expect([hub.writes, hub.violations]).toEqual([[], []]);
  });

  it('posts nothing in a dry run that ends in an error', async ({ expect }) => {
    const [hub, model] = [await faultyPullRequest(), await startModelServer({ all: answer.error(401, 'Invalid key') })];
    expect([(await review(hub, ['--dry-run'], model.env())).code, hub.writes]).toEqual([3, []]);
  });

  it('posts once with --comment, by the policy of the base, and unblocks after the fix', async ({ expect }) => {
    const hub = await faultyPullRequest();
    hub.push({ '.sentinel.yml': 'rules:\n  command-injection: off\n' });
    for (const _attempt of [1, 2]) expect((await review(hub, ['--comment'])).code).toBe(1);
    expect([placesOf(hub), statesOf(hub), hub.comments.length]).toEqual([['app.py:6'], ['CHANGES_REQUESTED'], 1]);

    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    expect((await review(hub, ['--comment'])).code).toBe(0);
    expect([statesOf(hub), hub.threads[0].resolvedBy, hub.uploads]).toEqual([['DISMISSED'], 'maintainer', []]);
  });

  it('approves with --approve, after a model', async ({ expect }) => {
    const [hub, model] = [await startGitHub(), await startModelServer()];
    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    const { code } = await review(hub, ['--comment', '--approve'], model.env());
    expect([code, statesOf(hub)]).toEqual([0, ['APPROVED']]);
  });

  it('prints the review and fails without write access', async ({ expect }) => {
    const hub = await faultyPullRequest();
    const { code, stdout, stderr } = await review(hub, ['--comment'], { GITHUB_TOKEN: hub.issueToken('reader', []) });
    expect([code, hub.reviews, hub.comments]).toEqual([3, [], []]);
    expect(stdout).toContain('app.py:6');
    expect(stderr).toMatch(/pull-requests:\s+write/);
  });

  it("falls back to a comment on one's own", async ({ expect }) => {
    const hub = await faultyPullRequest();
    const { code } = await review(hub, ['--comment'], { GITHUB_TOKEN: hub.issueToken('contributor') });
    expect([code, statesOf(hub), placesOf(hub)]).toEqual([1, ['COMMENTED'], ['app.py:6']]);
  });

  it.for([
    ['a wrong token', { GITHUB_TOKEN: 'wrong-token' }, 'acme/shop#7', /wrong\s+or\s+has\s+expired/],
    ['no token', { GITHUB_TOKEN: '' }, 'acme/shop#7', /needs\s+GITHUB_TOKEN/],
    ['a wrong number', {}, 'acme/shop#8', /Check\s+the\s+name/],
  ])('names the remedy for %s', async ([, env, target, remedy], { expect }) => {
    const { code, stdout, stderr } = await review(await faultyPullRequest(), [], env, [target]);
    expect([code, stdout + stderr]).toEqual([3, expect.stringMatching(remedy)]);
  });

  it.for(['token', 'gh'])(
    'keeps the token of --github-auth %s out of arguments, logs and files',
    async (auth, context) => {
      if (auth === 'gh' && process.platform === 'win32') context.skip('the stand-in for gh is a shell script');
      const hub = await faultyPullRequest();
      const token = hub.issueToken('maintainer');
      const [home, tools] = [
        tempFolder(),
        tempFolder({ gh: `#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo ${token}\n` }),
      ];
      chmodSync(path.join(tools, 'gh'), 0o755);
      const { code, stdout, stderr } = await review(hub, ['--comment', '-v', '--github-auth', auth], {
        GITHUB_TOKEN: auth === 'token' ? token : '',
        PATH: tools + path.delimiter + process.env.PATH,
        HOME: home,
        // Git writes down the arguments of each of its processes.
        GIT_TRACE: path.join(home, 'git-trace'),
      });
      const files = everyFileIn(home);
      context.expect([code, statesOf(hub)]).toEqual([1, ['CHANGES_REQUESTED']]);
      context.expect(files).toMatch(/git fetch /);
      context.expect(files).toContain('bare = true');
      for (const form of [token, Buffer.from(`x-access-token:${token}`).toString('base64')]) {
        context.expect([stdout, stderr, files].join()).not.toContain(form);
      }
    },
  );
});
