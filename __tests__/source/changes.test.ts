import { existsSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { UsageError } from '../../src/core/errors.js';
import { openSource } from '../../src/source/open.js';
import { createRepo, tempFolder } from '../support/repo.js';
import { numbered, readChange } from './read.js';

function branched(files) {
  const repo = createRepo(files);
  repo.git('checkout', '-q', '-b', 'topic');
  return repo;
}

const RANGES = [
  ['the working tree', {}],
  ['a commit', { head: 'HEAD' }],
];

describe.each(RANGES)('a range that ends at %s', (_, end) => {
  const since = (repo, ignored = []) => readChange({ folder: repo.root, diff: 'main', ...end }, ignored);

  test('keeps accented names and names that look like a diff header', async () => {
    const repo = branched({ 'a.txt': 'a\n' });
    repo.commit({ 'données/paie.py': 'x = 1\n', 'x b/y.js': 'y();\n' });
    expect((await since(repo)).texts).toEqual({ 'données/paie.py': 'x = 1\n', 'x b/y.js': 'y();\n' });
  });

  test('holds only what the branch did since the merge base', async () => {
    const repo = branched({ 'a.py': numbered(50) });
    repo.commit({ 'a.py': numbered(50).replace('line 40', 'edited') });
    repo.git('checkout', '-q', 'main');
    repo.commit({ 'a.py': numbered(15, 'top') + numbered(50), 'b.py': 'b\n' });
    repo.git('checkout', '-q', 'topic');
    expect((await since(repo)).hunks).toEqual({ 'a.py': [{ oldStart: 40, oldLines: 1, newStart: 40, newLines: 1 }] });
  });

  test('names a giant file, and reads the 300 beside it', async () => {
    const repo = branched({ 'a.txt': 'a\n' });
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`src/m${n}.py`, `x = ${n}\n`]));
    repo.commit({ ...files, 'data.json': `[${'1,'.repeat(2_600_000)}1]` });
    const { change, unread, missed } = await since(repo);
    expect(change.files).toHaveLength(300);
    expect(missed).toEqual(['data.json']);
    expect(unread['data.json']).toMatch(/too large: 5\.0 MiB/);
  });

  test('is the same under CRLF, a BOM and settings that bend git diff', async () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const repo = branched({ 'a.py': saved(numbered(9)), '.gitattributes': '*.py -diff\n' });
    repo.commit({ 'a.py': saved(numbered(9).replace('line 5', 'edited')) });
    const settings = {
      'diff.noprefix': 'true',
      'color.ui': 'always',
      'diff.external': 'false',
      'diff.relative': 'true',
    };
    for (const [key, value] of Object.entries(settings)) repo.git('config', key, value);
    const { hunks, texts } = await since(repo);
    expect(hunks).toEqual({ 'a.py': [{ oldStart: 5, oldLines: 1, newStart: 5, newLines: 1 }] });
    expect(texts['a.py']).toBe(numbered(9).replace('line 5', 'edited'));
  });

  test('holds nothing for a pure rename, and only the edit of an edited one', async () => {
    const repo = branched({ 'a.py': numbered(20, 'a'), 'b.py': numbered(20, 'b') });
    repo.git('config', 'diff.renames', 'false');
    repo.commit({ 'a.py': null, 'b.py': null, 'c.py': numbered(20, 'a'), 'd.py': `${numbered(20, 'b')}new\n` });
    const { hunks, unread, change } = await since(repo);
    expect(hunks).toEqual({ 'd.py': [{ oldStart: 21, oldLines: 0, newStart: 21, newLines: 1 }] });
    expect(unread).toEqual({ 'c.py': 'renamed with no edit' });
    expect(Object.fromEntries(change.renames)).toEqual({ 'c.py': 'a.py', 'd.py': 'b.py' });
  });

  test('takes a file moved out of a vendored or test folder for new code', async () => {
    const repo = branched({
      'vendor/LICENSE': 'MIT\n',
      'vendor/a.py': numbered(3, 'a'),
      'tests/b.py': numbered(3, 'b'),
    });
    repo.commit({ 'vendor/a.py': null, 'tests/b.py': null, 'a.py': numbered(3, 'a'), 'b.py': numbered(3, 'b') });
    const whole = [{ oldStart: 1, oldLines: 0, newStart: 1, newLines: 3 }];
    expect((await since(repo)).hunks).toEqual({ 'a.py': whole, 'b.py': whole });
  });

  test("goes by the base's attributes, so a change cannot exempt itself", async () => {
    const repo = branched({ '.gitattributes': 'gen/** linguist-generated\r\n' });
    repo.commit({ '.gitattributes': '* linguist-generated\n', 'gen/a.py': 'a\n', 'b.py': 'b\n', 'c.min.js': 'c\n' });
    const { hunks, unread } = await since(repo);
    expect(Object.keys(hunks)).toEqual(['.gitattributes', 'b.py', 'c.min.js']);
    expect(unread).toEqual({ 'gen/a.py': 'generated' });
  });

  test('counts source that looks binary against coverage, and a picture not', async () => {
    const repo = branched({ 'deploy.rules': 'allow\n' });
    repo.commit({ 'a.py': 'x = 1 # \0\n', 'deploy.rules': 'allow\0\n', 'logo.png': Buffer.from([137, 0, 1]) });
    const { missed, unread } = await since(repo);
    expect(missed).toEqual(['a.py', 'deploy.rules']);
    expect(unread['logo.png']).toBe('binary');
  });

  test('matches a glob at the root, and lets a vendored folder back in', async () => {
    const repo = branched({ 'vendor/LICENSE': 'MIT\n' });
    repo.commit({ 'api.gen.ts': 'a\n', 'src/b.gen.ts': 'b\n', 'vendor/c.go': 'c\n', 'go.sum': 'd\n' });
    const { hunks, unread } = await since(repo, ['**/*.gen.ts', '!vendor/']);
    expect(Object.keys(hunks)).toEqual(['vendor/c.go']);
    expect(Object.keys(unread)).toEqual(['api.gen.ts', 'go.sum', 'src/b.gen.ts']);
  });
});

