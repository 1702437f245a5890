import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { cleanEnv } from '../support/bundle.js';
import { createRepo, tempFolder } from '../support/repo.js';
import { writeZip } from '../support/zip.js';
import { APP, IS_WINDOWS, OFFLINE_NPM, PING, placesOf, publishedRepo, runProgram } from './support.js';

/** On Windows, npm and the commands that it installs are batch files, which only a shell runs. */
function run(program, args, cwd) {
  const words = IS_WINDOWS ? args.map((word) => `"${word}"`) : args;
  return runProgram(program, words, { cwd, env: cleanEnv(OFFLINE_NPM), shell: IS_WINDOWS });
}

describe('installed outside the checkout, with no registry', () => {
  let project = '';
  beforeAll(() => {
    project = publishedRepo().root;
  });

  async function tarball() {
    const { stdout } = await run('npm', ['pack', '--json'], project);
    return path.join(project, Object.values(JSON.parse(stdout))[0].filename);
  }

  it.each([
    ['npm pack', tarball],
    ['a git URL', () => `git+${pathToFileURL(project).href}`],
  ])('from %s, sentinel reviews a folder, a ZIP and a git URL', async (_, source) => {
    const prefix = tempFolder();
    const install = await run('npm', ['install', '--global', '--prefix', prefix, await source()], prefix);
    expect(install).toMatchObject({ code: 0, output: expect.stringContaining('added 1 package') });

    const command = path.join(prefix, IS_WINDOWS ? 'sentinel.cmd' : 'bin/sentinel');
    const files = { 'app.py': APP + PING };
    const zip = writeZip([{ name: 'app.py', text: APP + PING }]);
    for (const target of [tempFolder(files), zip, pathToFileURL(createRepo(files).root).href]) {
      const { code, stdout } = await run(command, ['review', target, '--format', 'json'], tempFolder());
      expect([code, placesOf(JSON.parse(stdout).findings)]).toEqual([1, ['command-injection app.py:6']]);
    }
  });
});
