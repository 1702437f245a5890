import { memoize } from '../../core/collections.js';
import { symbolsAt } from '../../syntax/outline.js';
import type { Reference } from '../../syntax/references.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { CodeTree, SourceFile } from '../code-tree.js';
import { around, familyOf, nearestFirst } from '../paths.js';
import type { WordIndex } from '../word-index.js';
import { isDistinctive, wordPattern } from '../words.js';
import { declaredType } from './declared-type.js';
import { LINK, Linker } from './links.js';
import type { Modules } from './modules.js';
import { homeWordOf, mayDefine, namedBy, namesPassedOn, searchWordsOf } from './names.js';
import { inSamePackage, isDefaultExport, needsImports, type Origin, Scope, type Target } from './scope.js';

/** A place that calls, uses or overrides a symbol. */
export interface Use {
  file: SourceFile;
  line: number;
  strength: number;
  isOverride: boolean;
  /** Absent for an override. */
  reference?: Reference;
}

const MAX_DEFINING_FILES = 3;
const MAX_RENAMING_FILES = 10;
/** Of the files that hold a word, the most that are considered for one symbol. */
const MAX_HOLDERS = 400;
const MAX_NAMESAKES = 20;
const MAX_USES_IN_FILE = 50;

/** The call graph, one hop at a time: nothing is parsed until a question needs it. */
export class Graph {
  readonly scope: Scope;
  private readonly linker: Linker;
  private readonly definers = memoize(async (name: string) => {
    const paths: string[] = [];
    const holders = await this.words.holders(name);
    // A name that is this common is a library's, or has too many definitions to guess among.
    for (const path of holders.length > MAX_HOLDERS ? [] : holders)
      if (mayDefine(await this.tree.peek(path), name)) paths.push(path);
    return paths;
  });

  constructor(
    private readonly tree: CodeTree,
    modules: Modules,
    private readonly words: WordIndex,
  ) {
    this.scope = new Scope(tree, modules);
    this.linker = new Linker(tree, this.scope);
  }

  /** The uses of a symbol in one file. A constructor is used where its type is called or extended. */
  async usesIn(file: SourceFile, target: Target, otherNames: string[] = []): Promise<Use[]> {
    const wanted = namedBy(target);
    const constructs = wanted !== target;
    const { name } = wanted.symbol;
    const imports = file.outline?.imports ?? [];
    const isDefault = isDefaultExport(wanted);
    const aliases = imports.filter(
      (each) =>
        [name, ...otherNames].includes(each.name ?? '') || (isDefault && (each.name ?? 'default') === 'default'),
    );
    const references = [...new Set([name, ...otherNames, ...aliases.flatMap(({ local }) => local ?? [])])]
      .flatMap((local) => file.outline?.references.named(local) ?? [])
      .filter(({ line }) => !imports.some((each) => each.startLine <= line && line <= each.endLine))
      .filter(({ isCall, line }) => !constructs || isCall || /\bclass\b|\.new\b/.test(file.lines[line - 1] ?? ''))
      .slice(0, MAX_USES_IN_FILE);

    const uses = this.overridesIn(file, target);
    for (const reference of references) {
      const { line } = reference;
      const isOwn = file.path === target.file.path && symbolsAt(file.outline, line).some(isSame(target.symbol));
      if (isOwn || uses.at(-1)?.line === line) continue;
      const strength = await this.linker.strength(file, reference, wanted);
      if (strength > LINK.none) uses.push({ file, line, strength, isOverride: false, reference });
    }
    return uses;
  }

  /** The files that may use a symbol, likeliest first. `searchWordsOf(target)` must have been loaded. */
  async possibleUsers(target: Target): Promise<string[]> {
    const { file, symbol } = target;
    if (symbol.isLocal) return [file.path];
    const family = familyOf(file.path);
    const isPrivate = /\bprivate\b/.test(file.lines[symbol.signature.startLine - 1] ?? '') && family !== 'csharp';
    if (isPrivate && !symbol.isConstructor) return [file.path];
    const lists = await Promise.all(searchWordsOf(target).map(this.words.holders));
    const holders = new Set([file.path, ...lists.flatMap((paths) => around(paths, file.path, MAX_HOLDERS))]);
    const name = isDefaultExport(namedBy(target)) ? /./ : wordPattern(namedBy(target).symbol.name);
    const home = wordPattern(homeWordOf(target));
    const [likely, others]: [string[], string[]] = [[], []];
    for (const path of nearestFirst(holders, file.path)) {
      const text = familyOf(path) === family ? await this.tree.peek(path) : '';
      if (!name.test(text)) continue;
      const isNear = inSamePackage(path, file.path) && (!needsImports(path) || path === file.path);
      if (family === 'go' && !symbol.isPublic && !symbol.owner && !isNear) continue;
      (isNear || home.test(text) || isDistinctive(symbol.name) ? likely : others).push(path);
    }
    return [...likely, ...others];
  }

