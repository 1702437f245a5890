import { groupBy, memoize } from '../../core/collections.js';
import { folderOf, stemOf } from '../../core/file-names.js';
import type { Project } from '../project.js';
import { type Header, headersIn, packageOf, wordsOfPackage } from './java-types.js';
import { fullMentionFinder } from './mentions.js';
import { SourceText } from './source-text.js';

export interface Ancestor {
  file: SourceText;
  stem: string;
  package: string;
  headers: Header[];
}

export type AncestorsOf = (file: SourceText, bases: string[]) => Promise<Ancestor[]>;

const MAX_ANCESTORS = 16;
const NESTED_IMPORT = /^import [\w. ]*\.([A-Z]\w*)\.(\w+);/gm;

/** Of the files with one name, finds those that another file may mean: the ones whose package it names. */
function namesakeFinder(namesakes: Ancestor[]): (file: SourceText) => Ancestor[] {
  const byFolder = new Map(namesakes.map((each) => [folderOf(each.file.path), each]));
  const packagesIn = fullMentionFinder([...groupBy(namesakes, (each) => each.package)], ([name]) =>
    wordsOfPackage(name),
  );
  return (file) =>
    packagesIn(file).flatMap(([name, copies]) => {
      if (!file.text.includes(name)) return [];
      // Separate programs can each have a copy in the same package.
      const beside = byFolder.get(folderOf(file.path));
      return beside?.package === name ? [beside] : copies.slice(0, MAX_ANCESTORS);
    });
}

/** Finds the project's files that declare some bases of a file's class, and their bases in turn. */
export function ancestorFinder(project: Project): AncestorsOf {
  async function open(path: string): Promise<Ancestor> {
    const text = await project.read(path);
    const file = new SourceText(path, text, 'java');
    return { file, stem: stemOf(path), package: packageOf(text), headers: headersIn(text) };
  }

  const finderOf = memoize(async (name: string) =>
    namesakeFinder(await Promise.all(project.classFiles(name).map(open))),
  );
  const outersIn = memoize(
    ({ text }: SourceText) => new Map(Array.from(text.matchAll(NESTED_IMPORT), ([, outer, inner]) => [inner, outer])),
  );

  async function parentsOf(file: SourceText, bases: string[]): Promise<Ancestor[]> {
    const finders = await Promise.all(bases.map((base) => finderOf(outersIn(file).get(base) ?? base)));
    return finders.flatMap((find) => find(file));
  }

  return async (file, bases) => {
    const ancestors = new Set(await parentsOf(file, bases));
    for (const each of ancestors) {
      const above = ancestors.size < MAX_ANCESTORS ? (each.headers[0]?.bases ?? []) : [];
      for (const parent of await parentsOf(each.file, above)) ancestors.add(parent);
    }
    return [...ancestors];
  };
}
