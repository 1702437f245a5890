import { nearestFirst } from '../../core/file-names.js';
import type { Arity } from '../../syntax/definitions.js';
import type { Call } from '../../syntax/expressions.js';
import type { CodeSymbol, Declared } from '../../syntax/symbols.js';
import { type CodeFile, definitionIn, keyOf } from '../files.js';
import type { Definition } from '../types.js';
import type { Model } from './model.js';
import { topLevel } from './scopes.js';
import { definitionsAmong, gather, type Value } from './values.js';

const MAX_ANCESTORS = 64;
/** How many files are parsed for a member that may be declared anywhere. */
const MAX_FILES_APART = 8;

export function fits(arity: Arity | undefined, call: Call | undefined): boolean {
  return !arity || !call?.args || (arity.least <= call.args.length && call.args.length <= arity.most);
}

function isAlike({ arity: a }: CodeSymbol, { arity: b }: CodeSymbol): boolean {
  return !a || !b || (a.least === b.least && a.most === b.most);
}

/** Knows the members and the supertypes of types. An object that a variable holds counts as a type. */
export class Members {
  constructor(private readonly model: Model) {}

  async declarationOf(definition: Definition): Promise<(Declared & { file: CodeFile }) | undefined> {
    const file = await this.model.files.open(definition);
    const declared = file?.parsed.declarationOf(definition.symbol);
    return file && declared && { ...declared, file };
  }

  /** The type or object that a symbol is a member of. */
  async ownerOf(member: Definition): Promise<Definition | undefined> {
    const { container, memberOf } = member.symbol;
    if (container) return definitionIn(member, container);
    const file = memberOf === undefined ? undefined : await this.model.files.open(member);
    if (!file || memberOf === undefined) return undefined;
    const [own] = topLevel(file, memberOf);
    if (own) return own;
    const imported = await this.model.scopes.inFile(file, memberOf);
    return definitionsAmong(imported.length > 0 ? imported : await this.model.modules.beyondFile(file, memberOf))[0];
  }

  /** The members with a name that a type declares itself. */
  own(type: Definition, name: string): Promise<Definition[]> {
    return this.model.once(`member ${name} ${keyOf(type)}`, async () => {
      const { files, modules } = this.model;
      const home = await this.declarationOf(type);
      if (!home) return [];
      const { language, package: itsPackage } = home.file.parsed;
      const { membersApart, declarationWords } = language.scoping;
      const isMember = (file: CodeFile, { container, memberOf, isConstructor }: CodeSymbol): boolean => {
        if (memberOf !== type.symbol.name || (isConstructor && name === memberOf)) return false;
        if (!container || (membersApart && !container.isLocal) || file.isFormer) return true;
        return keyOf(definitionIn(file, container)) === keyOf(type);
      };
      const ask = (file: CodeFile): Definition[] =>
        file.parsed.named(name).flatMap(({ symbol }) => (isMember(file, symbol) ? definitionIn(file, symbol) : []));
      const found = ask(home.file);
      if (found.length === 0 && membersApart && type.symbol.kind === 'type' && !home.declaration.isStructural) {
        const siblings = (await files.resolver(language)).packageFiles?.(type.path, itsPackage);
        const paths =
          siblings ??
          nearestFirst(await files.words.holding(await files.sources(language), type.symbol.name), type.path);
        const hint = declarationWords?.(name, { name: type.symbol.name, isGeneric: home.declaration.isGeneric });
        found.push(
          ...(await modules.declaredAmong(
            paths,
            [name, type.symbol.name],
            hint,
            ask,
            siblings ? undefined : MAX_FILES_APART,
          )),
        );
      }
      return found.length > 0 ? found : files.askVersions(type.path, ask);
    });
  }

  /** The nearest members with a name, and of overloads those that a call fits. */
  async find(type: Definition, name: string, call: Call | undefined, inherits = true): Promise<Definition[]> {
    const language = (await this.model.files.open(type))?.parsed.language;
    const isCall = call !== undefined && !call.isNew;
    const isSought = ({ symbol }: Definition): boolean =>
      !language?.scoping.separateMethods || (symbol.kind === 'function') === isCall;
    let unfitting: Definition[] = [];
    const fitting = async (owner: Definition): Promise<Definition[]> => {
      const members = (await this.own(owner, name)).filter(isSought);
      if (unfitting.length === 0) unfitting = members;
      return members.filter(({ symbol }) => fits(symbol.arity, call));
    };
    let found = await fitting(type);
    if (found.length > 0) return found;
    const ancestors = inherits ? await this.ancestorsOf(type) : [];
    for (const ancestor of ancestors) if (found.length === 0) found = await fitting(ancestor);
    if (found.length > 0) return found;
    for (const owner of isCall && language?.scoping.accessorsOf ? [type, ...ancestors] : []) {
      if (found.length === 0) found = await this.fieldsBehind(owner, name);
    }
    return found.length > 0 ? found : unfitting;
  }

