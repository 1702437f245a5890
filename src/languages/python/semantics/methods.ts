import { add, COLLECTIONS, get, joined, takeAt } from '../../../flow/builtins/collections.js';
import { fillTemplate, indexOf, STRINGS } from '../../../flow/builtins/strings.js';
import type { Method } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';
import { NULL } from '../../../flow/state/value.js';

export const TEXT_METHODS = table<Method>(
  {
    'format format_map substitute safe_substitute': fillTemplate,
    join: (m, self, [items]) => (items && self.names.length === 0 ? joined(m, items, self) : undefined),
    find: (m, self, args, invocation) => (self.taints.length === 0 ? undefined : indexOf(m, self, args, invocation)),
  },
  STRINGS,
);

export const COLLECTION_METHODS = table<Method>(
  {
    'add append put_nowait': (m, self, args, invocation) => add(m, self, args, invocation) && NULL,
    // With no key, it takes from a queue.
    'get get_nowait': (m, self, args) => (args.length === 0 ? takeAt(m, self, 0) : get(m, self, args)),
  },
  COLLECTIONS,
);
