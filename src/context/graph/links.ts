import { memoize } from '../../core/collections.js';
import { symbolsAt } from '../../syntax/outline.js';
import type { Reference } from '../../syntax/references.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { CodeTree, SourceFile } from '../code-tree.js';
import { familyOf, stemOf } from '../paths.js';
import { isDistinctive, wordPattern } from '../words.js';
import { declaredType } from './declared-type.js';
import {
  importOf,
  inSamePackage,
  isDefaultExport,
  needsImports,
  type Origin,
  type Scope,
  type Target,
} from './scope.js';

/** How sure it is that a reference means a symbol. */
export const LINK = { none: 0, byName: 1, likely: 2, resolved: 3 } as const;

const SELF = /^(\$?this|self|Self|cls|super|base|parent|static)$/;
const MAX_ANCESTRY = 3;
const IMPLICIT_SELF = new Set(['java', 'csharp', 'c', 'ruby']);
const DUCK_TYPED = new Set(['python', 'javascript', 'ruby', 'php']);
/** What the built-in types and the common libraries call their methods. */
const EVERYDAY_METHOD =
  /^(.{1,3}|__\w+|append|apply|bind|call|catch|clear|close|concat|copy|count|decode|delete|each|emit|encode|error|exec|extend|filter|find|flush|format|includes|index|info|insert|items|join|json|keys|load|match|next|open|parse|post|push|read|reduce|remove|replace|send|slice|sort|split|start|stop|strip|test|then|update|values|warn|write)$/;

function certain(holds: boolean): number {
  return holds ? LINK.resolved : LINK.none;
}

function comesFrom(origins: Origin[], target: Target): boolean {
  return origins.some(
    ({ path, name }) =>
      path === target.file.path && (name === target.symbol.name || (name === 'default' && isDefaultExport(target))),
  );
}

function definesOwn(file: SourceFile, name: string, holds = (_: CodeSymbol): boolean => true): boolean {
  return (
    file.outline?.symbols.some((symbol) => symbol.name === name && !symbol.owner && !symbol.isLocal && holds(symbol)) ??
    false
  );
}

function isInterface({ file, symbol }: Target): boolean {
  return /\b(interface|Protocol)\b/.test(file.lines[symbol.signature.startLine - 1] ?? '');
}

/** Judges links from imports, packages and declared types. It infers no types, so it may only say "likely". */
export class Linker {
  private readonly typesByFile = new WeakMap<SourceFile, (name: string) => Promise<Target | undefined>>();

  constructor(
    private readonly tree: CodeTree,
    private readonly scope: Scope,
  ) {}

  async strength(file: SourceFile, reference: Reference, target: Target): Promise<number> {
    const { symbol } = target;
    if (symbol.kind === 'block' || familyOf(file.path) !== familyOf(target.file.path)) return LINK.none;
    // In Java, a bare name that is not called is a variable, whatever method shares it.
    const isVariable = file.outline?.language.id === 'java' && !reference.isCall && reference.receiver === undefined;
    if (isVariable && symbol.kind === 'function') return LINK.none;
    if (symbol.isLocal && !symbol.owner) {
      const around = symbolsAt(file.outline, reference.line);
      const isInside = around.some(({ qualifiedName }) => qualifiedName === symbol.parent?.qualifiedName);
      return certain(file.path === target.file.path && reference.receiver === undefined && isInside);
    }
    if (symbol.owner) return this.toMember(file, reference, target, symbol.owner);
    return reference.receiver === undefined
      ? this.toBareName(file, reference.name, target)
      : this.toQualifiedName(file, reference.receiver, target);
  }

  /** Where a type that a file names is defined. */
  typeNamed(file: SourceFile, name: string): Promise<Target | undefined> {
    const types = this.typesByFile.get(file) ?? memoize((each: string) => this.findType(file, each));
    this.typesByFile.set(file, types);
    return types(name);
  }

