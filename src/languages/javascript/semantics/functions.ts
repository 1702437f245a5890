import {
  collection,
  deepCopy,
  deleteKey,
  getByName,
  listOfArguments,
  setByName,
  toList,
  toPairs,
} from '../../../flow/builtins/containers.js';
import {
  assertTrue,
  compilePattern,
  identity,
  inputs,
  isMember,
  numberFrom,
  numberTest,
  parseNumber,
  relativePath,
  segment,
  serialise,
  toBoolean,
  toNumber,
  toText,
} from '../../../flow/builtins/functions.js';
import { callFunction, callOnAnything } from '../../../flow/builtins/index.js';
import { partsOf } from '../../../flow/builtins/iteration.js';
import type { Builtin } from '../../../flow/builtins/table.js';
import { native, table } from '../../../flow/builtins/table.js';
import { callSoon } from '../../../flow/builtins/tasks.js';
import { appended, elementOf, overlaid, update } from '../../../flow/interpret/heap.js';
import { perhaps } from '../../../flow/interpret/paths.js';
import { vouchFor } from '../../../flow/judge/guards.js';
import type { Invocation, Machine } from '../../../flow/machine.js';
import type { Semantics } from '../../../flow/semantics.js';
import { deepTaints } from '../../../flow/state/contents.js';
import { NO_FACTS } from '../../../flow/state/facts.js';
import { isCallable } from '../../../flow/state/refs.js';
import type { Value } from '../../../flow/state/value.js';
import { implying, refTo, UNKNOWN, withTaints } from '../../../flow/state/value.js';
import { buildSchema } from './schemas.js';

function promisified(m: Machine, callee: Value): Value {
  const start = (call: Invocation): Value =>
    native(({ args: [settle = UNKNOWN] }) => {
      const callback = native(({ args }) => m.call(settle, { args: args.slice(1) }));
      return m.call(callee, { ...call, args: [...call.args, callback] });
    });
  return native((call) => promise(m, start(call)));
}

function promise(m: Machine, executor: Value): Value {
  const settled = m.newList([]);
  const settle = refTo({
    kind: 'native',
    call: (call) => {
      update(m, settled, (contents) => inputs(call).slice(0, 1).reduce(appended, contents));
      return UNKNOWN;
    },
  });
  perhaps(m, () => m.call(executor, { args: [settle, UNKNOWN] }));
  return elementOf(m, settled);
}

const later: Builtin = (m, [callback, , ...args]) =>
  callback && isCallable(callback) ? perhaps(m, () => m.call(callback, { args })) : undefined;

/** The functions of the standard library, and of libraries that stand in for it. */
const FUNCTIONS = table<Builtin>({
  'String Buffer.from': toText,
  BigInt: parseNumber,
  Number: (_m, args) => toNumber(args),
  'parseInt parseFloat Number.parseInt Number.parseFloat Math.floor Math.round Math.ceil Math.abs Math.trunc Math.min Math.max':
    numberFrom,
  'isNaN Number.isNaN': (_m, [value = UNKNOWN]) => implying(NO_FACTS, value.implies?.ifTrue ?? vouchFor(value)),
  'Number.isInteger Number.isSafeInteger Number.isFinite': numberTest,
  'assert assert.ok assert.strict invariant tiny-invariant koa.Context.assert': assertTrue,
  Boolean: toBoolean,
  'JSON.stringify': serialise,
  RegExp: compilePattern,
  'path.dirname': segment('parent'),
  'path.relative': relativePath,
  'Object.hasOwn Object.prototype.hasOwnProperty.call': isMember,
  'Promise.resolve Promise.all Object.freeze Object.seal Proxy': identity,
  'Array.from': toList,
  'Set WeakSet': collection('set'),
  'Map WeakMap': collection('map'),
  'Object.fromEntries': collection('instance'),
  'Array Array.of': listOfArguments,
  'Reflect.deleteProperty': deleteKey,
  'Object.entries': toPairs,
  'Object.keys': (m, [source = UNKNOWN]) => partsOf(m, source, 0),
  'Object.values': (m, [source = UNKNOWN]) => partsOf(m, source, 1),
  'Object.assign': (m, [target = UNKNOWN, ...sources]) => {
    update(m, target, (contents) => sources.reduce(overlaid, contents));
    return target.refs.length > 0
      ? target
      : withTaints(
          target,
          sources.flatMap((source) => deepTaints(source)),
        );
  },
  'Object.create': (m, [prototype]) => refTo(Object.assign(m.newObject('instance'), { prototype })),
  structuredClone: deepCopy,
  'Reflect.get': getByName,
  'Reflect.set': setByName,
  'Promise.race Promise.any': (m, [all = UNKNOWN]) => elementOf(m, all),
  Promise: (m, [executor = UNKNOWN]) => promise(m, executor),
  'util.promisify': (m, [callee = UNKNOWN]) => (isCallable(callee) ? promisified(m, callee) : callee),
  'setTimeout setInterval': later,
  'setImmediate process.nextTick': callSoon,
});

export const callBuiltin: Semantics['callBuiltin'] = (m, names, name, invocation) =>
  callFunction(m, FUNCTIONS, names, invocation) ??
  buildSchema(m, names, invocation) ??
  callOnAnything(m, name, invocation);
