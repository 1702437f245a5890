import {
  always,
  anyOf,
  assignment,
  type Binding,
  type Expressions,
  fields,
  firstChild,
  forAll,
  member,
  type Shape,
  typedOr,
  variable,
} from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

/** Generic types whose values are those of their first argument. */
const TRANSPARENT = ['Optional', 'Annotated', 'Final', 'ClassVar', 'Type', 'type', 'Mapped'];
const COMPREHENSIONS = ['list_comprehension', 'set_comprehension', 'dictionary_comprehension', 'generator_expression'];

/** The names of a function's decorators, without their modules and arguments. */
export function decoratorsOf(definition: SyntaxNode): string[] {
  const decorators = definition.parent?.type === 'decorated_definition' ? definition.parent.ofType('decorator') : [];
  return decorators.flatMap(({ first }) => {
    const callee = first?.get('function') ?? first;
    return (callee?.get('attribute') ?? callee)?.text ?? [];
  });
}

export function namesInTarget(target: SyntaxNode | undefined): SyntaxNode[] {
  if (target?.type === 'identifier') return [target];
  return target && !['attribute', 'subscript'].includes(target.type) ? target.children.flatMap(namesInTarget) : [];
}

function bind(target: SyntaxNode | undefined, whole: Shape | undefined): Binding[] {
  return namesInTarget(target).map((name) => ({ name, shape: name === target ? whole : undefined }));
}

function isMethod(definition: SyntaxNode): boolean {
  const statement = definition.parent?.type === 'decorated_definition' ? definition.parent : definition;
  return statement.parent?.parent?.type === 'class_definition' && !decoratorsOf(definition).includes('staticmethod');
}

function parameters(node: SyntaxNode): Binding[] {
  return node.children.flatMap((parameter, index): Binding[] => {
    const name = parameter.get('name') ?? (parameter.type === 'typed_parameter' ? parameter.first : parameter);
    const isSelf = index === 0 && node.parent !== undefined && isMethod(node.parent);
    const shape: Shape | undefined = isSelf ? { is: 'self' } : typedOr(parameter.get('type'));
    // Annotations and defaults are read outside the function.
    return bind(name, shape).map((binding) => ({ ...binding, from: node.end }));
  });
}

function genericOf(base: SyntaxNode | undefined, holds: SyntaxNode[]): Shape {
  const name = (base?.get('attribute') ?? base)?.text ?? '';
  if (name === 'Union') return { is: 'any', of: holds };
  return TRANSPARENT.includes(name) ? anyOf(holds[0]) : { is: 'generic', base, holds };
}

function isInType(node: SyntaxNode): boolean {
  const { parent } = node;
  if (parent?.type === 'type' || parent?.field === 'superclasses') return true;
  return (parent?.type === 'subscript' || parent?.type === 'binary_operator') && isInType(parent);
}

/** `super()` and `importlib.import_module('a')`. */
function specialCall(node: SyntaxNode): Shape | undefined {
  const callee = node.get('function');
  if (callee?.type === 'identifier' && callee.text === 'super') return { is: 'super' };
  const name = callee?.type === 'identifier' ? callee : callee?.get('attribute');
  const [argument] = name?.text === 'import_module' ? node.inside('arguments') : [];
  const [, content, end] = argument?.type === 'string' ? argument.children : [];
  return content?.type === 'string_content' && end?.type === 'string_end'
    ? { is: 'module', source: content.text }
    : undefined;
}

export const expressions: Expressions = {
  names: ['identifier'],
  members: {
    attribute: member('object', 'attribute'),
    member_type: (node) => ({ object: node.first, name: node.last }),
    keyword_argument: (node) => ({ object: node.parent?.parent?.get('function') ?? node.parent, name: node.first }),
  },
  calls: { call: (node) => ({ callee: node.get('function'), args: node.inside('arguments') }) },
  shapes: {
    ...always('null', 'none'),
    ...always('builtin', 'integer', 'float', 'true', 'false', 'concatenated_string', 'dictionary', ...COMPREHENSIONS),
    ...forAll(['parenthesized_expression', 'type'], firstChild),
    ...forAll(['list', 'tuple', 'set'], (node) => ({ is: 'generic', holds: node.children })),
    string: (node) => (isInType(node) ? { is: 'name', name: node.children[1]?.text ?? '' } : { is: 'builtin' }),
    generic_type: (node) => genericOf(node.first, node.last?.children ?? []),
    subscript: (node) =>
      isInType(node) ? genericOf(node.get('value'), node.all('subscript')) : { is: 'element', of: node.get('value') },
    union_type: (node) => ({ is: 'any', of: node.children }),
    binary_operator: (node) => (isInType(node) ? fields('left', 'right')(node) : undefined),
    boolean_operator: fields('left', 'right'),
    conditional_expression: (node) => anyOf(node.first, node.last),
    named_expression: fields('value'),
    assignment: fields('right'),
    await: (node) => ({ is: 'awaited', of: node.first }),
    call: specialCall,
  },
  scopes: ['function_definition', 'lambda', ...COMPREHENSIONS],
  bindings: {
    ...forAll(['parameters', 'lambda_parameters'], parameters),
    ...forAll(['for_statement', 'for_in_clause'], (node) =>
      bind(node.get('left'), { is: 'element', of: node.get('right') }),
    ),
    assignment: (node) => bind(node.get('left'), typedOr(node.get('type'), node.get('right'))),
    as_pattern: (node) => bind(node.get('alias')?.first, { is: 'instance', of: node.first }),
    named_expression: variable('name', 'type'),
  },
  assignments: { assignment: assignment('left', 'right'), keyword_argument: assignment('name', 'value') },
  returns: ['return_statement'],
};
