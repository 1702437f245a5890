import { groupBy } from '../core/collections.js';
import { sharedFolders, stemOf } from '../core/file-names.js';
import type { Study } from '../program/change/study.js';
import type { SourceFile } from '../program/code-tree.js';
import type { Definition, Use } from '../program/types.js';
import { isFromOutside } from '../program/uses/search.js';

export interface ShownUse extends Use {
  file: SourceFile;
}

/** One test shows what is expected, so only the likeliest are looked through. */
const MAX_TESTS_READ = 200;
const FILES_FOR_ONE_TEST = 10;

interface Searchable {
  tests: string[];
  /** The same function for every search, which lets the program remember what it leaves. */
  isOutsideProduct(path: string): boolean;
}

const searchables = new WeakMap<Study, Searchable>();

function searchableIn(study: Study): Searchable {
  const { tree, edited, change } = study;
  const searchable = searchables.get(study) ?? {
    tests: tree.paths.filter((path) => change.roleOf(path) === 'test'),
    isOutsideProduct: (path) => (!tree.has(path) && !edited.has(path)) || change.roleOf(path) === 'test',
  };
  searchables.set(study, searchable);
  return searchable;
}

function testsNear(study: Study, path: string): Set<string> {
  const { tests } = searchableIn(study);
  const stem = stemOf(path);
  const byLikelihood = groupBy(tests, (test) =>
    test.includes(stem) || study.edited.has(test) ? 1000 : sharedFolders(test, path),
  );
  return new Set(
    [...byLikelihood]
      .sort(([a], [b]) => b - a)
      .flatMap(([, group]) => group)
      .slice(0, MAX_TESTS_READ),
  );
}

/** Those that may be shown, with their masked files. */
export async function withFiles<T extends { path: string }>(
  study: Study,
  items: T[],
): Promise<(T & { file: SourceFile })[]> {
  const shown: (T & { file: SourceFile })[] = [];
  for (const item of items) {
    const file = await study.file(item.path);
    if (file) shown.push({ ...item, file });
  }
  return shown;
}

/** The lines outside some definitions that use them: in `maxFiles` changed files, as many others, and in a few tests. */
export async function usesToShow(
  study: Study,
  targets: Definition[],
  maxFiles: number,
  ignoresArity = false,
): Promise<{ uses: ShownUse[]; truncated: boolean }> {
  const { edited, signal } = study;
  const program = targets.some(({ isFormer }) => isFormer) ? study.withRemoved : study.program;
  const homes = new Set(targets.map(({ path }) => path));
  const tests = testsNear(study, targets[0]?.path ?? '');
  // Changed files have an allowance of their own, or the callers that a change updates would crowd out the one it forgot.
  const free = new Set(homes);
  function isFree(path: string): boolean {
    if (edited.has(path) && free.size <= maxFiles) free.add(path);
    return free.has(path);
  }
  const options = { ignoresArity, signal, isFree };
  const inProduct = await program.uses(targets, { ...options, maxFiles, skips: searchableIn(study).isOutsideProduct });
  const ofTests = {
    maxFiles: Math.ceil(maxFiles / FILES_FOR_ONE_TEST),
    skips: (path: string) => !tests.has(path) && !homes.has(path),
  };
  const inTests = tests.size > 0 ? (await program.uses(targets, { ...options, ...ofTests })).uses : [];
  const lines = new Map<string, Use>();
  const all = [...inProduct.uses, ...inTests];
  const users = new Set(all.filter(({ kind }) => kind !== 'import').map(({ path }) => path));
  for (const use of all) {
    const { target, path, line, kind } = use;
    // An import of a removed name breaks even where nothing else uses it.
    const isShown = isFromOutside(use) || (kind === 'import' && target.isFormer && !users.has(path));
    if (isShown && !lines.has(`${line} ${path}`)) lines.set(`${line} ${path}`, use);
  }
  return { uses: await withFiles(study, [...lines.values()]), truncated: inProduct.truncated.length > 0 };
}
