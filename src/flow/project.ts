import { type Modules, openModules } from '../context/graph/modules.js';
import { groupBy, memoize } from '../core/collections.js';
import type { Config } from '../core/config.js';
import { folderOf, stemOf } from '../core/file-names.js';
import type { RoleOf } from '../core/paths.js';
import type { Snapshot } from '../core/snapshot.js';
import { LANGUAGES } from '../languages/registry.js';
import { openCodeTree } from '../program/code-tree.js';
import { familyOf } from '../program/file-kinds.js';
import { programOf } from '../program/program.js';
import type { Program } from '../program/types.js';
import type { Module } from './ir.js';
import { Library } from './library.js';
import type { Semantics } from './semantics.js';
import { isSettingsFile, settingsIn } from './settings.js';
import { vocabularyOf } from './vocabulary.js';

export interface ProjectInput {
  snapshot: Snapshot;
  roleOf: RoleOf;
  /** A file's lowered form; undefined if it is excluded or in no language that the engine reads. */
  load(path: string): Promise<Module | undefined>;
  isExcluded(path: string): boolean;
  config: Pick<Config, 'sources' | 'sinks' | 'sanitizers'>;
}

interface LoadedLanguage {
  semantics: Semantics;
  library: Library;
}

const MAX_PROPERTIES_FILES = 200;
const GO_DECLARATION = /^(?:func +(?:\([^)\n]*\) *)?|type +|var +|const +)(\w+)|^(?:type|var|const) *\(([\s\S]*?)^\)/gm;

function goDeclarations(text: string): Set<string> {
  const names = [...text.matchAll(GO_DECLARATION)].flatMap(([, name, group = '']) =>
    name ? [name] : (group.match(/(?<=^[ \t]{1,8})\w+/gm) ?? []),
  );
  return new Set([...names, /^package \w+/m.exec(text)?.[0] ?? '']);
}

/**
 * The files of one tree, for an interpreter that cannot wait. A question that needs input goes unanswered and is
 * noted; the caller then awaits `answerQuestions` and runs the interpreter again.
 */
export class Project {
  private readonly answers = new Map<string, unknown>();
  private readonly questions = new Map<string, () => Promise<unknown>>();

  private readonly languages = new Map<string, LoadedLanguage>();
  readonly vocabulary = memoize((id: string) => {
    const { library, semantics } = this.language(id);
    return vocabularyOf(library, semantics);
  });

  private readonly javaFiles: Map<string, string[]>;
  private readonly folders: string[];
  /** Whether some folder of Python files ends with this path. */
  readonly hasFolder = memoize((end: string) => this.folders.some((folder) => folder.includes(`/${end}/`)));

  private constructor(
    readonly input: ProjectInput,
    readonly modules: Modules,
    /** Every file but tests. */
    readonly paths: readonly string[],
    readonly has: (path: string) => boolean,
  ) {
    this.javaFiles = groupBy(
      paths.filter((path) => path.endsWith('.java')),
      stemOf,
    );
    this.folders = [...new Set(paths.filter((path) => path.endsWith('.py')).map((path) => `/${folderOf(path)}/`))];
  }

  static async open(input: ProjectInput): Promise<Project> {
    const tree = await openCodeTree(input.snapshot, (path) => input.roleOf(path) === 'test');
    return new Project(input, await openModules(tree), tree.paths, tree.has);
  }

  get program(): Program {
    return programOf(this.input.snapshot);
  }

  /** Whether a file is no place to look for callers. */
  readonly skips = (path: string): boolean => this.input.roleOf(path) !== 'product' || this.input.isExcluded(path);

  async loadLanguage(id: string): Promise<LoadedLanguage> {
    const flow = this.languages.has(id) ? undefined : await LANGUAGES.find((language) => language.id === id)?.flow?.();
    if (!flow) return this.language(id);
    const { sources, sinks, sanitizers } = this.input.config;
    const own = { sources: sources[id], sinks: sinks[id], sanitizers: sanitizers[id] };
    this.languages.set(id, { semantics: flow.semantics, library: new Library(flow.catalogs, own) });
    return this.language(id);
  }

  /** Await `loadLanguage` first. */
  language(id: string): LoadedLanguage {
    const loaded = this.languages.get(id);
    if (!loaded) throw new Error(`The data-flow rules for ${id} are not loaded.`);
    return loaded;
  }

  get hasQuestions(): boolean {
    return this.questions.size > 0;
  }

  async answerQuestions(): Promise<void> {
    const questions = [...this.questions];
    this.questions.clear();
    await Promise.all(questions.map(async ([key, answer]) => this.answers.set(key, await answer())));
  }

  private ask<T>(key: string, answer: () => Promise<T>): T | undefined {
    if (!this.answers.has(key)) this.questions.set(key, answer);
    return this.answers.get(key) as T | undefined;
  }

  async read(path: string): Promise<string> {
    return (await this.input.snapshot.read(path)) ?? '';
  }

  classFiles(name: string): string[] {
    return this.javaFiles.get(name) ?? [];
  }

  module(path: string): Module | undefined {
    return this.ask(`module ${path}`, () => this.input.load(path));
  }

  /** Whether a file's text suggests that it reads untrusted data. */
  async hasSource(path: string, language: string): Promise<boolean> {
    const key = `source ${path}`;
    if (!this.answers.has(key)) this.answers.set(key, this.vocabulary(language).hasSource.test(await this.read(path)));
    return this.answers.get(key) === true;
  }

  /** Answers ahead for files that are parsed already, which spares the interpreter a second run for each. */
  async preload(paths: string[]): Promise<void> {
    for (const path of paths) {
      this.module(path);
      if (path.endsWith('.go')) this.goNames(path);
    }
    await this.answerQuestions();
  }

  /** The names that a Go file declares at its top level, with its methods and its `package` line. */
  goNames(path: string): Set<string> | undefined {
    return this.ask(`names ${path}`, async () => goDeclarations(await this.read(path)));
  }

  /** By the name that a pattern captures, the files of a language that seem to define it. Reads every file, so it is a last resort. */
  definers(language: string, pattern: RegExp): Map<string, string[]> | undefined {
    return this.ask(`definers ${language} ${pattern.source}`, async () => {
      const paths = this.paths.filter((path) => familyOf(path) === language);
      const texts = await Promise.all(paths.map((path) => this.read(path)));
      const index = new Map<string, string[]>();
      for (const [at, text] of texts.entries()) {
        for (const name of new Set(Array.from(text.matchAll(pattern), (match) => match[1] as string))) {
          index
            .set(name, index.get(name) ?? [])
            .get(name)
            ?.push(paths[at] as string);
        }
      }
      return index;
    });
  }

  /** By key, the settings of all `.properties` files. */
  properties(): Map<string, { path: string; value: string }[]> | undefined {
    return this.ask('properties', async () => {
      const paths = this.paths.filter(isSettingsFile);
      const settings = new Map<string, { path: string; value: string }[]>();
      for (const path of paths.slice(0, MAX_PROPERTIES_FILES)) {
        for (const [key, value] of settingsIn(await this.read(path))) {
          settings
            .set(key, settings.get(key) ?? [])
            .get(key)
            ?.push({ path, value });
        }
      }
      return settings;
    });
  }
}
