import { groupBy } from '../../core/collections.js';
import type { Call, Shape } from '../../syntax/expressions.js';
import type { ParsedFile } from '../../syntax/parsed-file.js';
import { contains, type SyntaxNode, walk } from '../../syntax/tree.js';
import { type CodeFile, definitionIn, keyOf } from '../files.js';
import type { Definition } from '../types.js';
import type { Model } from './model.js';
import { asGuess, asValues, gather, nodeAt, type Place, placeOf, UNKNOWN, type Value } from './values.js';

/** Of a variable's assignments, a function's results or a literal's items, the first few tell its type. */
const MAX_SOURCES = 8;
const NAMES_TYPE = /^\p{Lu}/u;

const assignmentsByName = new WeakMap<ParsedFile, Map<string, SyntaxNode[]>>();

function assignmentsTo(file: ParsedFile, name: string): SyntaxNode[] {
  const { assignments, names } = file.syntax.expressions;
  const byName =
    assignmentsByName.get(file) ??
    groupBy(file.assignments, (node) => {
      const target = assignments[node.type]?.(node).target;
      return target && names.includes(target.type) && !file.members.has(target) ? target.text : '';
    });
  assignmentsByName.set(file, byName);
  return byName.get(name) ?? [];
}

/** Tells what an expression stands for, from declared types and from what is assigned and returned. */
export class Evaluator {
  constructor(private readonly model: Model) {}

  async of(file: CodeFile, node: SyntaxNode | undefined): Promise<Value[]> {
    if (!node) return [UNKNOWN];
    return this.model.once(node, async () => {
      const { parsed } = file;
      const { names, memberNames, shapes, calls, members } = parsed.syntax.expressions;
      const declared = parsed.declaredAt.get(node);
      if (declared) return asValues([definitionIn(file, declared.symbol)]);
      const shape = shapes[node.type]?.(node);
      if (shape) return this.ofShape(file, shape, node);
      if (names.includes(node.type) || memberNames?.includes(node.type)) return this.ofName(file, node);
      const call = calls[node.type]?.(node);
      if (call) return gather(await this.of(file, call.callee), (callee) => this.call(file, callee, call));
      return this.of(file, members[node.type]?.(node)?.name);
    });
  }

  private async ofName(file: CodeFile, node: SyntaxNode): Promise<Value[]> {
    const { members, calls, syntax } = file.parsed;
    const member = members.get(node);
    const objects = member ? await this.of(file, member.object) : [];
    const isBare = !member || (member.isKey && objects.some(({ is }) => is === 'library'));
    if (isBare)
      return syntax.expressions.names.includes(node.type) ? this.model.scopes.lookUp(file, node, node.text) : [UNKNOWN];
    const found = await this.member(objects, node.text, calls.get(node));
    return found.length > 0 ? found : [UNKNOWN];
  }

  /** `at` is where the shape stands, for names and for `this`. */
  async ofShape(file: CodeFile, shape: Shape, at: SyntaxNode): Promise<Value[]> {
    switch (shape.is) {
      case 'any':
        return gather(shape.of, (part) => this.of(file, part));
      case 'instance':
        return this.instancesOf(await this.of(file, shape.of));
      case 'element':
      case 'awaited':
        return gather(await this.settle(await this.of(file, shape.of)), async (value) => {
          // A generic function with its type argument.
          if (value.is === 'definition') return [value];
          const held = 'holds' in value ? await this.heldBy(value) : [];
          if (held.length === 0) return shape.is === 'awaited' ? [value] : [UNKNOWN];
          return value.is === 'unknown' ? [...held.map(asGuess), value] : held;
        });
      case 'generic': {
        const holds = shape.holds.slice(0, MAX_SOURCES).map((node) => placeOf(file, node));
        if (!shape.base) return [{ is: 'library', holds }];
        return (await this.of(file, shape.base)).map((value) => (value.is === 'library' ? { ...value, holds } : value));
      }
      case 'object':
        return [{ is: 'object', place: placeOf(file, at) }];
      case 'module': {
        const module = await this.model.modules.valueOf(file, shape.source);
        return module.length > 0 ? module : [{ is: 'library', origin: 'import' }];
      }
      case 'name':
        return this.model.scopes.lookUp(file, at, shape.name);
      case 'self':
        return this.self(file, at);
      case 'super':
        return gather(await this.self(file, at), async (self) => {
          const parents = self.is === 'instance' ? await this.model.members.supertypesOf(self.type) : [UNKNOWN];
          return parents.map((parent) => (parent.is === 'instance' ? { ...parent, isExact: true } : parent));
        });
      case 'builtin':
        return [{ is: 'library' }];
      case 'null':
        return [];
    }
  }