  private async findType(file: SourceFile, name: string): Promise<Target | undefined> {
    const origins = await this.scope.originsOf(file, name);
    const isGo = familyOf(file.path) === 'go';
    const stems = needsImports(file.path) ? [name] : [name, name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase()];
    const nearby = isGo
      ? [...(await this.scope.inPackage(file.path, name)), ...this.scope.importedFiles(file)]
      : stems.flatMap((stem) => this.scope.modules.named(file.path, stem)).filter(() => !importOf(file, name));
    const places = [{ path: file.path, name }, ...origins, ...nearby.map((path) => ({ path, name }))];
    for (const place of places) {
      const isDefault = place.name === 'default';
      if (!isDefault && !(await this.tree.peek(place.path)).includes(isGo ? `type ${place.name}` : place.name))
        continue;
      const home = await this.tree.file(place.path);
      const symbol = home?.outline?.symbols.find(
        (each) =>
          each.kind === 'type' &&
          (isDefault ? isDefaultExport({ file: home, symbol: each }) : each.name === place.name),
      );
      if (home && symbol) return { file: home, symbol };
    }
    return undefined;
  }

  /** A type's supertypes that this repository defines, nearest first. */
  async ancestorsOf(type: Target, depth = 0): Promise<Target[]> {
    const ancestors: Target[] = [];
    for (const name of depth < MAX_ANCESTRY ? type.symbol.supertypes : []) {
      const parent = await this.typeNamed(type.file, name);
      if (parent) ancestors.push(parent, ...(await this.ancestorsOf(parent, depth + 1)));
    }
    return ancestors;
  }

  private async toBareName(file: SourceFile, name: string, target: Target): Promise<number> {
    const origins = await this.scope.originsOf(file, name);
    const family = familyOf(file.path);
    if (comesFrom(origins, target) && !(definesOwn(file, name) && file.path !== target.file.path)) return LINK.resolved;
    if (name !== target.symbol.name || importOf(file, name)) return LINK.none;
    if (file.path === target.file.path) return LINK.resolved;
    if (needsImports(file.path) || family === 'rust') return LINK.none;
    if (family === 'c' && definesOwn(file, name, (symbol) => !symbol.isPublic)) return LINK.none;
    if (family === 'c') return target.symbol.isPublic || /\.h\w*$/.test(target.file.path) ? LINK.likely : LINK.none;
    if (definesOwn(file, name)) return LINK.none;
    if (inSamePackage(file.path, target.file.path)) return LINK.resolved;
    return family === 'go' || family === 'java' ? LINK.none : LINK.likely;
  }

  private async toQualifiedName(file: SourceFile, receiver: string, target: Target): Promise<number> {
    const origins = await this.scope.memberOrigins(file, receiver, target.symbol.name);
    if (origins && comesFrom(origins, target)) return LINK.resolved;
    const family = familyOf(file.path);
    if (family === 'go' || SELF.test(receiver)) return LINK.none;
    if (needsImports(file.path)) {
      // A namespace that a third file passes on, as with `export * as money from './money'`.
      const isPassedOn = !origins && receiver === stemOf(target.file.path) && importOf(file, receiver)?.name;
      return isPassedOn ? LINK.byName : LINK.none;
    }
    // A namespace, a fully qualified name or an extension function.
    return !origins && isDistinctive(target.symbol.name) ? LINK.byName : LINK.none;
  }

