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

const testsOfStudies = new WeakMap<Study, string[]>();

function testsNear(study: Study, path: string): Set<string> {
  const tests = testsOfStudies.get(study) ?? study.tree.paths.filter((each) => study.change.roleOf(each) === 'test');
  testsOfStudies.set(study, tests);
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

/** The lines outside some definitions that use them: in the changed files, in `maxFiles` others, and in a few tests. */
export async function usesToShow(
  study: Study,
  targets: Definition[],
  maxFiles: number,
  ignoresArity = false,
): Promise<{ uses: ShownUse[]; truncated: boolean }> {
  const { edited, tree, signal } = study;
  const program = targets.some(({ isFormer }) => isFormer) ? study.withRemoved : study.program;
  const homes = new Set(targets.map(({ path }) => path));
  const tests = testsNear(study, targets[0]?.path ?? '');
  // Changed files cost nothing, or the callers that a change updates would crowd out the one that it forgot.
  const options = { ignoresArity, signal, isFree: (path: string) => edited.has(path) || homes.has(path) };
  const isHidden = (path: string): boolean => !tree.has(path) && !edited.has(path);
  const inProduct = await program.uses(targets, {
    ...options,
    maxFiles,
    skips: (path) => isHidden(path) || study.change.roleOf(path) === 'test',
  });
  const inTests = await program.uses(targets, {
    ...options,
    maxFiles: Math.ceil(maxFiles / FILES_FOR_ONE_TEST),
    skips: (path) => !tests.has(path) && !homes.has(path),
  });
  const lines = new Map<string, Use>();
  const all = [...inProduct.uses, ...inTests.uses];
  const users = new Set(all.filter(({ kind }) => kind !== 'import').map(({ path }) => path));
  for (const use of all) {
    const { target, path, line, kind } = use;
    // An import of a removed name breaks even where nothing else uses it.
    const isShown = isFromOutside(use) || (kind === 'import' && target.isFormer && !users.has(path));
    if (isShown && !lines.has(`${line} ${path}`)) lines.set(`${line} ${path}`, use);
  }
  return { uses: await withFiles(study, [...lines.values()]), truncated: inProduct.truncated.length > 0 };
}
