import type { Declared } from '../../syntax/symbols.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { walk } from '../../syntax/tree.js';
import { ancestorsOf, type ResultUse, type Signature, type Validity } from '../validity.js';
import { BUILTINS } from './checks/standard-names.js';
import { decoratorsOf } from './expressions.js';
import { findLayoutFault } from './layout-faults.js';

const PLAIN_DECORATORS = ['staticmethod', 'classmethod', 'abstractmethod', 'override', 'final', 'cache', 'lru_cache'];
/** Ways to give a module or an object names at run time. */
const DYNAMIC = ['globals', 'setattr', 'exec', 'modules', '__dict__', '__path__'];
const TESTS = ['if_statement', 'elif_clause', 'while_statement'];

const isPlain = (node: SyntaxNode): boolean => decoratorsOf(node).every((name) => PLAIN_DECORATORS.includes(name));

function signatureOf(_path: string, { node, symbol }: Declared): Signature | undefined {
  if (node.type !== 'function_definition' || !isPlain(node)) return undefined;
  const signature: Signature = { parameters: [], takesMorePositional: false, takesMoreNamed: false };
  let isPositional = true;
  for (const each of node.inside('parameters')) {
    const { type, text } = each.get('name') ?? (each.type === 'typed_parameter' ? each.first : each) ?? each;
    if (type === 'positional_separator') for (const parameter of signature.parameters) parameter.name = undefined;
    else if (type === 'dictionary_splat_pattern') signature.takesMoreNamed = true;
    else if (type === 'list_splat_pattern' || type === 'keyword_separator') {
      signature.takesMorePositional = type === 'list_splat_pattern';
      isPositional = false;
    } else signature.parameters.push({ name: text, isPositional, isRequired: !each.get('value') });
  }
  const hasReceiver = symbol.memberOf !== undefined && !decoratorsOf(node).includes('staticmethod');
  if (hasReceiver && signature.parameters[0]?.isPositional) signature.parameters.shift();
  return signature;
}

function isAsync({ node }: Declared): boolean {
  if (node.type !== 'function_definition' || !node.has('async') || !isPlain(node)) return false;
  let isGenerator = false;
  walk(node, ({ type }) => {
    isGenerator ||= type === 'yield';
  });
  return !isGenerator;
}

function misuseOf(expression: SyntaxNode): ResultUse | undefined {
  const { parent, field } = expression;
  if (!parent) return undefined;
  if (parent.type === 'parenthesized_expression') return misuseOf(parent);
  if (parent.type === 'expression_statement') return expression.type === 'call' ? 'dropped' : undefined;
  if (parent.type === 'not_operator' || (TESTS.includes(parent.type) && field === 'condition')) return 'tested';
  if (parent.type === 'boolean_operator') return misuseOf(parent) === 'tested' ? 'tested' : undefined;
  if (parent.type === 'attribute' && field === 'object')
    return /^(__|cr_|close$|send$|throw$)/.test(parent.textOf('attribute')) ? undefined : 'read';
  const isIterated = ['for_statement', 'for_in_clause'].includes(parent.type) && field === 'right';
  const isUnpacked = parent.type === 'assignment' && field === 'right' && parent.get('left')?.type === 'pattern_list';
  const isCompared = parent.type === 'comparison_operator' && ['<', '>', '<=', '>='].some((each) => parent.has(each));
  return isIterated || isUnpacked || isCompared || (parent.type === 'subscript' && field === 'value')
    ? 'read'
    : undefined;
}

/** A `try` that catches the failure, or a condition that may test for the name or for a version. */
function allowsAbsence(node: SyntaxNode): boolean {
  return ancestorsOf(node).some((above) => {
    const clauses = above.type === 'try_statement' ? above.ofType('except_clause') : [];
    const head = above.type === 'with_statement' ? above.first : above.get('condition');
    return (
      clauses.some(({ first }) => /(Import|ModuleNotFound|Attribute|Name|Type)Error/.test(first?.text ?? '')) ||
      /\b(hasattr|version_info|raises|assertRaises\w*|suppress)\b/.test(head?.text ?? '')
    );
  });
}

export const VALIDITY: Validity = {
  findSyntaxFault: async (_path, { text }) => findLayoutFault(text),
  signatureOf,
  argumentsOf(_path, file, callee) {
    const call = file.calls.get(callee);
    // Through its class, a method may be handed its receiver.
    if (!call?.args || /^_*\p{Lu}/u.test(file.referenceAt(callee).receiver ?? '')) return undefined;
    const list = call.callee?.parent?.get('arguments');
    if (list?.type !== 'argument_list' || call.args.some(({ type }) => type.endsWith('_splat'))) return undefined;
    const named = list.ofType('keyword_argument').map((each) => each.textOf('name'));
    return { positional: call.args.length - named.length, named };
  },
  isBuiltIn: (name, isMember) => name.startsWith('__') || (!isMember && BUILTINS.test(name)),
  hidesNames(path, file, type) {
    const isDynamic =
      DYNAMIC.some((name) => file.identifiersNamed(name).length > 0) ||
      ['__getattr__', '__getattribute__', '__new__'].some((name) =>
        file.named(name).some(({ symbol }) => symbol.container === type?.symbol),
      );
    if (!type) return isDynamic || path.endsWith('.pyi') || file.root.file.text.includes('lazy_loader');
    const hasMetaclass = type.node.inside('superclasses').some((each) => each.type === 'keyword_argument');
    return isDynamic || hasMetaclass || decoratorsOf(type.node).some((name) => name !== 'dataclass');
  },
  allowsAbsence,
  awaiting: {
    isAsync,
    misuseOf,
    variableOf: ({ parent, field }) =>
      parent?.type === 'assignment' && field === 'right' && parent.first?.type === 'identifier'
        ? parent.first
        : undefined,
  },
};
