import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { LocalStore } from '../../src/context/vectors/local-store.js';
import { PineconeStore } from '../../src/context/vectors/pinecone-store.js';
import { holdAndRelease } from '../../src/context/vectors/release.js';
import { tempFolder } from '../support/repo.js';
import { startPineconeServer } from './pinecone-server.js';

const DAY = 24 * 60 * 60 * 1000;
const vectors = (entries) => new Map(Object.entries(entries).map(([id, values]) => [id, Float32Array.from(values)]));
const sorted = async (ids) => (await ids).toSorted();

/** Each gives a function that opens a named store afresh, as a new run would. */
const BACKENDS = {
  async local() {
    const folder = tempFolder();
    return (name = 'one') => new LocalStore(path.join(folder, name));
  },
  async pinecone() {
    const server = await startPineconeServer();
    onTestFinished(server.close);
    return (name = 'one') => new PineconeStore(server.settings, name);
  },
};

describe.each(Object.keys(BACKENDS))('the %s store', (backend) => {
  let open: (name?: string) => LocalStore | PineconeStore;
  beforeEach(async () => {
    open = await BACKENDS[backend]();
  });

  it('is empty at first, and takes empty batches', async () => {
    const store = open();
    await store.add(new Map());
    await store.remove([]);
    expect(await store.ids()).toEqual([]);
    expect(await store.get(['a'])).toEqual(new Map());
    expect(await store.nearest(Float32Array.of(1, 0), 3)).toEqual([]);
    expect(await store.holdings()).toEqual(new Map());
  });

  it('keeps vectors for the next run, and ranks them by cosine', async () => {
    await open().add(vectors({ east: [9, 0], north: [0, 1], between: [0.5, 0.5] }));
    expect(await open().get(['north', 'unknown'])).toEqual(vectors({ north: [0, 1] }));
    expect(await open().nearest(Float32Array.of(0, 2), 2)).toEqual([
      { id: 'north', score: expect.closeTo(1) },
      { id: 'between', score: expect.closeTo(Math.SQRT1_2) },
    ]);
  });

  it('removes only what is named, and adds an id once', async () => {
    await open().add(vectors({ a: [1, 0], b: [0, 1] }));
    await open().add(vectors({ b: [0, 1], c: [1, 1] }));
    await open().remove(['b', 'unknown']);
    expect(await sorted(open().ids())).toEqual(['a', 'c']);
  });

  it('keeps repositories apart', async () => {
    await open('one').add(vectors({ a: [1, 0] }));
    await open('two').add(vectors({ b: [1, 0] }));
    expect(await open('one').ids()).toEqual(['a']);
  });

  it('takes more than fits in one request', async () => {
    const ids = Array.from({ length: 2100 }, (_, index) => String(index).padStart(20, '0'));
    const wide = Float32Array.from({ length: 128 }, (_, index) => 1e-5 / (index + 3));
    await open().add(new Map(ids.map((id) => [id, wide])));
    await open().hold('aa', { ids, usedAt: 5 });
    expect(await sorted(open().ids())).toEqual(ids);
    expect((await open().holdings()).get('aa').ids.toSorted()).toEqual(ids);
    await holdAndRelease(open(), 'aa', ids.slice(0, 1), 6);
    expect(await open().ids()).toEqual(ids.slice(0, 1));
    expect(await open().holdings()).toEqual(new Map([['aa', { ids: ids.slice(0, 1), usedAt: 6 }]]));
  });

  it('deletes a stale vector only when no branch needs it', async () => {
    await open().add(vectors({ shared: [1, 0], old: [0, 1], edited: [1, 1] }));
    await holdAndRelease(open(), 'aa', ['shared', 'old'], 0);
    await holdAndRelease(open(), 'bb', ['shared', 'old'], 0);
    await holdAndRelease(open(), 'bb', ['shared', 'edited'], 1);
    expect(await sorted(open().ids())).toEqual(['edited', 'old', 'shared']);
    await holdAndRelease(open(), 'aa', ['shared'], 2);
    expect(await sorted(open().ids())).toEqual(['edited', 'shared']);
  });

  it('lets go of a branch that has been idle for a month', async () => {
    await open().add(vectors({ main: [1, 0], merged: [0, 1] }));
    await holdAndRelease(open(), 'bb', ['merged'], 0);
    await holdAndRelease(open(), 'aa', ['main'], 29 * DAY);
    expect(await sorted(open().ids())).toEqual(['main', 'merged']);
    await holdAndRelease(open(), 'aa', ['main'], 31 * DAY);
    expect(await open().ids()).toEqual(['main']);
    expect([...(await open().holdings()).keys()]).toEqual(['aa']);
  });

  it('loses nothing when two branches write at once', async () => {
    await open().add(vectors({ shared: [1, 0] }));
    const run = async (branch) => {
      const store = open();
      await store.add(vectors({ [branch]: [1, 1] }));
      await holdAndRelease(store, branch, ['shared', branch], 0);
    };
    await Promise.all([run('aa'), run('bb')]);
    expect(await sorted(open().ids())).toEqual(['aa', 'bb', 'shared']);
  });
});

it('counts a damaged local file as absent', async () => {
  const folder = tempFolder();
  await new LocalStore(folder).add(vectors({ a: [1, 0] }));
  for (const name of readdirSync(folder)) writeFileSync(path.join(folder, name), '{"version":1,"vec');
  const store = new LocalStore(folder);
  expect(await store.ids()).toEqual([]);
  await store.add(vectors({ a: [1, 0] }));
  expect(await new LocalStore(folder).ids()).toEqual(['a']);
});