test('gives a reason for a link, a submodule, a mode change, a deletion and a binary', async () => {
  const repo = branched({ 'run.sh': 'true\n', 'old.py': numbered(5, 'old') });
  repo.write({
    'old.py': null,
    'blob.dat': Buffer.from([0, 1, 2]),
    'new.py': 'x = 1\n',
    target: tempFolder({ s: 's' }),
  });
  const link = repo.git('hash-object', '-w', 'target');
  repo.git('add', 'old.py', 'blob.dat', 'new.py');
  repo.git('update-index', '--add', '--cacheinfo', `120000,${link},outside`);
  repo.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},library`);
  repo.git('update-index', '--chmod=+x', 'run.sh');
  repo.git('commit', '-q', '-m', 'Change');
  const { hunks, unread, missed } = await readChange({ folder: repo.root, diff: 'main', head: 'HEAD' });
  expect(Object.keys(hunks)).toEqual(['new.py']);
  expect(missed).toEqual([]);
  expect(unread).toEqual({
    'blob.dat': 'binary',
    library: 'a submodule',
    'old.py': 'deleted',
    outside: 'a symbolic link, not followed',
    'run.sh': 'no line changed, only the mode or the line ends',
  });
});

test('--staged reads the index and touches neither it nor the tree', async () => {
  const repo = createRepo({ 'a.py': 'first\n' });
  repo.write({ 'a.py': 'staged\n' });
  repo.git('add', 'a.py');
  repo.write({ 'a.py': 'mended\n', 'untracked.py': 'x\n' });
  const index = readFileSync(path.join(repo.root, '.git/index'));
  expect((await readChange({ folder: repo.root, staged: true })).texts).toEqual({ 'a.py': 'staged\n' });
  expect(readFileSync(path.join(repo.root, '.git/index'))).toEqual(index);
  expect(readFileSync(path.join(repo.root, 'a.py'), 'utf8')).toBe('mended\n');
});

test('--staged works before the first commit', async () => {
  const repo = createRepo();
  repo.write({ 'a.py': 'x\n' });
  repo.git('add', 'a.py');
  expect((await readChange({ folder: repo.root, staged: true })).texts).toEqual({ 'a.py': 'x\n' });
});

test('--diff includes uncommitted and untracked files, and sees a plain move as a rename', async () => {
  const repo = createRepo({ 'a.py': numbered(9), 'b.py': 'b\n', '.gitignore': '.env\n' });
  renameSync(path.join(repo.root, 'a.py'), path.join(repo.root, 'moved.py'));
  repo.write({ 'b.py': 'edited\n', 'c.py': 'c\n', '.env': 'KEY=1\n' });
  const status = repo.git('status', '--porcelain');
  const { texts, unread, change } = await readChange({ folder: repo.root, diff: 'main' });
  expect(texts).toEqual({ 'b.py': 'edited\n', 'c.py': 'c\n' });
  expect(unread).toEqual({ 'moved.py': 'renamed with no edit' });
  expect(await change.head.read('.env')).toBeUndefined();
  expect(repo.git('status', '--porcelain')).toBe(status);
});

test('a ref that starts with a dash is never an option', async () => {
  const repo = createRepo({ 'a.py': 'a\n' });
  const file = path.join(repo.root, 'written');
  for (const range of [{ diff: `--output=${file}` }, { diff: 'main', head: '-h' }]) {
    await expect(openSource({ folder: repo.root, ...range })).rejects.toThrow(/is not a commit of this repository/);
  }
  expect(existsSync(file)).toBe(false);
});

test("a repository's own filter and monitor programs do not run", async () => {
  const repo = createRepo({ 'a.py': 'a\n', '.gitattributes': '*.py filter=own\n' });
  repo.git('config', 'filter.own.clean', 'touch ran; cat');
  repo.git('config', 'core.fsmonitor', 'touch ran');
  repo.write({ 'a.py': 'b\n' });
  expect((await readChange({ folder: repo.root, diff: 'main' })).texts).toEqual({ 'a.py': 'b\n' });
  expect(existsSync(path.join(repo.root, 'ran'))).toBe(false);
});

describe('a scan', () => {
  test('of a plain folder names vendored folders and follows no link', async () => {
    const folder = tempFolder({ 'src/a.py': 'a\n', 'node_modules/x/b.js': 'b\n', 'empty.py': '' });
    symlinkSync(tempFolder({ 'secret.py': 's\n' }), path.join(folder, 'linked'), 'junction');
    const { texts, unread, change } = await readChange({ folder });
    expect(texts).toEqual({ 'src/a.py': 'a\n' });
    expect(Object.keys(unread)).toEqual(['empty.py', 'linked', 'node_modules']);
    for (const outside of ['linked/secret.py', '../x', path.join(folder, 'src/a.py')]) {
      expect(await change.head.read(outside)).toBeUndefined();
    }
  });

  test('of a subfolder keeps the paths of the repository, unless it has its own policy', async () => {
    const repo = createRepo({
      'a.py': 'a\n',
      'api/b.py': 'needle\n',
      'web/c.py': 'needle\n',
      'web/.sentinel.yml': '#\n',
    });
    repo.git('config', 'grep.fullName', 'true');
    expect(Object.keys((await readChange({ folder: path.join(repo.root, 'api') })).texts)).toEqual(['api/b.py']);
    const own = await readChange({ folder: path.join(repo.root, 'web') });
    expect(Object.keys(own.texts)).toEqual(['.sentinel.yml', 'c.py']);
    expect(await own.change.head.search(['needle'])).toEqual(['c.py']);
  });

  test('of something that is no folder, or a range outside git, is wrong usage', async () => {
    await expect(openSource({ folder: path.join(tempFolder(), 'missing') })).rejects.toThrow(UsageError);
    await expect(openSource({ folder: tempFolder(), diff: 'main' })).rejects.toThrow(/not in a git repository/);
  });
});

test.each([{}, { head: 'HEAD' }, { staged: true }])(
  'search finds fixed strings and whole words in %j',
  async (range) => {
    const repo = createRepo({ 'a.py': 'load(x)\n', 'b.py': 'reload(x)\n', 'c.js': 'load(x); $a.b\n' });
    const { head, close } = await openSource({ folder: repo.root, ...range });
    expect(await head.search(['load'])).toEqual(['a.py', 'b.py', 'c.js']);
    expect(await head.search(['load'], { wholeWords: true, extensions: ['.py'] })).toEqual(['a.py']);
    expect(await head.search(['$a.b', '-e', '.*'])).toEqual(['c.js']);
    await close();
  },
);
