import { appended, elementOf, knownItems, update } from '../interpret/heap.js';
import { perhaps } from '../interpret/paths.js';
import type { Invocation, Machine } from '../machine.js';
import { isCallable } from '../state/refs.js';
import { refTo, UNKNOWN, type Value } from '../state/value.js';
import { inputs } from './functions.js';
import { type Builtin, native, table } from './table.js';

export function partial(m: Machine, callee: Value, bound: Omit<Invocation, 'node'>): Value {
  return refTo({
    kind: 'native',
    call: (call) =>
      m.call(callee, {
        ...call,
        ...bound,
        args: [...bound.args, ...call.args],
        keywords: new Map([...(bound.keywords ?? []), ...(call.keywords ?? [])]),
        spread: call.spread,
      }),
  });
}

function promisified(m: Machine, callee: Value): Value {
  const start = (call: Invocation): Value =>
    native(({ args: [settle = UNKNOWN] }) => {
      const callback = native(({ args }) => m.call(settle, { args: args.slice(1) }));
      return m.call(callee, { ...call, args: [...call.args, callback] });
    });
  return native((call) => promise(m, start(call)));
}

function promise(m: Machine, executor: Value): Value {
  const outcome = m.newList([]);
  const settle = refTo({
    kind: 'native',
    call: (call) => {
      update(m, outcome, (contents) => inputs(call).slice(0, 1).reduce(appended, contents));
      return UNKNOWN;
    },
  });
  perhaps(m, () => m.call(executor, { args: [settle, UNKNOWN] }));
  return elementOf(m, outcome);
}

const later: Builtin = (m, [callback, , ...args]) =>
  callback && isCallable(callback) ? perhaps(m, () => m.call(callback, { args })) : undefined;

/** Functions that call another one later. A promise stands for its value. */
export const TASK_FUNCTIONS = table<Builtin>({
  'Promise.race Promise.any': (m, [all = UNKNOWN]) => elementOf(m, all),
  Promise: (m, [executor = UNKNOWN]) => promise(m, executor),
  'util.promisify': (m, [callee = UNKNOWN]) => (isCallable(callee) ? promisified(m, callee) : callee),
  'setTimeout setInterval': later,
  'setImmediate process.nextTick asyncio.to_thread CompletableFuture.supplyAsync': (m, [callback = UNKNOWN, ...args]) =>
    perhaps(m, () => m.call(callback, { args })),
  'threading.Thread multiprocessing.Process': (m, _args, { keywords }) => {
    const given = keywords?.get('args') ?? m.newList([]);
    const args = knownItems(m, given);
    perhaps(m, () =>
      m.call(keywords?.get('target') ?? UNKNOWN, args ? { args } : { args: [], spread: elementOf(m, given) }),
    );
    return UNKNOWN;
  },
  'functools.partial': (m, [callee = UNKNOWN, ...args], { keywords }) => partial(m, callee, { args, keywords }),
  'functools.wraps': () => native(({ args }) => args[0] ?? UNKNOWN),
});
