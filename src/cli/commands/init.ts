import { lstat, realpath } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import { parsePullRequest } from '../../github/reference.js';
import { oneLine } from '../../report/escape.js';
import { wrap } from '../../report/layout.js';
import { paragraphs } from '../../report/text.js';
import { git } from '../../source/git.js';
import { repositoryRoot } from '../../source/open.js';
import { kindOf, prepareOutput, writeOutput } from '../files.js';
import { EXIT } from '../lifetime.js';
import { userConfigFile } from '../settings/folders.js';
import { readUserConfig, updateUserConfig } from '../settings/user-config.js';
import { createLog, print, screenFor } from '../terminal.js';
import { TEMPLATES } from './init-templates.js';

async function writeTemplates(root: string): Promise<void> {
  const { colors, width } = screenFor(process.stdout);
  const lines = [];
  for (const [name, content] of Object.entries(TEMPLATES)) {
    const file = path.join(root, name);
    const shown = oneLine(path.relative('.', file));
    if (await lstat(file).catch(() => undefined)) {
      lines.push(`${colors.yellow('Kept')}    ${shown}, which was there already`);
      continue;
    }
    await prepareOutput(file);
    await writeOutput(file, content);
    lines.push(`${colors.green('Created')} ${shown}`);
  }
  const next =
    'Commit both to have pull requests reviewed. For the model reviewers, add a repository secret named GROQ_API_KEY. To try it now, run `sentinel review`.';
  print(paragraphs([lines, wrap(next, width)]));
}

async function registerClone(typed: string, root: string, log: Log): Promise<void> {
  const reference = parsePullRequest(typed, '1');
  if (!reference) throw new UsageError(`--repo takes owner/repo, such as pallets/flask, and "${typed}" is not that.`);
  const name = `${reference.owner}/${reference.repo}`.toLowerCase();
  if (!(await git(root, ['remote', '--verbose'])).toLowerCase().includes(name)) {
    log.warn(`No remote of ${root} names ${name}. Commits that it lacks will be fetched into it.`);
  }
  const { clones } = await readUserConfig(log);
  await updateUserConfig({ clones: { ...clones, [name]: root } });
  print(
    paragraphs([
      [oneLine(`Pull requests of ${name} will be read from ${root}.`), oneLine(`Saved in ${userConfigFile()}.`)],
    ]),
  );
}

export async function runInit(typed: string, { repo }: { repo?: string }): Promise<number> {
  if ((await kindOf(typed)) !== 'folder') throw new UsageError(`${typed} is not a folder.`);
  const folder = await realpath(typed);
  const root = await repositoryRoot(folder).catch(() => undefined);
  if (repo === undefined) await writeTemplates(root ?? folder);
  else if (root) await registerClone(repo, root, createLog());
  else throw new UsageError(`${folder} is not a git repository. Give the path of your clone of ${repo}.`);
  return EXIT.passed;
}
