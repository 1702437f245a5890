import { replacing, spanOf } from '../../../rules/checks/check.js';
import type { Code } from '../../../rules/checks/code.js';
import { isIdentifier, nodesIn } from '../../../rules/checks/nodes.js';
import { nullDeref } from '../../../rules/checks/null-deref.js';
import { offByOne } from '../../../rules/checks/off-by-one/index.js';
import type { Overrun } from '../../../rules/checks/off-by-one/lists.js';
import { argumentOfLen, besideOne, headOf } from '../../../rules/checks/off-by-one/lists.js';
import type { Resource } from '../../../rules/checks/resource-leak.js';
import { resourceLeak } from '../../../rules/checks/resource-leak.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

export const nulls = nullDeref({
  literals: 'None',
  fails: (mention, code) => !code.memberOn(mention)?.name.text.startsWith('__'),
  guards: [
    'try_statement',
    'for_statement',
    'while_statement',
    'list_comprehension',
    'set_comprehension',
    'dictionary_comprehension',
    'generator_expression',
  ],
  jumps: ['return_statement', 'raise_statement', 'continue_statement', 'break_statement'],
  prints: /^print/,
  isShared: (_variable, body) =>
    nodesIn(body).some(({ type }) => type === 'global_statement' || type === 'nonlocal_statement'),
});

/** In a comprehension the body comes first, and a filter may guard it. */
function bodyOf(loop: SyntaxNode): SyntaxNode | undefined {
  if (loop.type !== 'for_in_clause') return loop.get('body');
  return loop.parent?.ofType('if_clause').length === 0 ? loop.parent.get('body') : undefined;
}

function ranges(loop: SyntaxNode, code: Code): Overrun | undefined {
  const [target, range, body] = [loop.get('left'), code.call(loop.get('right')), bodyOf(loop)];
  const [first, second, step] = range?.name === 'range' ? range.args : [];
  if (!range || !first || !target || !body || !isIdentifier(target)) return undefined;
  const common = { index: target.text, at: spanOf(loop, range.node), body };
  if (step) {
    const end = code.spell(second);
    if (code.spell(step) !== '-1' || (end !== '-1' && end !== '0')) return undefined;
    return {
      ...common,
      bound: first,
      fix: end === '-1' ? replacing(common.at, first, `${first.text} - 1`) : undefined,
    };
  }
  const end = second ?? first;
  const bound = besideOne(end, '+', code);
  if (!bound) return { ...common, bound: end, isAhead: true };
  // A loop from 1 to the length may be right in its bounds and wrong in its index.
  return { ...common, bound, fix: code.spell(first) === '1' ? undefined : replacing(common.at, end, bound.text) };
}

export const indexes = offByOne({
  lengthWords: 'len',
  measured: argumentOfLen,
  getters: [],
  failsPastEnd: true,
  isMap: (node, code) => /[dD]ict(?:ionary\w*)?$|Mapping$|Counter$/.test(headOf(node, code)),
  ranges,
});

const HANDLE: Omit<Resource, 'words' | 'opens'> = {
  members: /^(?:read|readlines?|write|writelines|seek|tell|flush|connect|send|sendall|recv|settimeout)$/,
  isLent: ({ name }) => /^(?:(?:json|pickle|yaml|tomllib)\.(?:safe_)?(?:load|dump)|print)$/.test(name),
  // A generator expression reads later, and so takes the resource with it.
  isRead: ({ field, parent }) =>
    field === 'right' && parent?.has('for') === true && parent.parent?.type !== 'generator_expression',
  remedy: 'Open it in a `with` statement.',
};

function hasOwnOpen(code: Code): boolean {
  return [...code.leaves('open')].some(({ parent }) =>
    /^(?:function_definition|dotted_name|aliased_import)$/.test(parent?.type ?? ''),
  );
}

export const leaks = resourceLeak([
  { ...HANDLE, words: 'open', opens: /^(?:(?:io|codecs|gzip)\.)?open$/, applies: (_, code) => !hasOwnOpen(code) },
  { ...HANDLE, words: 'socket create_connection', opens: /^socket\.\w+$/ },
]);
