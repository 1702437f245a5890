import { add, COLLECTIONS, insertAt, isMap, remove, takeAt } from '../../../flow/builtins/collections.js';
import { eachOption, replaced, STRINGS } from '../../../flow/builtins/strings.js';
import type { Method } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';
import { membership, prefixTest } from '../../../flow/judge/guards.js';
import { onlyNumber } from '../../../flow/state/value.js';

export const TEXT_METHODS = table<Method>(
  {
    replaceAll: (m, self, [target, by]) => by && replaced(m, self, target, by, { isPattern: true, isGlobal: true }),
    // A `Path` compares whole segments.
    startsWith: (m, self, args, invocation) => {
      const isText = self.names.some(({ text }) => /(String|get(Canonical|Absolute)Path)$/.test(text));
      return (isText ? STRINGS.get('startsWith') : eachOption(prefixTest))?.(m, self, args, invocation);
    },
    // With two arguments it is a static helper, such as `StringUtils.contains`.
    'contains containsKey has': (m, self, [item, second]) =>
      item && (second ? membership(m, item, second) : membership(m, self, item)),
  },
  STRINGS,
);

export const COLLECTION_METHODS = table<Method>(
  {
    add: (m, self, args, invocation) =>
      args.length === 2 ? insertAt(m, self, onlyNumber(args[0]), args.slice(1)) : add(m, self, args, invocation),
    remove: (m, self, args, invocation) => {
      const index = isMap(self) ? undefined : onlyNumber(args[0]);
      return index === undefined ? remove(m, self, args, invocation) : takeAt(m, self, index);
    },
  },
  COLLECTIONS,
);
