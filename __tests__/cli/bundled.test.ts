// Most tests run the command from its sources. These check that each command also loads and works in the bundle.
import { describe, expect, it } from 'vitest';
import { shellFault } from '../review/run.js';
import { IMPORTS, PING, statesOf } from '../support/github/scenes.js';
import { startGitHub } from '../support/github/server.js';
import { tempFolder } from '../support/repo.js';
import { userIn } from './support.js';

const bundledIn = (files) => userIn(tempFolder(files), {}, { bundled: true });

describe('the bundled command', () => {
  it.each([
    ['--help', 0, /^Usage: sentinel/],
    ['init', 0, /^Created +\.sentinel\.yml/],
    ['doctor --sandbox none', 0, /^git +ok/],
    ['rules sql-injection', 0, /CWE-89/],
    ['graph ping', 0, /^ping \(function\) a\/after\/app\.py:4/],
    ['eval . --no-llm', 0, /100/],
    ['review --no-such-flag', 2, /^error: unknown option/],
    ['review missing.zip', 2, /^error: .*missing\.zip/],
  ])('runs %s', async (line, exitCode, output) => {
    const { code, stdout, stderr } = await bundledIn({
      'a/after/app.py': shellFault(),
      'a/expected.yml': 'findings:\n  - rule: command-injection\n    file: app.py\n    lines: 5\n',
    }).run(line.split(' '));
    expect([code, exitCode === 0 ? stdout : stderr]).toEqual([exitCode, expect.stringMatching(output)]);
  });

  it('lists and replays a review', async () => {
    const { run, json } = bundledIn({ 'app.py': shellFault() });
    const original = await run(['review', '--no-llm', '--json-output', 'review.json']);
    expect(original).toMatchObject({ code: 1, stdout: expect.stringContaining('command-injection') });
    expect(await run(['replay', 'review.json'])).toEqual(original);
    expect((await json(['history'])).reviews).toHaveLength(1);
  });

  it('reviews a pull request, and posts the review', async () => {
    const hub = await startGitHub();
    hub.push({ 'app.py': IMPORTS + PING });
    const env = { ...hub.env, GITHUB_TOKEN: hub.issueToken('maintainer') };
    const { code } = await bundledIn().run(['review', 'acme/shop#7', '--comment'], env);
    expect([code, statesOf(hub)]).toEqual([1, ['CHANGES_REQUESTED']]);
  });
});
