import type { Language } from '../languages/language.js';
import type { Holds, Resolver } from '../languages/names.js';
import type { Program } from '../program/types.js';

/** Gives the answer if it is known, and else notes the question; see `Project`. */
export type Ask = <T>(key: string, answer: () => Promise<T>) => T | undefined;

/** A name that more files may declare is no rare one. */
const MAX_FILES_PARSED = 40;

/** The program's answers about where one language's code is, for an interpreter that cannot wait. */
export class FileFinder {
  private readonly holders = new Map<string, string[]>();

  constructor(
    private readonly language: Language,
    private readonly program: Program,
    private readonly resolver: Resolver,
    /** Whether the rules may read a file. */
    private readonly has: (path: string) => boolean,
    private readonly ask: Ask,
  ) {}

  resolve(from: string, specifier: string): string[] {
    return this.resolver.resolve(from, specifier).filter(this.has);
  }

  isNamespace(from: string, specifier: string): boolean {
    return this.resolver.isNamespace?.(from, specifier) ?? false;
  }

  /** Likeliest first. */
  filesNamed(from: string, type: string): string[] {
    return this.resolver.filesNamed?.(from, type).filter(this.has) ?? [];
  }

  packageFiles(from: string): string[] {
    return this.resolver.packageFiles?.(from, undefined).filter(this.has) ?? [];
  }

  packageOf(path: string): string | undefined {
    return this.ask(`package ${path}`, async () => (await this.program.facts(path))?.package);
  }

  /** Undefined until the files are read. */
  wordsInPackage(paths: string[]): ((path: string) => Holds) | undefined {
    return this.ask(`words ${paths.length} ${paths[0]}`, () => this.program.wordsIn(paths));
  }

  /** The first of a package's files that declares a name at its top level. It parses them until it finds one. */
  declarerAmong(paths: string[], name: string): string[] | undefined {
    return this.ask(`declarer ${name} ${paths[0]}`, async () => {
      for (const path of paths) {
        const symbols = (await this.program.facts(path))?.symbols ?? [];
        if (symbols.some((symbol) => symbol.name === name && symbol.owner === undefined && !symbol.isLocal))
          return [path];
      }
      return [];
    });
  }

  /** The files that may hold all of some words. It reads every file, so it is a last resort. */
  holding(...words: string[]): string[] | undefined {
    const all = this.ask(`words ${this.language.id}`, async () => {
      const paths = (await this.program.sources(this.language)).filter(this.has);
      return { paths, wordsOf: await this.program.wordsIn(paths) };
    });
    const key = words.join('\n');
    if (all && !this.holders.has(key))
      this.holders.set(
        key,
        all.paths.filter((path) => words.every(all.wordsOf(path))),
      );
    return this.holders.get(key);
  }

  /** The files that declare a method and hold some other words. Empty if there are more than `most`. */
  declaringMethod(name: string, most: number, ...words: string[]): string[] | undefined {
    const holders = this.holding(`${name}(`, ...words);
    if (!holders || holders.length === 0 || holders.length > MAX_FILES_PARSED) return holders && [];
    return this.ask(`method ${this.language.id} ${name} ${most} ${words}`, async () => {
      const found: string[] = [];
      for (const path of holders) {
        const symbols = (await this.program.facts(path))?.symbols ?? [];
        if (
          symbols.some(
            (each) => each.name === name && each.hasBody && each.memberOf !== undefined && each.reach !== 'file',
          )
        )
          found.push(path);
        if (found.length > most) return [];
      }
      return found;
    });
  }
}