  /** The object that the code at a node runs on. */
  async self(file: CodeFile, node: SyntaxNode): Promise<Value[]> {
    const { declaredAt, syntax } = file.parsed;
    let outermost: Definition | undefined;
    for (let above = node.parent; above; above = above.parent) {
      const declared = declaredAt.get(above);
      if (!declared || declared.declaration.isField) continue;
      const definition = definitionIn(file, declared.symbol);
      if (declared.symbol.kind === 'type') return [{ is: 'instance', type: definition }];
      if (declared.symbol.kind !== 'function') continue;
      const literal = above.parent;
      if (literal && syntax.expressions.shapes[literal.type]?.(literal)?.is === 'object') return this.of(file, literal);
      const type = await this.model.members.ownerOf(definition);
      if (type) return [{ is: 'instance', type }];
      outermost = definition;
    }
    // A function that is used as a constructor.
    return outermost && NAMES_TYPE.test(outermost.symbol.name) ? [{ is: 'instance', type: outermost }] : [UNKNOWN];
  }

  /** A variable with no declared type also holds what is assigned to it later. */
  async ofVariable(file: CodeFile, name: string, shape: Shape | undefined, scope: SyntaxNode): Promise<Value[]> {
    const first = shape ? await this.ofShape(file, shape, scope.last ?? scope) : [UNKNOWN];
    if (shape?.is === 'instance' || shape?.is === 'self' || !file.parsed.language.scoping.duckTyped) return first;
    const { assignments } = file.parsed.syntax.expressions;
    const later = assignmentsTo(file.parsed, name)
      .filter((node) => contains(scope, node))
      .slice(0, MAX_SOURCES);
    return gather([undefined, ...later], (node) =>
      node ? this.of(file, assignments[node.type]?.(node).value) : first,
    );
  }

  /** Turns types into their values, and leaves values as they are. An alias also gives what it stands for. */
  instancesOf(values: Value[]): Promise<Value[]> {
    return gather(values, async (value): Promise<Value[]> => {
      if (value.is === 'library') return [value.origin === 'member' ? { ...value, origin: 'import' } : value];
      if (value.is !== 'definition') return [value];
      const { definition: type, isGuess } = value;
      if (type.symbol.kind === 'value') {
        return this.model.once(`instances ${keyOf(type)}`, async () => this.instancesOf(await this.held(type)));
      }
      const aliased = type.symbol.kind === 'type' ? await this.held(type) : [];
      return [{ is: 'instance', type, isGuess }, ...aliased.filter(({ is }) => is !== 'unknown')];
    });
  }

  /** What a variable holds, a function returns, or an alias stands for. */
  held(definition: Definition): Promise<Value[]> {
    return this.model.once(`held ${keyOf(definition)}`, async () => {
      const home = await this.model.members.declarationOf(definition);
      if (!home) return [UNKNOWN];
      const { file, declaration, symbol, node } = home;
      const { shape, body } = declaration;
      if (symbol.kind === 'type') return shape ? this.instancesOf(await this.ofShape(file, shape, node)) : [];
      if (symbol.kind !== 'value') return shape ? this.ofShape(file, shape, node) : this.returnedBy(file, body);
      if (symbol.memberOf === undefined && !declaration.attachedTo && file.parsed.named(symbol.name).length === 1) {
        return this.ofVariable(file, symbol.name, shape, file.parsed.root);
      }
      const all = file.parsed
        .named(symbol.name)
        .filter((each) => keyOf(definitionIn(file, each.symbol)) === keyOf(definition));
      const typed = all.filter((each) => each.declaration.shape?.is === 'instance');
      return gather((typed.length > 0 ? typed : all).slice(0, MAX_SOURCES), (each) =>
        each.declaration.shape ? this.ofShape(file, each.declaration.shape, each.node) : [UNKNOWN],
      );
    });
  }

  private returnedBy(file: CodeFile, body: SyntaxNode | undefined): Promise<Value[]> {
    const { returns, scopes } = file.parsed.syntax.expressions;
    const results: (SyntaxNode | undefined)[] = [];
    if (body && returns) {
      walk(body, (node) => {
        if (returns.includes(node.type) && node.first) results.push(node.first);
        // Another function's `return` is its own.
        return !(node !== body && scopes.includes(node.type) && (node.get('parameters') ?? node.get('parameter')));
      });
    }
    // The body of an arrow function may be its result.
    return gather(results.length > 0 ? results.slice(0, MAX_SOURCES) : [body], (node) => this.of(file, node));
  }

  private async isRead(definition: Definition): Promise<boolean> {
    const { kind, memberOf } = definition.symbol;
    if (kind !== 'function' || memberOf === undefined) return kind === 'value';
    return (await this.model.members.declarationOf(definition))?.declaration.isGetter === true;
  }

