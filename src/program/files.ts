import { LRUCache } from 'lru-cache';
import { groupBy, memoize } from '../core/collections.js';
import { isTestPath } from '../core/paths.js';
import type { Snapshot } from '../core/snapshot.js';
import type { Language } from '../languages/language.js';
import type { Resolver } from '../languages/names.js';
import { languageOf, parseableOf } from '../languages/registry.js';
import { toText } from '../source/text.js';
import { parseFile } from '../syntax/parse.js';
import type { ParsedFile } from '../syntax/parsed-file.js';
import type { CodeSymbol } from '../syntax/symbols.js';
import type { Definition } from './types.js';
import { WordIndex } from './word-index.js';

/** Which text of a path is meant. */
export type Version = Pick<Definition, 'path' | 'isFormer'>;

/** It holds a whole tree, so nothing may keep it for longer than one question. */
export interface CodeFile extends Version {
  parsed: ParsedFile;
}

const MAX_CACHED_CHARACTERS = 8_000_000;
const MAX_FILES_WITHOUT_EXTENSION = 1000;

export function definitionIn({ path, isFormer }: Version, symbol: CodeSymbol): Definition {
  return isFormer ? { path, symbol, isFormer } : { path, symbol };
}

/** The same for two readings of one definition, and for all the assignments that make one variable. */
export function keyOf({ path, symbol }: Definition): string {
  const { kind, memberOf, name, qualifiedName, signature } = symbol;
  return kind === 'value' ? `${path}\n${memberOf ?? ''}.${name}` : `${path}\n${qualifiedName}\n${signature.startLine}`;
}

/** The files of a snapshot, as they are stored: nothing that is read here may be shown without masking. */
export class Files {
  private readonly texts = new LRUCache<string, string>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (text) => text.length + 1,
  });
  private readonly listing = memoize(async () => {
    const listed = await this.snapshot.list();
    const paths = this.former.size > 0 ? [...new Set([...listed, ...this.former.keys()])].sort() : listed;
    const scripts = await this.scriptsAmong(paths);
    return { paths, byFamily: groupBy(paths, (path) => (languageOf(path) ?? scripts.get(path))?.family) };
  });

  readonly resolver = memoize(async (language: Language): Promise<Resolver> => {
    const { paths } = await this.listing(undefined);
    return language.resolver({
      paths,
      // A script without an extension cannot be imported.
      sources: (await this.sources(language)).filter(languageOf),
      read: (path) => this.readStored(path),
    });
  });

  /** The files whose code can call, and be called by, that of a language. */
  readonly sources = async ({ family }: Language): Promise<readonly string[]> =>
    (await this.listing(undefined)).byFamily.get(family) ?? [];

  constructor(
    readonly snapshot: Snapshot,
    readonly former: ReadonlyMap<string, string> = new Map(),
    readonly words = new WordIndex((path) => this.readStored(path)),
  ) {}

  private async readStored(path: string): Promise<string | undefined> {
    return this.texts.peek(path) ?? toText(await this.snapshot.readBytes(path));
  }

  /** The language of each file that has no extension, where its `#!` line names one. */
  private async scriptsAmong(paths: readonly string[]): Promise<Map<string, Language | undefined>> {
    const unnamed = paths.filter((path) => !path.includes('.', path.lastIndexOf('/')) && !isTestPath(path));
    const scripts = new Map<string, Language | undefined>();
    for (const path of unnamed.slice(0, MAX_FILES_WITHOUT_EXTENSION)) {
      // A partial clone may lack a large file, which is no script.
      const text = await this.readStored(path).catch(() => undefined);
      scripts.set(path, parseableOf(path, text ?? '')?.language);
    }
    return scripts;
  }

  async read(path: string): Promise<string | undefined> {
    const text = this.texts.get(path) ?? (await this.readStored(path));
    this.texts.set(path, text);
    return text;
  }

  async open({ path, isFormer }: Version): Promise<CodeFile | undefined> {
    const text = isFormer ? this.former.get(path) : await this.read(path);
    const parsed = text === undefined ? undefined : await parseFile(path, text);
    return parsed && { path, isFormer, parsed };
  }

  /** What the file says, or else what its former text did. */
  async askVersions<T>(path: string, ask: (file: CodeFile) => T[] | Promise<T[]>): Promise<T[]> {
    const file = await this.open({ path });
    const found = file ? await ask(file) : [];
    const former = found.length === 0 && this.former.has(path) ? await this.open({ path, isFormer: true }) : undefined;
    return former ? ask(former) : found;
  }
}
