import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { fetchMergeBase, openGitUrl, withoutCredentials } from '../../src/source/remote.js';
import { createRepo, gitIn, tempFolder } from '../support/repo.js';
import { sortSource } from './read.js';

test('a git URL is scanned, or compared by a range', async () => {
  const repo = createRepo({ 'a.py': 'a\n' });
  repo.git('checkout', '-q', '-b', 'topic');
  repo.commit({ 'b.py': 'b\n' });
  const remote = { url: pathToFileURL(repo.root).href };
  expect((await sortSource(await openGitUrl(remote))).texts).toEqual({ 'a.py': 'a\n', 'b.py': 'b\n' });
  expect((await sortSource(await openGitUrl(remote, { diff: 'main' }))).texts).toEqual({ 'b.py': 'b\n' });
});

test('an address that cannot be fetched is named, without its credentials', async () => {
  await expect(openGitUrl({ url: `${pathToFileURL(tempFolder()).href}/missing` })).rejects.toThrow(/Could not fetch/);
  expect(withoutCredentials('at https://name:word@host.example/a.git')).toBe('at https://host.example/a.git');
});

test('a depth-1 clone finds the merge base of a branch that main was merged into', async () => {
  const repo = createRepo({ 'a.py': 'a\n' });
  repo.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  repo.git('branch', 'topic');
  const merged = repo.commit({ 'b.py': 'b\n' });
  repo.git('checkout', '-q', 'topic');
  repo.commit({ 'c.py': 'c\n' });
  repo.git('merge', '-q', '--no-edit', 'main');
  const head = repo.commit({ 'd.py': 'd\n' });
  repo.git('checkout', '-q', 'main');
  for (let count = 0; count < 40; count++) repo.git('commit', '-q', '--allow-empty', '-m', `Step ${count}`);
  const clone = tempFolder();
  gitIn(clone)('clone', '-q', '--depth=1', pathToFileURL(repo.root).href, '.');
  expect(await fetchMergeBase(clone, { url: 'origin' }, { base: repo.git('rev-parse', 'main'), head })).toBe(merged);
});
