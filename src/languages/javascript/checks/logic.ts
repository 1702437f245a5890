import type { Check } from '../../../rules/checks/check.js';
import type { Nulls } from '../../../rules/checks/null-deref.js';
import { dereference, isCaptured, nullDeref, plainNameOf, useAfter } from '../../../rules/checks/null-deref.js';
import { offByOne } from '../../../rules/checks/off-by-one/index.js';
import { headOf, objectOfLength } from '../../../rules/checks/off-by-one/lists.js';
import { resourceLeak } from '../../../rules/checks/resource-leak.js';

const NULLS: Nulls = {
  literals: 'null undefined',
  fails: ({ parent }) => !parent?.get('optional_chain'),
  guards: ['try_statement', 'for_statement', 'for_in_statement', 'while_statement', 'type_query'],
  jumps: ['return_statement', 'throw_statement', 'continue_statement', 'break_statement'],
  prints: /^(?:console\.|print)/,
  isShared: isCaptured,
};

export const nulls = nullDeref(NULLS);

/** An empty string or zero is false and has members, but hardly others than these. */
const FALSY: Nulls = {
  ...NULLS,
  fails: (mention, code) =>
    NULLS.fails(mention, code) &&
    /^(?!length|to[A-Z]|valueOf|constructor)./.test(code.memberOn(mention)?.name.text ?? ''),
};

/** `!user && user.name` and `if (!user) user.name`. */
export const negations: Check = (code) =>
  Array.from(code.starting(/!/g), (test) => {
    const name = test.has('!') && plainNameOf(test.first, code);
    const use = name && useAfter(test, true, name, FALSY, code);
    return use ? [dereference(use, name, 'missing')] : [];
  }).flat();

export const indexes = offByOne({
  lengthWords: 'length',
  measured: objectOfLength,
  getters: ['get', 'charAt'],
  failsPastEnd: false,
  isMap: (node, code) => /^object(?:_type)?$|Map$|[dD]ict$|^Record$/.test(headOf(node, code)),
});

export const leaks = resourceLeak([
  {
    words: 'openSync',
    opens: /^fs\.openSync$/,
    isLent: ({ name }) => /^fs\.(?:read|write|fstat|fsync|ftruncate|readFile|writeFile|appendFile)Sync$/.test(name),
    remedy: 'Call `fs.closeSync` in a `finally` block.',
  },
  {
    words: 'open',
    opens: /^(?:(?:fs|fsp|fsPromises|fs\.promises)\.)?open$/,
    members: /^(?:read|write|readFile|writeFile|appendFile|stat|sync|truncate)$/,
    applies: (_, code) =>
      code.holds('fs/promises') ||
      [...code.leaves('promises')].some(({ parent }) => code.spell(parent) === 'fs.promises'),
    remedy: 'Close it in a `finally` block.',
  },
]);
