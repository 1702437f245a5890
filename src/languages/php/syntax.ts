import { define, importOfPath, named, privateToFile, type Syntax } from '../../syntax/definitions.js';
import {
  always,
  anyOf,
  assignment,
  call,
  firstChild,
  forAll,
  lastChild,
  member,
  typedOr,
} from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

const MEMBER_CALLS = ['member_call_expression', 'nullsafe_member_call_expression'];

function supertypesOf(node: SyntaxNode): SyntaxNode[] {
  const traits = node.get('body')?.ofType('use_declaration') ?? [];
  return [...node.ofType('base_clause', 'class_interface_clause'), ...traits].flatMap(({ children }) => children);
}

export const php: Syntax = {
  definitions: {
    ...forAll(
      ['function_definition', 'method_declaration'],
      named('function', (node) => ({ shape: typedOr(node.get('return_type')) })),
    ),
    ...forAll(
      ['class_declaration', 'interface_declaration', 'trait_declaration', 'enum_declaration'],
      named('type', (node) => ({ supertypes: supertypesOf(node) })),
    ),
    enum_case: named('value'),
    const_element: (node) => define('value', node.first),
    property_element: (node) => define('value', node.get('name')?.first, { shape: typedOr(node.parent?.get('type')) }),
    property_promotion_parameter: (node) =>
      define('value', node.get('name')?.first, { shape: typedOr(node.get('type')), isField: true, isImplicit: true }),
  },
  imports: {
    namespace_use_declaration(node) {
      const prefix = node.ofType('namespace_name')[0]?.text ?? '';
      return (node.get('body') ?? node)
        .ofType('namespace_use_clause')
        .map((clause) => importOfPath(`${prefix}\\${clause.first?.text}`, clause.get('alias')?.text));
    },
  },
  expressions: {
    names: ['name'],
    members: {
      ...forAll(
        [...MEMBER_CALLS, 'member_access_expression', 'nullsafe_member_access_expression'],
        member('object', 'name'),
      ),
      ...forAll(['scoped_call_expression', 'scoped_property_access_expression'], member('scope', 'name')),
      class_constant_access_expression: (node) => ({ object: node.first, name: node.last }),
    },
    calls: {
      ...forAll([...MEMBER_CALLS, 'scoped_call_expression'], call('name')),
      function_call_expression: call('function'),
      object_creation_expression: (node) => ({ callee: node.first, isNew: true }),
    },
    shapes: {
      ...always('null', 'null'),
      ...always('builtin', 'primitive_type', 'string', 'encapsed_string', 'integer'),
      ...forAll(['parenthesized_expression', 'optional_type', 'named_type'], firstChild),
      qualified_name: lastChild,
      union_type: (node) => ({ is: 'any', of: node.children }),
      variable_name: (node) => (node.text === '$this' ? { is: 'self' } : anyOf(node.first)),
      relative_scope: (node) => ({ is: node.text === 'parent' ? 'super' : 'self' }),
    },
    scopes: ['function_definition', 'method_declaration', 'anonymous_function', 'arrow_function'],
    bindings: {
      ...forAll(['simple_parameter', 'property_promotion_parameter'], (node) => [
        { name: node.get('name')?.first, shape: typedOr(node.get('type')) },
      ]),
      assignment_expression: ({ first, last }) =>
        first?.type === 'variable_name' ? [{ name: first.first, shape: anyOf(last) }] : [],
    },
    assignments: { assignment_expression: assignment('left', 'right') },
    returns: ['return_statement'],
  },
  constructorName: () => '__construct',
  modifiersOf: (node) =>
    (node.type.endsWith('_element') ? node.parent : node)?.ofType('visibility_modifier').map(({ text }) => text) ?? [],
  isPublic: (name, modifiers) => !name.startsWith('__') && modifiers.every((each) => each === 'public'),
  reachOf: privateToFile,
};