  /** Replaces variables by what they hold. */
  settle(values: Value[]): Promise<Value[]> {
    return gather(values, async (value) => {
      if (value.is !== 'definition' || !(await this.isRead(value.definition))) return [value];
      const held = await this.model.once(`settled ${keyOf(value.definition)}`, async () =>
        this.settle(await this.held(value.definition)),
      );
      if (held.length === 0) return [UNKNOWN];
      return value.isGuess ? held.map(asGuess) : held;
    });
  }

  private heldBy({ holds = [] }: { holds?: Place[] }): Promise<Value[]> {
    return gather(holds, async (place) => {
      const file = await this.model.files.open(place);
      const values = file ? await this.of(file, nodeAt(file, place)) : [];
      return gather(values, (value) =>
        value.is === 'definition' && value.definition.symbol.kind === 'function' ? [value] : this.instancesOf([value]),
      );
    });
  }

  /** Empty where the objects are known and have no such member. */
  member(objects: Value[], name: string, call?: Call): Promise<Value[]> {
    return gather(objects, async (object): Promise<Value[]> => {
      const { members, modules } = this.model;
      if (object.is === 'module') return modules.member(object, name);
      if (object.is === 'object') return this.entry(object.place, name);
      if (object.is === 'library') return [{ is: 'library', name, origin: 'member', holds: object.holds }];
      if (object.is === 'unknown') return [object];
      const owner = object.is === 'instance' ? object.type : object.definition;
      const found = asValues(await members.find(owner, name, call));
      if (found.length > 0) return object.isGuess ? found.map(asGuess) : found;
      if (!(await this.isRead(owner))) return [];
      return this.model.once(`through ${name} ${call?.args?.length} ${object.isGuess} ${keyOf(owner)}`, async () => {
        const inner = await this.member(await this.held(owner), name, call);
        return object.isGuess ? inner.map(asGuess) : inner;
      });
    });
  }

  private entry(place: Place, name: string): Promise<Value[]> {
    return this.model.once(`entry ${name} ${place.start} ${place.isFormer} ${place.path}`, async () => {
      const file = await this.model.files.open(place);
      const node = file && nodeAt(file, place);
      const shape = node && file.parsed.syntax.expressions.shapes[node.type]?.(node);
      if (!file || shape?.is !== 'object') return [];
      const own = shape.entries.get(name);
      return own ? this.of(file, own) : this.member(await gather(shape.spreads, (each) => this.of(file, each)), name);
    });
  }

  private async call(file: CodeFile, callee: Value, call: Call): Promise<Value[]> {
    const { separateMethods } = file.parsed.language.scoping;
    if (callee.is === 'module') return [];
    if (callee.is === 'definition') {
      const { definition, isGuess } = callee;
      const { kind } = definition.symbol;
      if (kind === 'type' || (kind === 'function' && call.isNew))
        return [{ is: 'instance', type: definition, isExact: true, isGuess }];
      const held = await this.held(definition);
      const results =
        kind !== 'value' || separateMethods
          ? held
          : await this.model.once(`called ${keyOf(definition)}`, () =>
              gather(held, (value) => this.call(file, value, call)),
            );
      return isGuess ? results.map(asGuess) : results;
    }
    if (callee.is === 'instance' || callee.is === 'object') return [UNKNOWN];
    const buildsOwn =
      call.isNew || (!file.parsed.syntax.packageOf && callee.is === 'library' && NAMES_TYPE.test(callee.name ?? ''));
    if (buildsOwn) return this.instancesOf([callee]);
    // A container or a mock is asked for a type, and a collection gives back what it holds.
    const asked = (call.args ?? []).filter((node) => NAMES_TYPE.test(file.parsed.nameOf(node)?.text ?? ''));
    const named = await gather(asked, (node) => this.of(file, node));
    const [only] = call.args?.length === 1 ? named : [];
    if (only?.is === 'library' && only.origin === 'import' && /\p{Ll}/u.test(only.name ?? '') && !callee.holds?.length)
      return [only];
    const types = named.filter((value) => value.is === 'definition' && value.definition.symbol.kind === 'type');
    const guesses = [...(await this.instancesOf(types)), ...(await this.heldBy(callee))].filter(
      ({ is }) => is !== 'unknown',
    );
    const holds = [...(callee.holds ?? []), ...guesses.flatMap((value) => ('holds' in value && value.holds) || [])];
    return [
      ...guesses.filter(({ is }) => is !== 'library').map(asGuess),
      { is: 'unknown', holds: holds.slice(-MAX_SOURCES) },
    ];
  }
}
