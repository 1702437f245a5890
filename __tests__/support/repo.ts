import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterFile } from './cleanup.js';

const CONFIG = `
[user]
  name = Test
  email = test@example.com
[commit]
  gpgsign = false
[core]
  autocrlf = false
  fsync = none
[maintenance]
  auto = false
`;

/** Writes `{ path: content }` below a folder; null deletes. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
}

/** A folder that is removed when the test file ends. */
export function tempFolder(files = {}) {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'sentinel-test-')));
  afterFile(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  writeFiles(folder, files);
  return folder;
}

export function gitIn(folder) {
  return (...args) => execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** A real repository on `main`. With `files`, they are its first commit. */
export function createRepo(files = undefined) {
  const root = tempFolder();
  const git = gitIn(root);
  // The template's sample hooks would be most of the files that the tests write.
  git('init', '-q', '-b', 'main', '--template=');
  for (const name of ['hooks', 'info']) mkdirSync(path.join(root, '.git', name));
  appendFileSync(path.join(root, '.git', 'config'), CONFIG);
  const write = (changes) => writeFiles(root, changes);
  const commit = (changes = {}, message = 'Change') => {
    write(changes);
    git('add', '-A');
    git('commit', '-q', '--allow-empty', '-m', message);
    return git('rev-parse', 'HEAD');
  };
  if (files) commit(files, 'Start');
  return { root, git, write, commit };
}