  /** The fields that a method reads or writes although no code declares it. */
  private async fieldsBehind(type: Definition, method: string): Promise<Definition[]> {
    const file = await this.model.files.open(type);
    if (!file) return [];
    const { declared, language, dependencies } = file.parsed;
    return declared
      .filter(({ symbol }) => symbol.kind === 'value' && symbol.memberOf === type.symbol.name)
      .filter(({ symbol }) => language.scoping.accessorsOf?.(symbol, dependencies).includes(method))
      .map(({ symbol }) => definitionIn(file, symbol));
  }

  /** What a type extends or implements, a library's types among them. */
  supertypesOf(type: Definition): Promise<Value[]> {
    return this.model.once(`supertypes ${keyOf(type)}`, async () => {
      const home = type.symbol.kind === 'type' ? await this.declarationOf(type) : undefined;
      if (!home) return [];
      const { file, declaration } = home;
      // Interfaces merge, and a Rust type has several `impl` blocks.
      const parts = type.symbol.name === '' ? [home] : file.parsed.named(type.symbol.name);
      const nodes = parts.flatMap(
        (part) => (part.symbol.container === home.symbol.container && part.declaration.supertypes) || [],
      );
      const { values } = this.model;
      const aliased = declaration.shape ? await values.ofShape(file, declaration.shape, home.node) : [];
      return values.instancesOf([...(await gather(nodes, (node) => values.of(file, node))), ...aliased]);
    });
  }

  /** The repository's own, nearest first. */
  ancestorsOf(type: Definition): Promise<Definition[]> {
    return this.model.once(`ancestors ${keyOf(type)}`, async () => {
      const found = new Map([[keyOf(type), type]]);
      for (const each of found.values()) {
        for (const value of found.size < MAX_ANCESTORS ? await this.supertypesOf(each) : []) {
          if (value.is === 'instance' && !found.has(keyOf(value.type))) found.set(keyOf(value.type), value.type);
        }
      }
      return [...found.values()].slice(1);
    });
  }

  /** The names of the libraries' types that a type descends from. */
  async foreignAncestorsOf(type: Definition): Promise<string[]> {
    const values = await gather([type, ...(await this.ancestorsOf(type))], (each) => this.supertypesOf(each));
    return values.flatMap((value) => (value.is === 'library' && value.name) || []);
  }

  async descendsFrom(type: Definition, ancestor: Definition): Promise<boolean> {
    return (await this.ancestorsOf(type)).some((each) => keyOf(each) === keyOf(ancestor));
  }

  /** Whether a type has every method of an interface that asks for no more than that. */
  async satisfies(type: Definition, contract: Definition): Promise<boolean> {
    const found = await this.model.once(`satisfies ${keyOf(type)} ${keyOf(contract)}`, async () => {
      const home = await this.declarationOf(contract);
      if (!home?.declaration.isStructural) return [];
      const methods = home.file.parsed.declared.filter(
        ({ symbol }) => symbol.container === home.symbol && symbol.kind === 'function',
      );
      const mayInherit = (await this.foreignAncestorsOf(type)).length > 0;
      for (const { symbol } of methods) {
        const own = await this.find(type, symbol.name, undefined);
        if (own.length > 0 ? !own.some((each) => isAlike(each.symbol, symbol)) : !mayInherit) return [];
      }
      return [true];
    });
    return found.length > 0;
  }

  /** Whether a method takes the place of another, in a subtype. */
  async overrides(method: Definition, other: Definition, ignoresArity: boolean): Promise<boolean> {
    if (method.symbol.kind !== 'function' || !(ignoresArity || isAlike(method.symbol, other.symbol))) return false;
    const [type, otherType] = [await this.ownerOf(method), await this.ownerOf(other)];
    return type !== undefined && otherType !== undefined && this.descendsFrom(type, otherType);
  }
}
