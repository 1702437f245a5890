import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sentinel } from './support/bundle.js';

const root = path.resolve(import.meta.dirname, '..');
const read = (file) => readFileSync(path.join(root, file), 'utf8');
const pages = readdirSync(path.join(root, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const withoutCode = (text) => text.replace(/^```.*?^```/gms, '');
const anchorsOf = (page) =>
  [...withoutCode(read(page)).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test("the README's demo prints the finding that it shows", async () => {
  const readme = read('README.md');
  const args = /^node dist\/cli\.js (.*?) +#/m.exec(readme)[1].split(' ');
  const { stdout, code } = await sentinel(args, { cwd: root });
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(/```text\n(.*?)\n```/s.exec(readme)[1].split('\n')));
  expect(code).toBe(1);
});

test('the README lists every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(['README.md', ...pages])('the links of %s lead somewhere', (page) => {
  const links = [...withoutCode(read(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(path.join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
