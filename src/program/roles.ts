import { posix } from 'node:path';
import { batchesOf, distinct } from '../core/collections.js';
import { type RoleOf, roleByPath } from '../core/paths.js';
import { anyWord } from '../core/regexp.js';
import type { Snapshot } from '../core/snapshot.js';
import { extensionsOf, languageOf } from '../languages/registry.js';

/** Product code by its path, but it exists to run or show the tests. */
const TOOLING =
  /\.(config|conf|stories|story|setup|bench|cy)\.\w+$|(^|\/)(\.storybook\/|cypress\/|(setup[-_]?tests|run_?tests|test[-_]?(setup|utils?|helpers?)|noxfile)\.\w+$)/i;
const MARKS_PER_SEARCH = 1000;
/** It has a keyword, or is one item of a list of imports. */
const IMPORT_LINE = /\b(?:import|from|require)\b|^\s*(?:[\w.]+ +)?["'`][^"'`]*["'`][,\s]*(?:\/\/.*)?$|^[\w\s,]+\)?$/;

/** The first part of a path that makes it look like a test or an example. An import from outside has to name it. */
function markOf(path: string): string {
  const parts = path.split('/');
  const file = parts.at(-1) ?? '';
  const plainFile = `a${posix.extname(file)}`;
  const folder = parts
    .slice(0, -1)
    .find((_, index) => roleByPath([...parts.slice(0, index + 1), plainFile].join('/')) !== 'product');
  // Of `cart.test.ts`, the word `test` will do, which keeps the search to a few words.
  return folder ?? posix.parse(file).name.split('.').at(-1) ?? file;
}

/** Spares a parse of the files that only use a mark as an ordinary word. What they import is for the tree to say. */
function mayImport(text: string, mark: RegExp): boolean {
  return text.split('\n').some((line) => mark.test(line) && !line.includes('://') && IMPORT_LINE.test(line));
}

/** The product files that may import any of some files. */
async function possibleImporters(snapshot: Snapshot, paths: string[]): Promise<string[]> {
  const marks = distinct(paths.map(markOf));
  const extensions = distinct(paths.flatMap((path) => languageOf(path) ?? [])).flatMap(extensionsOf);
  const found = new Set<string>();
  for (const batch of batchesOf(marks, MARKS_PER_SEARCH)) {
    const mark = anyWord(batch);
    for (const path of await snapshot.search(batch, { wholeWords: true, extensions, skipsTests: true })) {
      if (roleByPath(path) !== 'product' || TOOLING.test(path)) continue;
      if (mayImport((await snapshot.read(path)) ?? '', mark)) found.add(path);
    }
  }
  return [...found];
}

/** The files whose path suggests a test or an example, and that product code imports, directly or through each other. */
export async function importedByProduct(snapshot: Snapshot): Promise<Set<string>> {
  const isInQuestion = (path: string): boolean =>
    languageOf(path)?.flow !== undefined &&
    !languageOf(path)?.sealedTests?.test(path) &&
    roleByPath(path) !== 'product';
  const inQuestion = (await snapshot.list()).filter(isInQuestion);
  const imported = new Set<string>();
  const importers = inQuestion.length > 0 ? await possibleImporters(snapshot, inQuestion) : [];
  if (importers.length === 0) return imported;
  const program = (await import('./program.js')).programOf(snapshot);
  for (const importer of importers) {
    for (const path of (await program.imports(importer)).filter(isInQuestion)) {
      if (!imported.has(path)) importers.push(path);
      imported.add(path);
    }
  }
  return imported;
}

/** The one place that decides what is a test: the path does, unless product code imports the file. */
export function rolesGiven(imported: ReadonlySet<string>): RoleOf {
  return (path) => (imported.has(path) ? 'product' : roleByPath(path));
}
