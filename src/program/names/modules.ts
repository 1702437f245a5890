import { distinct } from '../../core/collections.js';
import { nearestFirst } from '../../core/file-names.js';
import type { Language } from '../../languages/language.js';
import type { Resolver, Scoping } from '../../languages/names.js';
import { languageOf } from '../../languages/registry.js';
import { DEFAULT_EXPORT, type Imported, WHOLE_MODULE } from '../../syntax/definitions.js';
import type { CodeFile } from '../files.js';
import type { Definition } from '../types.js';
import type { Model } from './model.js';
import { topLevel } from './scopes.js';
import { asValues, gather, type Value } from './values.js';

type Module = Extract<Value, { is: 'module' }>;
type Hint = ReturnType<NonNullable<Scoping['declarationWords']>> | undefined;

/** How many files are parsed for a name that no import places and no keyword marks. */
const MAX_GUESSES = 6;

/** The files that one import draws on; none when it is a library's. */
export function filesOfImport(resolver: Resolver, from: string, { source, name }: Imported): string[] {
  const inner = name === undefined ? undefined : resolver.submodule?.(source, name);
  const asModule = inner === undefined ? [] : resolver.resolve(from, inner);
  if (asModule.length > 0) return asModule;
  // A type that its package's files are not named after is not looked for in all of them.
  return inner !== undefined && resolver.typeIn?.(inner) && resolver.packageFiles ? [] : resolver.resolve(from, source);
}

/** Follows imports, exports and packages to the files that declare a name. */
export class Modules {
  constructor(private readonly model: Model) {}

  /** What an import binds. */
  imported(file: CodeFile, imported: Imported): Promise<Value[]> {
    return this.model.once(imported, async (): Promise<Value[]> => {
      const { source, name } = imported;
      const module = await this.valueOf(file, source);
      const found = name === undefined ? module : await this.taken(module, name);
      return found.length > 0 ? found : [{ is: 'library', name, origin: 'import' }];
    });
  }

  private async taken(from: Value[], name: string): Promise<Value[]> {
    const [module] = from;
    // A type can have a method and a field of one name.
    if (module?.is !== 'module')
      return gather([undefined, { callee: undefined }], (call) => this.model.values.member(from, name, call));
    const found = await this.member(module, name);
    return found.length === 0 && name === DEFAULT_EXPORT ? from : found;
  }

  /** A module with what it is as a whole, or the type that a specifier names. Empty for a library. */
  async valueOf(file: CodeFile, specifier: string): Promise<Value[]> {
    const resolver = await this.model.files.resolver(file.parsed.language);
    const type = resolver.typeIn?.(specifier);
    if (type) return this.taken(await this.valueOf(file, type.source), type.name);
    const module: Module = { is: 'module', from: file.path, specifier };
    const [path] = resolver.resolve(file.path, specifier);
    // Where files see each other without imports, folders need not mirror packages.
    const isLoose = file.parsed.language.scoping.sees !== 'none' && resolver.submodule !== undefined;
    if (!path) return isLoose || resolver.isNamespace?.(file.path, specifier) ? [module] : [];
    return file.parsed.syntax.exports ? [module, ...(await this.exported(path, WHOLE_MODULE))] : [module];
  }

  async member({ from, specifier }: Module, name: string): Promise<Value[]> {
    const language = languageOf(from) ?? (await this.model.files.open({ path: from }))?.parsed.language;
    if (!language) return [];
    const { sees, exportsImports } = language.scoping;
    const resolver = await this.model.files.resolver(language);
    const paths = resolver.resolve(from, specifier);
    const inner = resolver.submodule?.(specifier, name);
    const submodule: Value[] = inner === undefined ? [] : [{ is: 'module', from, specifier: inner }];
    if (sees === 'package' && inner !== undefined && resolver.isNamespace?.(from, inner)) return submodule;
    let found: Value[] = [];
    if (sees === 'none' || exportsImports) {
      for (const path of paths) if (found.length === 0) found = await this.exported(path, name);
    } else {
      const named = sees === 'package' ? (resolver.filesNamed?.(from, name) ?? []) : [];
      found = asValues(await this.inPackage(language, named, paths, name, resolver.submodule && specifier));
    }
    if (found.length > 0 || inner === undefined) return found;
    const innerPaths = resolver.resolve(from, inner);
    if (sees === 'all') found = asValues(await this.inPackage(language, [], innerPaths, name, undefined));
    if (found.length > 0) return found;
    return (innerPaths.length > 0 && sees !== 'package') || resolver.isNamespace?.(from, inner) ? submodule : [];
  }

  /** What a file offers under a name, be it its own or passed on. */
  exported(path: string, name: string): Promise<Value[]> {
    return this.model.once(`export ${name} ${path}`, () =>
      this.model.files.askVersions(path, (file) => this.exportedBy(file, name)),
    );
  }

  private async exportedBy(file: CodeFile, name: string): Promise<Value[]> {
    const { scopes, values } = this.model;
    const { syntax, exports, imports } = file.parsed;
    if (!syntax.exports) {
      const found = await scopes.inFile(file, name);
      return found.length > 0 ? found : this.fromWildcards(file, name, false);
    }
    const own = exports.filter((each) => each.name === name);
    const passedOn = imports.filter(({ isReExport, local }) => isReExport && local === name);
    if (own.length > 0) return gather(own, ({ value }) => values.of(file, value));
    if (passedOn.length > 0) return gather(passedOn, (each) => this.imported(file, each));
    if (name === WHOLE_MODULE || name === DEFAULT_EXPORT) return [];
    const found = await this.fromWildcards(file, name, true);
    return found.length > 0 ? found : values.member(await this.exported(file.path, WHOLE_MODULE), name);
  }

