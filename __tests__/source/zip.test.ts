import path from 'node:path';
import { expect, test } from 'vitest';
import { openZip } from '../../src/source/zip.js';
import { tempFolder } from '../support/repo.js';
import { writeZip } from '../support/zip.js';
import { sortSource } from './read.js';

const MEBIBYTE = 1024 * 1024;

test("reads an archive like a folder, without a download's wrapper", async () => {
  const file = writeZip([
    { name: 'shop-main/', mode: 0o40755 },
    { name: 'shop-main/src/données.py', text: 'a\r\n' },
    { name: 'shop-main\\b.py', text: 'b\n' },
    { name: '__MACOSX/shop-main/._b.py', text: 'x' },
  ]);
  expect((await sortSource(await openZip(file))).texts).toEqual({ 'b.py': 'b\n', 'src/données.py': 'a\n' });
});

test.each([
  ['a path that climbs out', [{ name: 'a/../../b.py', text: 'x' }], /invalid relative path/],
  ['an absolute path', [{ name: '/b.py', text: 'x' }], /absolute path/],
  ['a link', [{ name: 'out', text: '..', mode: 0o120777 }], /"out" is a link/],
  ['too much in all', [{ name: 'a', text: 'x', size: 2000 * MEBIBYTE }], /more than 1024 MiB/],
  ['a bomb', [{ name: 'a', text: 'x', size: 500 * MEBIBYTE }], /200 times its size/],
  ['a false size', [{ name: 'a', text: 'x'.repeat(5000), size: 10 }], /too many bytes/],
  ['one name twice', [{ name: 'a.py' }, { name: 'a.py' }], /"a\.py" is in it twice/],
])('refuses %s', async (_, entries, reason) => {
  await expect(openZip(writeZip(entries))).rejects.toThrow(reason);
});

test('refuses a file that is no archive', async () => {
  const file = path.join(tempFolder({ 'a.zip': 'plain text, long enough to look for a directory in' }), 'a.zip');
  await expect(openZip(file)).rejects.toThrow(/Cannot review .*not a zip file/);
});