  private async toMember(file: SourceFile, reference: Reference, target: Target, owner: string): Promise<number> {
    const { receiver, name, line } = reference;
    const family = familyOf(file.path) ?? '';
    if (receiver === undefined || SELF.test(receiver)) {
      if (receiver === undefined && comesFrom(await this.scope.originsOf(file, name), target)) return LINK.resolved;
      if (receiver === undefined && !IMPLICIT_SELF.has(family))
        return this.toUnqualifiedMember(file, reference, target);
      for (const around of symbolsAt(file.outline, line).reverse()) {
        const type = around.kind === 'type' ? around.name : around.owner;
        const strength = type ? await this.throughType(file, type, target, owner) : LINK.none;
        if (strength > LINK.none) return strength;
      }
      return family === 'c' && target.symbol.kind === 'value' && isDistinctive(name) ? LINK.byName : LINK.none;
    }

    const variable = receiver.slice(receiver.lastIndexOf('.') + 1);
    const namesType = variable === owner || (/^[A-Z][a-z]/.test(variable) && !/^(go|csharp)$/.test(family));
    const type = declaredType(file, variable, line) ?? (namesType ? variable : undefined);
    if (type) return this.throughType(file, type, target, owner);
    const imported = importOf(file, receiver);
    if (
      imported &&
      (imported.name === undefined || this.scope.modules.resolve(file.path, imported.source).length === 0)
    ) {
      // The receiver is a module or a library's, unless the module exports an object as a whole.
      return certain(family === 'javascript' && this.scope.moduleFiles(file, imported).includes(target.file.path));
    }
    const knowsOwner = wordPattern(owner).test(file.text) || this.scope.importedFiles(file).includes(target.file.path);
    const echoesOwner =
      variable.length > 2 && owner.toLowerCase().includes(variable.replace(/[\W_]/g, '').toLowerCase());
    if (echoesOwner) return knowsOwner ? LINK.likely : LINK.byName;
    if (isDistinctive(name)) return knowsOwner ? LINK.likely : LINK.byName;
    if (knowsOwner) return receiver !== '' || file.lines[line - 1]?.includes(owner) ? LINK.byName : LINK.none;
    // Where types are seldom written, an object is handed to code that never names its class.
    const isDuckTyped = DUCK_TYPED.has(file.outline?.language.id ?? '') && receiver !== '' && reference.isCall;
    return isDuckTyped && !EVERYDAY_METHOD.test(name) ? LINK.byName : LINK.none;
  }

  /** A field named in a literal, a keyword argument or a destructuring pattern. */
  private toUnqualifiedMember(file: SourceFile, { name, isCall }: Reference, { symbol }: Target): number {
    const isField = symbol.kind === 'value' && !isCall && isDistinctive(name);
    return isField && wordPattern(symbol.owner ?? '').test(file.text) ? LINK.byName : LINK.none;
  }

  /** Whether a member, reached through a value of the type `name`, can be the target. */
  private async throughType(file: SourceFile, name: string, target: Target, owner: string): Promise<number> {
    const type = await this.typeNamed(file, name);
    if (name === owner && !type) {
      const imported = importOf(file, name);
      if (!imported) return LINK.likely;
      return certain((await this.scope.originsOf(file, name)).some(({ path }) => path === target.file.path));
    }
    if (target.symbol.parent?.supertypes.includes(name)) return type ? LINK.likely : LINK.byName;
    if (!type) return LINK.none;
    // Only these languages define a type's members outside the type's own file.
    const mayBeApart = /^(go|rust|c|csharp|ruby)$/.test(familyOf(file.path) ?? '');
    for (const each of [type, ...(await this.ancestorsOf(type))]) {
      if (each.symbol.name === owner) {
        if (each.file.path === target.file.path) return LINK.resolved;
        const isNear = familyOf(file.path) !== 'go' || inSamePackage(each.file.path, target.file.path);
        return mayBeApart && isNear ? LINK.likely : LINK.none;
      }
      if (hasMember(each, target.symbol)) return isInterface(each) ? LINK.byName : LINK.none;
    }
    // Go promotes the members of an embedded type.
    const body = type.file.lines.slice(type.symbol.startLine - 1, type.symbol.endLine);
    return body.some((text) => text.trim().replace(/^\*?(\w+\.)?/, '') === owner) ? LINK.likely : LINK.none;
  }
}

function hasMember({ file, symbol }: Target, member: CodeSymbol): boolean {
  return file.outline?.symbols.some(({ owner, name }) => owner === symbol.name && name === member.name) ?? false;
}
