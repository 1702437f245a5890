import { symbolsAt } from '../../syntax/outline.js';
import type { Reference } from '../../syntax/references.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { CodeTree, SourceFile } from '../code-tree.js';
import { baseName, familyOf, folderOf, nearestFirst, stemOf } from '../paths.js';
import type { WordIndex } from '../word-index.js';
import { escapeRegExp, isDistinctive, wordPattern } from '../words.js';
import { declaredType } from './declared-type.js';
import { LINK, Linker } from './links.js';
import type { Modules } from './modules.js';
import { importOf, inSamePackage, isDefaultExport, needsImports, Scope, type Target } from './scope.js';

/** A place that calls, uses or overrides a symbol. */
export interface Use {
  file: SourceFile;
  line: number;
  strength: number;
  isOverride: boolean;
  /** Absent for an override. */
  reference?: Reference;
}

const CONSTRUCTOR = /^(__init__|constructor|initialize|__construct)$/;
const MAX_DEFINING_FILES = 3;
const MAX_USES_IN_FILE = 50;

export function isConstructor({ name, owner, kind }: CodeSymbol): boolean {
  return kind === 'function' && owner !== undefined && (name === owner || CONSTRUCTOR.test(name));
}

/** The word that every user of a symbol must hold. Of a member with an everyday name, it is the type's. */
export function searchWordOf(target: Target): string {
  const { symbol, file } = target;
  if (isDefaultExport(target)) return stemOf(file.path) === 'index' ? baseName(folderOf(file.path)) : stemOf(file.path);
  if (!symbol.owner) return symbol.name;
  const isTyped = !needsImports(file.path) && !/^(go|ruby)$/.test(familyOf(file.path) ?? '');
  return isConstructor(symbol) || (isTyped && !isDistinctive(symbol.name)) ? symbol.owner : symbol.name;
}

/** A cheap test, to parse only the files that may define a name. */
export function definitionPattern(name: string): RegExp {
  const word = escapeRegExp(name);
  const keyword = 'def|func|function|fn|fun|class|type|struct|interface|enum|record|trait|module|object|define|typedef';
  const modifier = 'const|let|var|val|static|public|private|protected|internal|final';
  return new RegExp(
    [
      String.raw`\b(?:${keyword}|${modifier})\b[^=;\n]{0,80}(?<!\w)${word}(?!\w)`,
      String.raw`^[ \t]{0,16}(?:async |readonly |exports\.|\} )?${word}(?!\w)(?:\??:|[ \t]+[=\w*[]|[,;]|[(<].{0,200}[{(]$)`,
      String.raw`^[ \t]{0,16}(?!return|new|await)\w[\w<>[\]*&:, ]{0,80}[ *&:]${word}\(`,
    ].join('|'),
    'm',
  );
}

/** The call graph, one hop at a time: nothing is parsed until a question needs it. */
export class Graph {
  readonly scope: Scope;
  private readonly linker: Linker;

  constructor(
    private readonly tree: CodeTree,
    modules: Modules,
    private readonly words: WordIndex,
  ) {
    this.scope = new Scope(tree, modules);
    this.linker = new Linker(tree, this.scope);
  }

