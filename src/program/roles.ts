import { posix } from 'node:path';
import { distinct, groupBy, memoize } from '../core/collections.js';
import { baseName, folderOf, stemOf } from '../core/file-names.js';
import { type RoleOf, roleByPath } from '../core/paths.js';
import type { Snapshot } from '../core/snapshot.js';
import type { Language } from '../languages/language.js';
import type { Holds, Resolver } from '../languages/names.js';
import { languageOf } from '../languages/registry.js';
import type { Program } from './types.js';

/** Product code by its path, but it exists to run or show the tests. */
const TOOLING =
  /\.(config|conf|stories|story|setup|bench|cy)\.\w+$|(^|\/)(\.storybook\/|cypress\/|(setup[-_]?tests|run_?tests|test[-_]?(setup|utils?|helpers?)|noxfile)\.\w+$)/i;
const IMPORT_KEYWORDS = ['import', 'from', 'require'];

/** The first part of a path that makes it look like a test or an example. An import from outside has to name it. */
interface Mark {
  word: string;
  /** The folder that holds that part. */
  parent: string;
}

interface Marked {
  path: string;
  mark: Mark;
  /** The part after the mark, if that is a folder. */
  child: string | undefined;
}

type ImportTest = (
  from: string,
  holds: Holds,
  of: { mark: Mark; files: Marked[]; asked?: ReadonlySet<string> },
) => boolean;

/** Whether a file's path suggests a test or an example, and the language lets product code import it. */
function isInQuestion(path: string): boolean {
  const language = languageOf(path);
  return language?.flow !== undefined && !language.sealedTests?.test(path) && roleByPath(path) !== 'product';
}

function markFiles(paths: string[]): Marked[] {
  const extension = posix.extname(paths[0] ?? '');
  const isMark = (folder: string): boolean => roleByPath(`${folder}/a${extension}`) !== 'product';
  const markOf: (folder: string) => Mark | undefined = memoize((folder) => {
    if (folder === '') return undefined;
    const parent = folderOf(folder);
    return markOf(parent) ?? (isMark(folder) ? { word: baseName(folder), parent } : undefined);
  });
  return paths.map((path) => {
    const mark = markOf(folderOf(path));
    if (!mark) return { path, mark: { word: stemOf(path), parent: folderOf(path) }, child: undefined };
    const [child = '', ...below] = path.slice(posix.join(mark.parent, mark.word).length + 1).split('/');
    return { path, mark, child: below.length > 0 ? child : stemOf(child) };
  });
}

/**
 * The one place that decides what is a test: the path does, unless product code imports the file. Finding that out
 * reads all the product code of a language, so it waits until someone asks.
 */
export class Roles {
  private readonly imported = new Set<string>();
  private readonly byPath = memoize(roleByPath);

  /** The path's guess, for a file that is not settled. */
  readonly roleOf: RoleOf = (path) => (this.imported.has(path) ? 'product' : this.byPath(path));

  private readonly inQuestion = memoize(async (language: Language) => {
    const paths = (await this.snapshot.list()).filter((path) => languageOf(path) === language && isInQuestion(path));
    const marks = [...groupBy(markFiles(paths), ({ mark }) => mark)];
    // By `test` for `cart.test`: one question then rules out thousands of files.
    return [...groupBy(marks, ([{ word }]) => word.slice(word.lastIndexOf('.') + 1))];
  });

  private readonly settleLanguage = memoize(async (language: Language) => {
    await this.follow(await this.productFiles(language), language);
  });

  private readonly importTest = memoize(async (language: Language) =>
    importTestOf(await (await this.program()).resolver(language), await this.snapshot.list()),
  );

  constructor(private readonly snapshot: Snapshot) {}

  /** See `Change.settleRoles`. */
  readonly settle = async (paths: readonly string[]): Promise<void> => {
    const unsettled = paths.filter((path) => this.roleOf(path) !== 'product' && isInQuestion(path));
    for (const language of languagesOf(unsettled)) await this.settleLanguage(language);
    await this.importedBy(paths);
  };

