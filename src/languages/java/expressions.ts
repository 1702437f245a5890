import {
  always,
  anyOf,
  assignment,
  type Binding,
  call,
  type Expressions,
  fields,
  firstChild,
  forAll,
  lastChild,
  member,
  type Shape,
  typedOr,
} from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

/** `var` and Lombok's `val` leave the type to the value. */
function declaredType(node: SyntaxNode | undefined): SyntaxNode | undefined {
  const type = node?.get('type');
  return type?.type === 'type_identifier' && ['var', 'val'].includes(type.text) ? undefined : type;
}

function typed(node: SyntaxNode): Binding[] {
  return [{ name: node.get('name'), shape: typedOr(declaredType(node), node.get('value')) }];
}

/** An untyped parameter, as in `items.forEach(item -> …)`, is an element of the receiver. */
function lambdaParameters(node: SyntaxNode): Binding[] {
  const parameters = node.get('parameters');
  const names = parameters?.type === 'identifier' ? [parameters] : (parameters?.ofType('identifier') ?? []);
  const receiver = node.parent?.type === 'argument_list' ? node.parent.parent?.get('object') : undefined;
  const shape: Shape | undefined = receiver && { is: 'element', of: receiver };
  return names.map((name) => ({ name, shape }));
}

export const expressions: Expressions = {
  names: ['identifier', 'type_identifier'],
  members: {
    method_invocation: member('object', 'name'),
    scoped_identifier: member('scope', 'name'),
    scoped_type_identifier: (node) => ({ object: node.first, name: node.last }),
    field_access: (node) => (node.last?.type === 'this' ? undefined : member('object', 'field')(node)),
    method_reference: (node) => (node.has('new') ? undefined : { object: node.first, name: node.last }),
    element_value_pair: (node) => ({ object: node.parent?.parent?.get('name'), name: node.first }),
  },
  calls: {
    method_invocation: call('name'),
    object_creation_expression: call('type', true),
    explicit_constructor_invocation: call('constructor'),
    method_reference: (node) => (node.has('new') ? { callee: node.first, isNew: true } : { callee: node.last }),
  },
  shapes: {
    ...always('self', 'this'),
    ...always('super', 'super'),
    ...always('null', 'null_literal'),
    ...always('builtin', 'string_literal', 'integral_type', 'floating_point_type', 'boolean_type', 'void_type'),
    ...always('builtin', 'binary_expression', 'decimal_integer_literal'),
    ...forAll(['parenthesized_expression', 'type_bound', 'class_literal'], firstChild),
    ...forAll(['annotated_type', 'wildcard'], lastChild),
    generic_type: (node) => ({ is: 'generic', base: node.first, holds: node.last?.children ?? [] }),
    array_type: (node) => ({ is: 'generic', holds: node.all('element') }),
    catch_type: (node) => ({ is: 'any', of: node.children }),
    cast_expression: (node) => ({ is: 'instance', of: node.get('type') }),
    array_access: (node) => ({ is: 'element', of: node.get('array') }),
    ternary_expression: fields('consequence', 'alternative'),
    field_access: (node) => (node.last?.type === 'this' ? { is: 'instance', of: node.first } : undefined),
  },
  scopes: [
    ...['method_declaration', 'constructor_declaration', 'lambda_expression', 'block', 'constructor_body'],
    ...['for_statement', 'enhanced_for_statement', 'catch_clause', 'try_with_resources_statement', 'switch_rule'],
    ...['class_declaration', 'interface_declaration', 'record_declaration'],
  ],
  bindings: {
    ...forAll(['formal_parameter', 'resource'], typed),
    ...forAll(['type_pattern', 'record_pattern_component'], (node) => [
      { name: node.last, shape: node.first?.text === 'var' ? undefined : typedOr(node.first) },
    ]),
    local_variable_declaration: (node) =>
      node.all('declarator').map((each) => ({
        name: each.get('name'),
        shape: typedOr(declaredType(node), each.get('value')),
        from: each.start,
      })),
    spread_parameter: (node) => [
      { name: node.last?.get('name'), shape: { is: 'generic', holds: node.children.slice(-2, -1) } },
    ],
    enhanced_for_statement: (node) => [
      { name: node.get('name'), shape: typedOr(declaredType(node)) ?? { is: 'element', of: node.get('value') } },
    ],
    catch_formal_parameter: (node) => [{ name: node.get('name'), shape: typedOr(node.ofType('catch_type')[0]) }],
    instanceof_expression: (node) => [{ name: node.get('name'), shape: typedOr(node.get('right')), from: node.start }],
    lambda_expression: lambdaParameters,
    type_parameter: (node) => [{ name: node.ofType('type_identifier')[0], shape: anyOf(node.ofType('type_bound')[0]) }],
  },
  assignments: { assignment_expression: assignment('left', 'right') },
};
