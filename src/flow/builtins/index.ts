import { membership } from '../judge/guards.js';
import type { LibraryName } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { isCallable, objectsOf } from '../state/refs.js';
import { UNKNOWN, type Value } from '../state/value.js';
import { BUILDERS } from './collections.js';
import { ITERATION } from './iteration.js';
import { PATTERNS } from './strings.js';
import type { Builtin, Method } from './table.js';
import { asText } from './text.js';

/** A method of one of the language's own kinds of object. */
export function callOnObject(m: Machine, self: Value, name: string, invocation: Invocation): Value | undefined {
  if (self.refs.length === 0) return undefined;
  const run = (methods: ReadonlyMap<string, Method>, receiver = self): Value | undefined =>
    methods.get(name)?.(m, receiver, invocation.args, invocation);
  if (self.refs.some(({ kind }) => kind === 'regex')) return run(PATTERNS);
  if (isCallable(self)) return run(m.semantics.functionMethods);
  const shapes = objectsOf(self).map(({ shape }) => shape);
  if (shapes.includes('builder')) return run(BUILDERS) ?? run(m.semantics.textMethods, asText(self));
  if (name === 'hasOwnProperty') return membership(m, self, invocation.args[0] ?? UNKNOWN);
  if (!shapes.some((shape) => shape !== 'instance')) return undefined;
  return (
    run(ITERATION) ??
    run(m.semantics.collectionMethods) ??
    (name === 'indexOf' ? indexIn(m, self, invocation) : undefined)
  );
}

function indexIn(m: Machine, self: Value, { args }: Invocation): Value {
  const { implies } = membership(m, self, args[0] ?? UNKNOWN);
  return { ...UNKNOWN, implies: implies && { ...implies, ifZero: [] } };
}

/** A function of a standard library. `keyOf` gives the table's key for a library name. */
export function callFunction(
  m: Machine,
  functions: ReadonlyMap<string, Builtin>,
  names: readonly LibraryName[],
  invocation: Invocation,
  keyOf?: (name: string) => string,
): Value | undefined {
  for (const { text } of names) {
    const result = functions.get(keyOf ? keyOf(text) : text)?.(m, invocation.args, invocation);
    if (result) return result;
  }
  return undefined;
}

/** A method that means the same on any receiver. */
export function callOnAnything(m: Machine, name: string, invocation: Invocation): Value | undefined {
  const { args, receiver } = invocation;
  if (!receiver) return undefined;
  const isInstance =
    objectsOf(receiver).length > 0 && !/^(get|orElse|orElseThrow|result|join|block|equals)$/.test(name);
  return (
    ITERATION.get(name)?.(m, receiver, args, invocation) ??
    (isInstance ? undefined : m.semantics.textMethods.get(name)?.(m, receiver, args, invocation))
  );
}
