import { perhaps } from '../interpret/paths.js';
import type { Invocation, Machine } from '../machine.js';
import { refTo, UNKNOWN, type Value } from '../state/value.js';
import type { Builtin } from './table.js';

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

export const callSoon: Builtin = (m, [callback = UNKNOWN, ...args]) => perhaps(m, () => m.call(callback, { args }));
