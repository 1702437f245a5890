import {
  always,
  anyOf,
  type Binding,
  type Expressions,
  fields,
  firstChild,
  forAll,
  member,
  type Shape,
  typedOr,
} from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

/** Of several results, only the first has a known type. */
export function shapeOfSpec(spec: SyntaxNode, index: number): Shape | undefined {
  return typedOr(spec.get('type'), spec.inside('value')[index]);
}

function spec(node: SyntaxNode): Binding[] {
  return node.all('name').map((name, index) => ({ name, shape: shapeOfSpec(node, index), from: node.end }));
}

function parameter(node: SyntaxNode): Binding[] {
  const type = node.get('type');
  const shape: Shape | undefined = type && node.has('...') ? { is: 'generic', holds: [type] } : typedOr(type);
  // In `func f(cache *cache.Cache) cache.Key`, both types are the package's.
  const from = node.parent?.parent?.get('body')?.start ?? Number.POSITIVE_INFINITY;
  return node.all('name').map((name) => ({ name, shape, from }));
}

function declaredOnLeft(node: SyntaxNode, shapeAt: (index: number, count: number) => Shape | undefined): Binding[] {
  const names = node.has(':=') ? node.inside('left') : [];
  return names.map((name, index) => ({ name, shape: shapeAt(index, names.length), from: node.end }));
}

/** In a case with one type, the variable of a type switch has that type. */
function typeCase(node: SyntaxNode): Binding[] {
  const [type, other] = node.all('type');
  const shape = type && !other ? typedOr(type) : anyOf(node.parent?.get('value'));
  return [{ name: node.parent?.get('alias')?.first, shape, from: type?.end }];
}

/** The braces of a literal; those of an element may leave out their type. */
function literalValue(node: SyntaxNode): Shape {
  if (node.parent?.type === 'composite_literal') return { is: 'instance', of: node.parent.get('type') };
  const element = node.parent?.parent;
  return { is: 'element', of: element?.type === 'keyed_element' ? element.parent : element };
}

function builtinCall(node: SyntaxNode): Shape | undefined {
  const name = node.first?.type === 'identifier' ? node.first.text : '';
  const [argument] = node.inside('arguments');
  if (name === 'append') return anyOf(argument);
  return name === 'new' || name === 'make' ? { is: 'instance', of: argument } : undefined;
}

export const expressions: Expressions = {
  names: ['identifier', 'type_identifier', 'package_identifier'],
  memberNames: ['field_identifier'],
  members: {
    selector_expression: member('operand', 'field'),
    qualified_type: member('package', 'name'),
    keyed_element: ({ first, parent }) =>
      first?.first?.type === 'identifier' ? { object: parent, name: first.first, isKey: true } : undefined,
  },
  calls: {
    // The grammar also reads `New[K, V](size)` so.
    type_conversion_expression: (node) => ({ callee: node.get('type') }),
    call_expression(node) {
      const args = node.inside('arguments');
      // One call can supply all of the arguments.
      const isUncounted = args.length === 1 && args[0]?.type === 'call_expression';
      return { callee: node.get('function'), args: isUncounted ? undefined : args };
    },
  },
  shapes: {
    ...always('null', 'nil'),
    ...always('builtin', 'interpreted_string_literal', 'raw_string_literal', 'int_literal', 'function_type'),
    ...forAll(['pointer_type', 'parenthesized_expression', 'parenthesized_type', 'literal_element'], firstChild),
    ...forAll(['type_elem', 'type_constraint'], firstChild),
    ...forAll(['slice_type', 'array_type', 'implicit_length_array_type', 'map_type', 'channel_type'], (node) => ({
      is: 'generic',
      holds: node.children.slice(-1),
    })),
    ...forAll(['type_assertion_expression', 'composite_literal'], (node) => ({
      is: 'instance',
      of: node.get('type'),
    })),
    ...forAll(['generic_type', 'type_instantiation_expression'], (node) => ({
      is: 'generic',
      base: node.get('type'),
      holds: node.inside('type_arguments'),
    })),
    literal_value: literalValue,
    unary_expression: (node) => (node.has('<-') ? { is: 'element', of: node.first } : anyOf(node.first)),
    index_expression: (node) => ({ is: 'element', of: node.get('operand') }),
    slice_expression: fields('operand'),
    call_expression: builtinCall,
  },
  scopes: [
    ...['function_declaration', 'method_declaration', 'func_literal', 'block', 'if_statement', 'for_statement'],
    ...['expression_switch_statement', 'type_switch_statement', 'expression_case', 'type_case', 'default_case'],
    ...['communication_case', 'type_spec'],
  ],
  bindings: {
    ...forAll(['var_spec', 'const_spec'], spec),
    ...forAll(['parameter_declaration', 'variadic_parameter_declaration'], parameter),
    ...forAll(['type_case', 'default_case'], typeCase),
    short_var_declaration: (node) => declaredOnLeft(node, (index) => typedOr(undefined, node.inside('right')[index])),
    receive_statement: (node) => declaredOnLeft(node, (index) => (index === 0 ? anyOf(node.get('right')) : undefined)),
    range_clause: (node) =>
      declaredOnLeft(node, (index) => (index === 1 ? { is: 'element', of: node.get('right') } : undefined)),
    type_parameter_declaration: (node) => node.all('name').map((name) => ({ name, shape: anyOf(node.get('type')) })),
  },
  assignments: {
    keyed_element: (node) => ({ target: node.first, value: node.last }),
    assignment_statement: (node) => ({ target: node.get('left')?.first, value: node.get('right')?.first }),
  },
};