  /** Asks first the modules that hold the word, so that a barrel's other files are not parsed. */
  private async fromWildcards(file: CodeFile, name: string, isReExport: boolean): Promise<Value[]> {
    const { files } = this.model;
    const sources = file.parsed.imports
      .filter((each) => each.local === undefined && (each.isReExport ?? false) === isReExport)
      .map(({ source }) => source);
    if (sources.length === 0) return [];
    const resolver = await files.resolver(file.parsed.language);
    const holdsName = async (source: string): Promise<boolean> =>
      (await files.words.holding(resolver.resolve(file.path, source).slice(0, 2), name)).length > 0;
    const holding = await Promise.all(sources.map(holdsName));
    for (const source of distinct([...sources.filter((_, index) => holding[index]), ...sources])) {
      const found = await this.taken(await this.valueOf(file, source), name);
      const own = found.filter(({ is }) => is !== 'library' && is !== 'unknown');
      if (own.length > 0) return own;
    }
    return [];
  }

  /** A name that its file neither declares nor imports by name. */
  beyondFile(file: CodeFile, name: string): Promise<Value[]> {
    return this.model.once(`beyond ${name} ${file.path}`, async (): Promise<Value[]> => {
      const { files } = this.model;
      const { path, parsed } = file;
      const { language } = parsed;
      if (language.scoping.builtins?.has(name)) return [{ is: 'library', name }];
      const resolver = await files.resolver(language);
      const named = resolver.filesNamed?.(path, name) ?? [];
      const ways = [
        async () => {
          const siblings = resolver.packageFiles?.(path, parsed.package);
          return siblings ? asValues(await this.inPackage(language, named, siblings, name, parsed.package)) : [];
        },
        () => this.fromWildcards(file, name, false),
        async () => (language.scoping.sees === 'all' ? asValues(await this.anywhere(file, named, name)) : []),
        () => this.packageNamed(file, resolver, name),
        async () =>
          asValues(files.former.has(path) ? await files.askVersions(path, (each) => topLevel(each, name)) : []),
      ];
      for (const way of ways) {
        const found = await way();
        if (found.length > 0) return found;
      }
      return [{ is: 'library', name, origin: 'unresolved' }];
    });
  }

  /** The start of a full name, or an imported package that is not called what its folder is. */
  private async packageNamed(file: CodeFile, resolver: Resolver, name: string): Promise<Value[]> {
    const { path: from, parsed } = file;
    if (parsed.language.scoping.sees === 'none') return [];
    if (resolver.isNamespace?.(from, name)) return [{ is: 'module', from, specifier: name }];
    for (const { source: specifier, local } of resolver.submodule ? [] : parsed.imports) {
      const [path] = local && parsed.identifiersNamed(local).length === 0 ? resolver.resolve(from, specifier) : [];
      if (path && (await this.model.files.open({ path }))?.parsed.package === name)
        return [{ is: 'module', from, specifier }];
    }
    return [];
  }

  private async inPackage(
    language: Language,
    named: string[],
    paths: string[],
    name: string,
    itsPackage: string | undefined,
  ): Promise<Definition[]> {
    const ask = (file: CodeFile): Definition[] =>
      itsPackage === undefined || (file.parsed.package ?? itsPackage) === itsPackage ? topLevel(file, name) : [];
    const { words, former } = this.model.files;
    await words.load(named);
    for (const path of named) {
      const mayBeIt = former.has(path) || words.holds(path, itsPackage ?? '');
      const found = mayBeIt ? await this.model.files.askVersions(path, ask) : [];
      if (found.length > 0) return found;
    }
    // Every file of a package asks the same.
    return this.model.once(`declared ${name} ${itsPackage} ${paths.length} ${paths[0]}`, () =>
      this.declaredAmong(paths, [name], language.scoping.declarationWords?.(name), ask),
    );
  }

  private async anywhere(file: CodeFile, named: string[], name: string): Promise<Definition[]> {
    const { language } = file.parsed;
    const ask = (each: CodeFile): Definition[] => topLevel(each, name).filter(({ symbol }) => symbol.reach === 'all');
    const found = await this.declaredAmong(named, [name], undefined, ask, MAX_GUESSES);
    if (found.length > 0) return found;
    const { files } = this.model;
    const holders = await files.words.holding(await files.sources(language), name);
    const paths = nearestFirst(distinct([...holders, ...files.former.keys()]), file.path);
    return this.declaredAmong(paths, [name], language.scoping.declarationWords?.(name), ask, MAX_GUESSES);
  }

  /** Parses those files that hold the words of a declaration, and only then, one by one, the others with the name. */
  async declaredAmong(
    paths: readonly string[],
    words: string[],
    hint: Hint,
    ask: (file: CodeFile) => Definition[],
    maxFiles = Number.POSITIVE_INFINITY,
  ): Promise<Definition[]> {
    const { files } = this.model;
    const holders = await files.words.holding(paths, ...words);
    const marked = holders.filter((path) => hint?.words.some(files.words.in(path)));
    const askFile = async (path: string, isFormer?: boolean): Promise<Definition[]> => {
      const file = await files.open({ path, isFormer });
      return file ? ask(file) : [];
    };
    const found: Definition[] = [];
    for (const path of marked.slice(0, maxFiles)) found.push(...(await askFile(path)));
    for (const path of hint?.isCertain ? [] : holders.slice(0, maxFiles)) {
      if (found.length === 0) found.push(...(await askFile(path)));
    }
    for (const path of files.former.size > 0 ? paths : []) {
      if (found.length === 0 && files.former.get(path)?.includes(words[0] ?? ''))
        found.push(...(await askFile(path, true)));
    }
    return found;
  }
}
