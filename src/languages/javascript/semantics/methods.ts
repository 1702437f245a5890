import { COLLECTIONS, joined, takeAt } from '../../../flow/builtins/collections.js';
import { match, regexOf, replaced, STRINGS } from '../../../flow/builtins/strings.js';
import type { Method } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';
import { partial } from '../../../flow/builtins/tasks.js';
import { elementOf, knownItems } from '../../../flow/interpret/heap.js';
import { closuresOf } from '../../../flow/state/refs.js';
import { constant, refTo } from '../../../flow/state/value.js';

export const TEXT_METHODS = table<Method>(
  {
    join: (m, self, [separator]) => {
      if (self.taints.length > 0) return joined(m, self, separator ?? constant(','));
      return separator ? undefined : self;
    },
    replace: (m, self, [target, by]) => {
      const regex = target?.refs.find((ref) => ref.kind === 'regex');
      return (
        by &&
        replaced(m, self, target, by, { isPattern: regex !== undefined, isGlobal: regex?.flags.includes('g') === true })
      );
    },
    match: (m, self, [pattern]) => (regexOf(pattern) ? match(m, pattern, self, 'none') : undefined),
  },
  STRINGS,
);

export const COLLECTION_METHODS = table<Method>(
  {
    next: (m, self) => refTo(m.newObject('instance', { fields: new Map([['value', takeAt(m, self, 0)]]) })),
  },
  COLLECTIONS,
);

export const FUNCTION_METHODS = table<Method>({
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
