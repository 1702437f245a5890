import { groupBy } from '../../core/collections.js';
import type { ClassDefinition, Field, FunctionDefinition, Node } from '../ir.js';
import type { LibraryName } from '../library.js';
import type { Machine } from '../machine.js';
import { CONTENTS, EMPTY } from '../state/contents.js';
import type { ClassRef, Closure, HeapObject } from '../state/refs.js';
import type { Scope } from '../state/scope.js';
import { joinAll, refTo, UNKNOWN, type Value, withNames } from '../state/value.js';
import { declareLazy } from './variables.js';

const MAX_ANCESTORS = 16;
const UNSET: Node = { op: 'opaque', parts: [] };

/** A function of the file under analysis is also run on its own, unless something calls it first. */
export function defineFunction(m: Machine, definition: FunctionDefinition, scope: Scope, owner?: ClassRef): Closure {
  const closure: Closure = { kind: 'function', definition, scope, owner };
  if (scope.module === m.root && definition.body && !m.alreadyRun.has(definition)) m.entries.push({ closure });
  if (m.frame.definition) m.survey?.noteUse(m.unit, definition);
  return closure;
}

export function defineClass(m: Machine, definition: ClassDefinition): ClassRef {
  const scope = m.scope.child('class');
  const type: ClassRef = { kind: 'class', definition, scope, methods: new Map() };
  scope.owner = type;
  for (const { name, value = UNSET, isStatic, type: fieldType, line } of definition.fields) {
    if (isStatic) declareLazy(scope, { name, value, type: fieldType, line });
  }
  const home = m.semantics.implicitSelf ? scope : m.scope;
  const methods = [...definition.methods, ...(scope.module.methods.get(definition.name) ?? [])];
  const closures = methods.map((method) => defineFunction(m, method, home, type));
  type.methods = groupBy(closures, ({ definition: { role, name } }) => (role === 'constructor' ? '#new' : name));
  if (scope.module === m.root) m.classes.push(type);
  return type;
}

export function basesOf(m: Machine, type: ClassRef): Value {
  if (type.definition.bases.length === 0) return UNKNOWN;
  const outside = type.scope.parent as Scope;
  const evaluateAll = (): Value =>
    joinAll(type.definition.bases.map((base) => m.evaluate(base.op === 'index' ? base.object : base)));
  return m.remember(type, 'bases', () => m.atLoadTime(outside, evaluateAll)) ?? UNKNOWN;
}

/** The class, then the project's classes that it inherits from, nearest first. */
export function ancestry(m: Machine, type: ClassRef): ClassRef[] {
  if (type.definition.bases.length === 0) return [type];
  const collect = (): ClassRef[] => {
    const all = new Set([type]);
    for (const each of all) {
      for (const ref of all.size < MAX_ANCESTORS ? basesOf(m, each).refs : []) if (ref.kind === 'class') all.add(ref);
    }
    return [...all];
  };
  return m.remember(type, 'ancestry', collect) ?? [type];
}

/** The library classes that it inherits from. */
export function libraryBases(m: Machine, type: ClassRef): LibraryName[] {
  return ancestry(m, type).flatMap((each) => basesOf(m, each).names);
}

/** The nearest method of a name. Inherited overloads with other parameters count too. */
export function findMethods(m: Machine, types: ClassRef[], name: string): Closure[] {
  const found: Closure[] = [];
  for (const type of types) {
    const isHidden = ({ definition }: Closure): boolean =>
      found.some(
        (other) => other.definition.body && other.definition.parameters.length === definition.parameters.length,
      );
    found.push(
      ...(type.methods.get(name) ?? m.semantics.methodsElsewhere?.(m, type, name) ?? []).filter(
        (each) => !isHidden(each),
      ),
    );
    if (found.length > 0 && (!m.semantics.overloads || name === '#new')) break;
  }
  return found;
}

export function ownField(m: Machine, type: ClassRef, name: string): Field | undefined {
  const { fields } = type.definition;
  if (fields.length < 8) return fields.find((field) => field.name === name);
  return m.remember(type, 'fields', () => new Map(fields.map((field) => [field.name, field])))?.get(name);
}

export function findField(m: Machine, type: ClassRef, name: string): { field: Field; owner: ClassRef } | undefined {
  const own = ownField(m, type, name);
  if (own) return { field: own, owner: type };
  for (const owner of ancestry(m, type)) {
    const field = ownField(m, owner, name);
    if (field) return { field, owner };
  }
  return undefined;
}

export function isEnum(m: Machine, type: ClassRef): boolean {
  return type.definition.isEnum === true || libraryBases(m, type).some(({ text }) => /^enum\.|Choices$/.test(text));
}

export function instanceValue(m: Machine, object: HeapObject): Value {
  const value = refTo(object);
  return object.type && object.type.definition.bases.length > 0
    ? withNames(value, libraryBases(m, object.type))
    : value;
}

/** An instance that some code which we have not seen has made. */
export function assumedInstance(m: Machine, type: ClassRef): Value {
  const cell = { value: EMPTY, lattice: CONTENTS };
  return instanceValue(m, {
    kind: 'object',
    shape: 'instance',
    cell,
    epoch: m.epoch,
    type,
    prototype: undefined,
    isAssumed: true,
  });
}