  /** The uses of a symbol in one file. A constructor is used where its type is called or extended. */
  async usesIn(file: SourceFile, target: Target): Promise<Use[]> {
    const { parent } = target.symbol;
    const constructs = parent && isConstructor(target.symbol);
    const wanted = constructs ? { ...target, symbol: parent } : target;
    const { name } = wanted.symbol;
    const imports = file.outline?.imports ?? [];
    const isDefault = isDefaultExport(wanted);
    const aliases = imports.filter(
      (each) => each.name === name || (isDefault && (each.name ?? 'default') === 'default'),
    );
    const references = [...new Set([name, ...aliases.flatMap(({ local }) => local ?? [])])]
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

  /** The files that may use a symbol, likeliest first. `searchWordOf(target)` must have been loaded. */
  async possibleUsers(target: Target): Promise<string[]> {
    const { file, symbol } = target;
    if (symbol.isLocal) return [file.path];
    const family = familyOf(file.path);
    const isPrivate = /\bprivate\b/.test(file.lines[symbol.signature.startLine - 1] ?? '') && family !== 'csharp';
    if (isPrivate && !isConstructor(symbol)) return [file.path];
    const holders = new Set([file.path, ...(await this.words.holders(searchWordOf(target)))]);
    const name = wordPattern(isConstructor(symbol) || isDefaultExport(target) ? searchWordOf(target) : symbol.name);
    const home = wordPattern(symbol.owner ?? (family === 'go' ? baseName(folderOf(file.path)) : stemOf(file.path)));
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
    const uses: Use[] = [];
    for (const path of paths.slice(0, maxFiles)) {
      const file = await this.tree.file(path);
      if (file) uses.push(...(await this.usesIn(file, target)));
    }
    return { uses, truncated: paths.length > maxFiles };
  }

  /** What a reference means: one symbol, its overloads, or nothing that this repository defines. */
  async targetsOf(file: SourceFile, reference: Reference): Promise<Target[]> {
    let best: { strength: number; targets: Target[] } = { strength: LINK.byName, targets: [] };
    let parsed = 0;
    const name = (reference.receiver === undefined && importOf(file, reference.name)?.name) || reference.name;
    const defines = name === 'default' ? /export default|module\.exports/ : definitionPattern(name);
    for (const path of await this.possibleHomes(file, reference)) {
      if (path !== file.path) {
        const text = await this.tree.peek(path);
        if (!(name === 'default' || text.includes(name)) || !defines.test(text)) continue;
        if (++parsed > MAX_DEFINING_FILES) break;
      }
      const home = path === file.path ? file : await this.tree.file(path);
      for (const symbol of home?.outline?.symbols ?? []) {
        if (!home || (name === 'default' ? symbol.parent : symbol.name !== name) || isConstructor(symbol)) continue;
        const target = { file: home, symbol };
        const strength = await this.linker.strength(file, reference, target);
        if (strength > best.strength) best = { strength, targets: [] };
        if (strength === best.strength) best.targets.push(target);
      }
      if (best.strength === LINK.resolved && familyOf(path) !== 'c') break;
    }
    const isGuess = best.strength === LINK.byName && !isDistinctive(name) && best.targets.length > 1;
    return isGuess ? [] : best.targets;
  }

  private async possibleHomes(file: SourceFile, { name, receiver, line }: Reference): Promise<Set<string>> {
    const { modules } = this.scope;
    const origins =
      receiver === undefined
        ? await this.scope.originsOf(file, name)
        : await this.scope.memberOrigins(file, receiver, name);
    const paths = [file.path, ...(origins ?? []).map(({ path }) => path)];
    if (receiver === undefined ? needsImports(file.path) : origins && familyOf(file.path) !== 'java') {
      return new Set(paths);
    }
    const variable = receiver?.slice(receiver.lastIndexOf('.') + 1) ?? '';
    const enclosing = symbolsAt(file.outline, line).findLast(({ kind }) => kind === 'type');
    const typeName = declaredType(file, variable, line) ?? (/^[A-Z]/.test(variable) ? variable : enclosing?.name);
    const type = typeName ? await this.linker.typeNamed(file, typeName) : undefined;
    const types = type ? [type, ...(await this.linker.ancestorsOf(type))] : [];
    const isGo = familyOf(file.path) === 'go';
    return new Set([
      ...paths,
      ...types.map((each) => each.file.path),
      ...(isGo ? modules.siblings(type?.file.path ?? file.path) : modules.named(file.path, name)),
      ...(receiver === undefined && familyOf(file.path) !== 'c' ? [] : this.scope.importedFiles(file)),
      ...nearestFirst(await this.words.holders(name), file.path).filter(
        (path) => familyOf(path) === familyOf(file.path),
      ),
    ]);
  }

  private overridesIn(file: SourceFile, target: Target): Use[] {
    const { name, owner, kind } = target.symbol;
    if (!owner || kind !== 'function' || isConstructor(target.symbol)) return [];
    return (file.outline?.symbols ?? [])
      .filter((symbol) => symbol.name === name && symbol.parent?.supertypes.includes(owner))
      .map(({ signature }) => ({ file, line: signature.startLine, strength: LINK.likely, isOverride: true }));
  }
}

function isSame(symbol: CodeSymbol): (other: CodeSymbol) => boolean {
  return (other) => other.qualifiedName === symbol.qualifiedName && other.startLine === symbol.startLine;
}
