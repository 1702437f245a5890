import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { openSource } from '../../src/source/open.js';
import { createRepo, tempFolder } from '../support/repo.js';
import { readChange } from './read.js';

test.each([
  [{}, 7],
  [{ head: 'HEAD' }, 5],
])('the last commit is read with few git processes: %j', async (end, count) => {
  const repo = createRepo({ 'a.py': 'a\n', 'b.py': 'b\n' });
  repo.commit({ 'a.py': 'edited\n', 'b.py': 'edited\n' });
  const trace = path.join(tempFolder(), 'trace');
  vi.stubEnv('GIT_TRACE', trace);
  onTestFinished(() => vi.unstubAllEnvs());
  const { texts, change } = await readChange({ folder: repo.root, diff: 'HEAD^', ...end });
  expect(readFileSync(trace, 'utf8').trim().split('\n')).toHaveLength(count);
  expect(texts).toEqual({ 'a.py': 'edited\n', 'b.py': 'edited\n' });
  expect(change.head.id).toBe(repo.git('rev-parse', 'HEAD'));
});

test.each(['@{upstream}', 'HEAD@{99}', 'no such ref', 'HEAD\nHEAD', 'HEAD:a.py'])('%j is no commit', async (diff) => {
  const opening = openSource({ folder: createRepo({ 'a.py': 'a\n' }).root, diff });
  await expect(opening).rejects.toThrow(UsageError);
  await expect(opening).rejects.toThrow(`"${diff}" is not a commit`);
});

test.each(['', 'shop'])('a scan of %j lists what is on disk, not what the index holds', async (folder) => {
  const repo = createRepo({
    'shop/.sentinel.yml': '',
    'shop/kept.py': 'a\n',
    'shop/was here.py': 'a\n',
    'shop/now a link.py': 'a\n',
    'shop/linked/a.py': 'a\n',
  });
  const inShop = (name) => path.join(repo.root, 'shop', name);
  for (const name of ['was here.py', 'now a link.py', 'linked']) rmSync(inShop(name), { recursive: true });
  symlinkSync('kept.py', inShop('now a link.py'));
  symlinkSync(tempFolder({ 'a.py': 'outside\n' }), inShop('linked'));
  repo.write({ 'shop/new/b c.py': 'b\n' });

  const { change } = await readChange({ folder: path.join(repo.root, folder) });
  const prefix = folder ? '' : 'shop/';
  expect(await change.head.list()).toEqual(['.sentinel.yml', 'kept.py', 'new/b c.py'].map((name) => prefix + name));
  expect(await change.head.read(`${prefix}linked/a.py`)).toBeUndefined();
  expect(change.head.id).toBe('worktree');
});
