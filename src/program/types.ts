import type { Language } from '../languages/language.js';
import type { Holds, Resolver } from '../languages/names.js';
import type { Outline } from '../syntax/outline.js';
import type { Reference } from '../syntax/references.js';
import type { CodeSymbol } from '../syntax/symbols.js';

/** A symbol, and the file that declares it. */
export interface Definition {
  path: string;
  symbol: CodeSymbol;
  /** Only the file's former text declares it; see `Program.remembering`. */
  isFormer?: boolean;
}

/**
 * `certain`: the name resolves to the definition. `likely`: it resolves to a supertype or an interface, through which
 * the definition can run. `possible`: the tree does not show what the receiver is, and nothing rules it out.
 */
export type Certainty = 'certain' | 'likely' | 'possible';

export interface Use {
  target: Definition;
  path: string;
  line: number;
  /** `nested` is the place of a local function, which the code around it may hand to anything. */
  kind: 'call' | 'reference' | 'import' | 'override' | 'nested';
  certainty: Certainty;
  /** The innermost function, type or variable around it: ask for its uses to go one step further back. */
  enclosing: Definition | undefined;
  /** The name as it is written there, and what stands before its dot. */
  written: Pick<Reference, 'name' | 'receiver'>;
}

export interface UseOptions {
  /** The most files that are searched for the whole batch, nearest first. */
  maxFiles?: number;
  /** Files that do not count towards `maxFiles`, such as those that the caller has parsed. */
  isFree?(path: string): boolean;
  /** Files that are neither read nor searched, such as tests. Imports are still followed through them. */
  skips?(path: string): boolean;
  /** For a definition whose parameters changed, the calls that no longer fit are the ones that matter. */
  ignoresArity?: boolean;
  signal?: AbortSignal;
}

export interface Uses {
  uses: Use[];
  /** The definitions that may have more uses, since the budget ran out or the signal fired. */
  truncated: Definition[];
}

/** What the code of one snapshot declares and uses. Nothing is read until a question needs it. */
export interface Program {
  /** Undefined for a file that is missing, has no grammar, or on which the parser gave up. */
  facts(path: string): Promise<Outline | undefined>;
  resolver(language: Language): Promise<Resolver>;
  /** The files of the repository that a file imports. */
  imports(path: string): Promise<string[]>;
  /** The files that import a file, or that use it from its own package with no import: at most `maxFiles`. */
  importers(path: string, options?: Pick<UseOptions, 'maxFiles' | 'skips' | 'signal'>): Promise<string[]>;
  /** What a name means: one symbol, its overloads, or nothing that the repository defines. */
  definitions(path: string, reference: Pick<Reference, 'name' | 'line' | 'receiver'>): Promise<Definition[]>;
  /** The innermost function, type or variable that holds a line, also an anonymous default export. */
  definitionAt(path: string, line: number): Promise<Definition | undefined>;
  /** The one search for callers. A constructor is used where its type is built or extended. */
  uses(definitions: readonly Definition[], options?: UseOptions): Promise<Uses>;
  /** The uses in one file, with no search. */
  usesIn(path: string, definitions: readonly Definition[]): Promise<Use[]>;
  /** The types that extend or implement a type, at any distance. */
  subtypes(type: Definition, options?: UseOptions): Promise<Definition[]>;
  /** Those of some files that may hold all of the words. It never leaves out one that does. */
  holding(paths: readonly string[], ...words: string[]): Promise<string[]>;
  /** Reads some files once, after which it answers at once which words each may hold. */
  wordsIn(paths: readonly string[]): Promise<(path: string) => Holds>;
  /** The files of a language's family. */
  sources(language: Language): Promise<readonly string[]>;
  /** A view in which a name that no longer resolves falls back on the former texts, to find who still uses it. */
  remembering(formerTexts: ReadonlyMap<string, string>): Program;
}