  /** Makes `roleOf` final for some files. It reads nothing unless one of them is in question. */
  async settleFiles(paths: readonly string[]): Promise<void> {
    const asked = paths.filter((path) => isInQuestion(path) && !this.imported.has(path));
    for (const language of languagesOf(asked))
      await this.follow(await this.productFiles(language), language, new Set(asked));
  }

  /** The files in question that some product files import, directly or through each other. It reads no other file. */
  async importedBy(paths: readonly string[]): Promise<string[]> {
    const found: string[] = [];
    const importers = paths.filter((path) => this.roleOf(path) === 'product' && !TOOLING.test(path));
    for (const language of languagesOf(importers)) {
      const own = importers.filter((path) => languageOf(path) === language);
      found.push(...(await this.follow(own, language)));
    }
    return found;
  }

  private async program(): Promise<Program> {
    return (await import('./program.js')).programOf(this.snapshot);
  }

  private async productFiles(language: Language): Promise<string[]> {
    const sources = await (await this.program()).sources(language);
    return sources.filter((path) => this.byPath(path) === 'product' && !TOOLING.test(path));
  }

  private async follow(from: string[], language: Language, asked?: ReadonlySet<string>): Promise<Set<string>> {
    const importers = await this.possibleImporters(from, language, asked);
    const found = new Set<string>();
    for (const importer of importers) {
      for (const path of (await (await this.program()).imports(importer)).filter(isInQuestion)) {
        if (!found.has(path)) importers.push(path);
        found.add(path);
        this.imported.add(path);
      }
    }
    return found;
  }

  /** Spares a parse of the files that use a mark as an ordinary word. What the rest import is for the tree to say. */
  private async possibleImporters(from: string[], language: Language, asked?: ReadonlySet<string>): Promise<string[]> {
    const byWord = await this.inQuestion(language);
    if (byWord.length === 0) return [];
    const wordsOf = await (await this.program()).wordsIn(from);
    const found: string[] = [];
    for (const path of from) {
      const holds = wordsOf(path);
      const marks = byWord.filter(([word]) => holds(word)).flatMap(([, each]) => each);
      const mayImport = marks.length > 0 ? await this.importTest(language) : undefined;
      if (this.imported.has(path) || marks.some(([mark, files]) => mayImport?.(path, holds, { mark, files, asked })))
        found.push(path);
    }
    return found;
  }
}

/** Tells by its words alone whether a file may import any of the files under a mark. */
function importTestOf(resolver: Resolver, listed: readonly string[]): ImportTest {
  const namesIn = memoize((folder: string) => namesAround(folder, listed));
  const mayImport = memoize((path: string) => resolver.mayImport(path, undefined));
  return (from, holds, { mark: { word, parent }, files, asked }) => {
    if (!holds(word)) return false;
    // In an import, a folder's name stands beside a keyword or beside a name from the tree around it.
    const endsImport = holds(`${word} import`) || namesIn(parent).some((name) => holds(`${name} ${word}`));
    // Or it is part of a longer name that only the resolver knows, such as that of a package.
    const holdsLongerName: Holds = (name) => name !== word && name.includes(word) && holds(name);
    return files.some(({ path, child }) => {
      if (!mayImport(path)(from, holds)) return false;
      const isNamed = child === undefined || asked?.has(path) || holds(`${word} ${child}`) || endsImport;
      return isNamed || mayImport(path)(from, holdsLongerName);
    });
  };
}

function languagesOf(paths: readonly string[]): Language[] {
  return distinct(paths.flatMap((path) => languageOf(path) ?? [])).filter(({ flow }) => flow);
}

/** What may come just before the name of a folder's entry in an import: a keyword, the folder, or another entry. */
function namesAround(folder: string, paths: readonly string[]): string[] {
  const prefix = folder === '' ? '' : `${folder}/`;
  const entries = paths
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length).split('/')[0]);
  const names = distinct([folder, ...entries]).map((entry) => stemOf(entry ?? ''));
  return [...IMPORT_KEYWORDS, ...names.filter((name) => name !== '')];
}
