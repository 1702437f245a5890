import { memoize } from '../../core/collections.js';
import { elementOf, knownItems } from '../interpret/heap.js';
import { membership } from '../judge/guards.js';
import type { LibraryName } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { closuresOf, isCallable, objectsOf } from '../state/refs.js';
import { onlyString, refTo, UNKNOWN, type Value } from '../state/value.js';
import { BUILDERS, COLLECTIONS } from './collections.js';
import { CONTAINER_FUNCTIONS } from './containers.js';
import { VALUE_FUNCTIONS } from './functions.js';
import { ITERATION } from './iteration.js';
import { placeholder, setting } from './properties.js';
import { PATTERNS, STRINGS } from './strings.js';
import { type Method, table } from './table.js';
import { partial, TASK_FUNCTIONS } from './tasks.js';
import { asText } from './text.js';

/** The standard libraries' functions. A Java name is given without its package. */
const FUNCTIONS = new Map([...VALUE_FUNCTIONS, ...CONTAINER_FUNCTIONS, ...TASK_FUNCTIONS]);
const withoutPackage = memoize((name: string) => name.replace(/^([a-z][a-z\d]*\.)+(?=[A-Z])/, ''));

/** `call`, `apply` and `bind` on a JavaScript function. */
const INDIRECT_CALLS = table<Method>({
  call: (m, self, [receiver, ...args], { spread, node }) => m.call(self, { args, spread, receiver, node }),
  apply: (m, self, [receiver, list = m.newList([])], { node }) => {
    const args = knownItems(m, list);
    return m.call(self, { args: args ?? [], spread: args ? undefined : elementOf(m, list), receiver, node });
  },
  bind: (m, self, [receiver, ...args]) => {
    const methods = closuresOf(self);
    return args.length === 0 && methods.length > 0
      ? refTo({ kind: 'bound', methods, self: receiver })
      : partial(m, self, { args, receiver });
  },
});

/** A method of one of the language's own kinds of object. */
export function callOnObject(m: Machine, self: Value, name: string, invocation: Invocation): Value | undefined {
  if (self.refs.length === 0) return undefined;
  const run = (methods: Map<string, Method>, receiver = self): Value | undefined =>
    methods.get(name)?.(m, receiver, invocation.args, invocation);
  if (self.refs.some(({ kind }) => kind === 'regex')) return run(PATTERNS);
  if (isCallable(self)) return m.language === 'javascript' ? run(INDIRECT_CALLS) : undefined;
  const shapes = objectsOf(self).map(({ shape }) => shape);
  if (shapes.includes('builder')) return run(BUILDERS) ?? run(STRINGS, asText(self));
  if (name === 'hasOwnProperty') return membership(m, self, invocation.args[0] ?? UNKNOWN);
  if (!shapes.some((shape) => shape !== 'instance')) return undefined;
  return run(ITERATION) ?? run(COLLECTIONS) ?? (name === 'indexOf' ? indexIn(m, self, invocation) : undefined);
}

function indexIn(m: Machine, self: Value, { args }: Invocation): Value {
  const { implies } = membership(m, self, args[0] ?? UNKNOWN);
  return { ...UNKNOWN, implies: implies && { ...implies, ifZero: [] } };
}

/** A function of a standard library, or a method that means the same on any receiver. */
export function callBuiltin(
  m: Machine,
  names: readonly LibraryName[],
  name: string,
  invocation: Invocation,
): Value | undefined {
  const { args, receiver } = invocation;
  for (const { text } of names) {
    const result = FUNCTIONS.get(m.language === 'java' ? withoutPackage(text) : text)?.(m, args, invocation);
    if (result) return result;
    if (text === `strings.${name}` || text === `bytes.${name}`)
      return STRINGS.get(name)?.(m, args[0] ?? UNKNOWN, args.slice(1), invocation);
    if (text.endsWith('.annotation.Value')) return placeholder(m, args[0] ?? UNKNOWN);
  }
  if (!receiver) return undefined;
  if (m.language === 'java' && receiver.taints.length === 0 && /^get(Required)?Property$|^getString$/.test(name))
    return setting(m, onlyString(args[0]), args[1]);
  const isInstance =
    objectsOf(receiver).length > 0 && !/^(get|orElse|orElseThrow|result|join|block|equals)$/.test(name);
  return (
    ITERATION.get(name)?.(m, receiver, args, invocation) ??
    (isInstance ? undefined : STRINGS.get(name)?.(m, receiver, args, invocation))
  );
}
