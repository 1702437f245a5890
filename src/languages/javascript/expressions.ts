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
import { entriesOf, FUNCTIONS, namesInPattern, requiredModule } from './modules.js';

/** Generic types whose values have the members of their first argument. */
const TRANSPARENT = ['Readonly', 'Partial', 'Required', 'NonNullable', 'Pick', 'Omit', 'InstanceType', 'Awaited'];
const UNTOLD = ['any', 'unknown', 'object'];

/** A parameter of a callback, as in `items.forEach((item) => …)`, is an element of the receiver. */
function givenToCallback(callback: SyntaxNode | undefined): Shape | undefined {
  const callee = callback?.parent?.type === 'arguments' ? callback.parent.parent?.get('function') : undefined;
  return callee?.type === 'member_expression' ? { is: 'element', of: callee.get('object') } : undefined;
}

function bind(pattern: SyntaxNode | undefined, whole: Shape | undefined): Binding[] {
  return namesInPattern(pattern).map((name) => {
    if (name === pattern) return { name, shape: whole };
    // A key is read as a member of the object; see `objectOfKey`.
    if (name.type !== 'identifier') return { name, shape: anyOf(name) };
    return { name, shape: name.parent?.type === 'pair_pattern' ? anyOf(name.parent.get('key')) : undefined };
  });
}

function objectOfKey(key: SyntaxNode): SyntaxNode | undefined {
  const isShorthand = key.type === 'shorthand_property_identifier_pattern';
  if (!isShorthand && (key.field !== 'key' || key.parent?.type !== 'pair_pattern')) return undefined;
  const pattern = key.parent?.type === 'object_pattern' ? key.parent : key.parent?.parent;
  const owner = pattern?.parent;
  if (owner?.type === 'pair_pattern') return owner.get('key');
  return owner?.get('type') ?? (owner?.type === 'variable_declarator' ? owner.get('value') : undefined) ?? pattern;
}

function genericType(node: SyntaxNode): Shape {
  const [base, holds] = [node.get('name'), node.inside('type_arguments')];
  if (base?.text === 'ReturnType') return anyOf(undefined);
  return TRANSPARENT.includes(base?.text ?? '') ? anyOf(holds[0]) : { is: 'generic', base, holds };
}

function cast(node: SyntaxNode): Shape {
  const type = node.children[1];
  return type && !UNTOLD.includes(type.text) ? { is: 'instance', of: type } : anyOf(node.first);
}

export const expressions: Expressions = {
  names: ['identifier', 'type_identifier', 'shorthand_property_identifier'],
  memberNames: ['property_identifier', 'private_property_identifier', 'shorthand_property_identifier_pattern'],
  members: { member_expression: member('object', 'property'), nested_type_identifier: member('module', 'name') },
  objectOfKey,
  calls: {
    call_expression: (node) => ({ callee: node.get('function'), args: node.inside('arguments') }),
    new_expression: call('constructor', true),
    ...forAll(['jsx_opening_element', 'jsx_self_closing_element'], (node) => ({ callee: node.get('name') })),
  },
  shapes: {
    ...always('self', 'this', 'this_type'),
    ...always('super', 'super'),
    ...always('null', 'null', 'undefined', 'literal_type'),
    ...always('builtin', 'string', 'template_string', 'number', 'regex', 'true', 'false', 'function_type'),
    ...forAll(['non_null_expression', 'satisfies_expression', 'type_annotation', 'type_query'], firstChild),
    ...forAll(['parenthesized_expression', 'parenthesized_type', 'readonly_type', 'constraint'], firstChild),
    ...forAll(['union_type', 'intersection_type'], (node) => ({ is: 'any', of: node.children })),
    ...forAll(['array_type', 'tuple_type', 'array'], (node) => ({ is: 'generic', holds: node.children })),
    predefined_type: (node) => (UNTOLD.includes(node.text) ? undefined : { is: 'builtin' }),
    generic_type: genericType,
    as_expression: cast,
    type_assertion: lastChild,
    pair: fields('value'),
    assignment_expression: fields('right'),
    ternary_expression: fields('consequence', 'alternative'),
    binary_expression: (node) =>
      ['??', '||', '&&'].some((operator) => node.has(operator)) ? fields('left', 'right')(node) : { is: 'builtin' },
    await_expression: (node) => ({ is: 'awaited', of: node.first }),
    subscript_expression: (node) => ({ is: 'element', of: node.get('object') }),
    object: (node) => ({
      is: 'object',
      entries: entriesOf(node),
      spreads: node.ofType('spread_element').flatMap(({ children }) => children),
    }),
    call_expression(node) {
      const source = requiredModule(node);
      return source === undefined ? undefined : { is: 'module', source };
    },
  },
  scopes: [
    ...FUNCTIONS,
    ...['function_declaration', 'generator_function_declaration', 'method_definition', 'statement_block'],
    ...['function_signature', 'method_signature', 'abstract_method_signature', 'function_type'],
    ...['for_statement', 'for_in_statement', 'catch_clause', 'class_declaration', 'abstract_class_declaration'],
  ],
  bindings: {
    variable_declarator: (node) =>
      bind(node.get('name'), typedOr(node.get('type'), node.get('value')) ?? { is: 'null' }),
    ...forAll(['required_parameter', 'optional_parameter'], (node) =>
      bind(node.get('pattern'), typedOr(node.get('type')) ?? givenToCallback(node.parent?.parent)),
    ),
    formal_parameters: (node) => node.children.flatMap((each) => bind(each, givenToCallback(node.parent))),
    arrow_function: (node) => bind(node.get('parameter'), givenToCallback(node)),
    for_in_statement: (node) => bind(node.get('left'), { is: 'element', of: node.get('right') }),
    catch_clause: (node) => bind(node.get('parameter'), undefined),
    type_parameter: (node) => [{ name: node.get('name'), shape: anyOf(node.get('constraint')) }],
  },
  assignments: { assignment_expression: assignment('left', 'right') },
  returns: ['return_statement'],
};