  /** The uses in the first `maxFiles` of the possible users. */
  async usesOf(target: Target, maxFiles: number): Promise<{ uses: Use[]; truncated: boolean }> {
    const paths = await this.possibleUsers(target);
    return { uses: await this.usesAmong(target, paths.slice(0, maxFiles)), truncated: paths.length > maxFiles };
  }

  /** The uses in some files, and in those that get the symbol from them under another name. */
  async usesAmong(target: Target, paths: string[]): Promise<Use[]> {
    const uses: Use[] = [];
    const otherNames: string[] = [];
    for (const path of paths) {
      const file = await this.tree.file(path);
      if (!file) continue;
      uses.push(...(await this.usesIn(file, target)));
      otherNames.push(...namesPassedOn(file, namedBy(target)));
    }
    const renamers = otherNames.length > 0 ? await this.tree.search(otherNames, { wholeWords: true }) : [];
    for (const path of nearestFirst(renamers, target.file.path).slice(0, MAX_RENAMING_FILES)) {
      const file = await this.tree.file(path);
      const found = file ? await this.usesIn(file, target, otherNames) : [];
      uses.push(...found.filter(({ line }) => !uses.some((use) => use.file.path === path && use.line === line)));
    }
    return uses;
  }

  /** What a reference means: one symbol, its overloads, or nothing that this repository defines. */
  async targetsOf(file: SourceFile, reference: Reference): Promise<Target[]> {
    let best: { strength: number; targets: Target[] } = { strength: LINK.byName, targets: [] };
    let parsed = 0;
    for (const { path, name } of await this.possibleHomes(file, reference)) {
      if (path !== file.path) {
        const text = await this.tree.peek(path);
        if (!mayDefine(text, name)) continue;
        if (++parsed > MAX_DEFINING_FILES) break;
      }
      const home = path === file.path ? file : await this.tree.file(path);
      for (const symbol of home?.outline?.symbols ?? []) {
        if (!home || (name === 'default' ? symbol.parent : symbol.name !== name) || symbol.isConstructor) continue;
        const target = { file: home, symbol };
        const strength = await this.linker.strength(file, reference, target);
        if (strength > best.strength) best = { strength, targets: [] };
        if (strength === best.strength) best.targets.push(target);
      }
      if (best.strength === LINK.resolved && familyOf(path) !== 'c') break;
    }
    const isGuess = best.strength === LINK.byName && !isDistinctive(reference.name) && best.targets.length > 1;
    return isGuess ? [] : best.targets;
  }

  private async possibleHomes(file: SourceFile, { name, receiver, line }: Reference): Promise<Origin[]> {
    const { modules } = this.scope;
    const origins =
      receiver === undefined
        ? await this.scope.originsOf(file, name)
        : await this.scope.memberOrigins(file, receiver, name);
    const known = [{ path: file.path, name }, ...(origins ?? [])];
    if (receiver === undefined ? needsImports(file.path) : origins && familyOf(file.path) !== 'java') {
      return known;
    }
    const variable = receiver?.slice(receiver.lastIndexOf('.') + 1) ?? '';
    const enclosing = symbolsAt(file.outline, line).findLast(({ kind }) => kind === 'type');
    const typeName = declaredType(file, variable, line) ?? (/^[A-Z]/.test(variable) ? variable : enclosing?.name);
    const type = typeName ? await this.linker.typeNamed(file, typeName) : undefined;
    const types = type ? [type, ...(await this.linker.ancestorsOf(type))] : [];
    const isGo = familyOf(file.path) === 'go';
    const others = new Set([
      ...types.map((each) => each.file.path),
      ...(isGo ? await this.scope.inPackage(type?.file.path ?? file.path, name) : modules.named(file.path, name)),
      ...(receiver === undefined && familyOf(file.path) !== 'c' ? [] : this.scope.importedFiles(file)),
      ...nearestFirst(around(await this.definers(name), file.path, MAX_NAMESAKES), file.path).filter(
        (path) => familyOf(path) === familyOf(file.path),
      ),
    ]);
    for (const { path } of known) others.delete(path);
    return [...known, ...[...others].map((path) => ({ path, name }))];
  }

  private overridesIn(file: SourceFile, target: Target): Use[] {
    const { name, owner, kind } = target.symbol;
    if (!owner || kind !== 'function' || target.symbol.isConstructor) return [];
    return (file.outline?.symbols ?? [])
      .filter((symbol) => symbol.name === name && symbol.parent?.supertypes.includes(owner))
      .map(({ signature }) => ({ file, line: signature.startLine, strength: LINK.likely, isOverride: true }));
  }
}

function isSame(symbol: CodeSymbol): (other: CodeSymbol) => boolean {
  return (other) => other.qualifiedName === symbol.qualifiedName && other.startLine === symbol.startLine;
}
