import { lookUp, STRINGS } from '../../../flow/builtins/strings.js';
import type { Method } from '../../../flow/builtins/table.js';
import { table } from '../../../flow/builtins/table.js';

export const TEXT_METHODS = table<Method>(
  {
    // A second argument is no default.
    'get Get': (m, self, args, invocation) => lookUp(m, self, args.slice(0, 1), invocation),
  },
  STRINGS,
);
