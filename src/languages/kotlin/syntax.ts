import { type Declaration, define, importOfPath, privateToFile, type Syntax } from '../../syntax/definitions.js';
import { always, type Binding, firstChild, forAll, type Shape, typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

// This grammar has no field names, so parts are found by type.
const nameOf = (node: SyntaxNode): SyntaxNode | undefined => node.ofType('simple_identifier')[0];
const bodyOf = (node: SyntaxNode): SyntaxNode | undefined =>
  node.ofType('function_body', 'class_body', 'enum_class_body')[0];

/** The type after the name; one before it is the receiver of an extension. */
function typeOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.ofType('user_type', 'nullable_type').find(({ start }) => start > (nameOf(node)?.start ?? 0));
}

function shapeOf(node: SyntaxNode): Shape | undefined {
  const { parent } = node;
  return typedOr(typeOf(node), parent?.type === 'property_declaration' && parent.has('=') ? parent.last : undefined);
}

function type(node: SyntaxNode): Declaration[] {
  const supertypes = node
    .ofType('delegation_specifier')
    .flatMap(({ first }) => first?.ofType('user_type')[0] ?? first ?? []);
  return define('type', node.ofType('type_identifier')[0], { body: bodyOf(node), supertypes });
}

function userType(node: SyntaxNode): Shape {
  const holds = node.ofType('type_arguments')[0]?.children ?? [];
  return { is: 'generic', base: node.ofType('type_identifier').at(-1), holds };
}

export const kotlin: Syntax = {
  definitions: {
    ...forAll(['class_declaration', 'object_declaration', 'type_alias'], type),
    ...forAll(['enum_entry', 'class_parameter'], (node) =>
      define('value', nameOf(node), { body: bodyOf(node), shape: shapeOf(node) }),
    ),
    function_declaration: (node) => define('function', nameOf(node), { body: bodyOf(node), shape: shapeOf(node) }),
    property_declaration: (node) =>
      node.ofType('variable_declaration').flatMap((each) => define('value', each.first, { shape: shapeOf(each) })),
  },
  imports: {
    import_header(node) {
      const path = node.ofType('identifier')[0]?.text ?? '';
      if (node.ofType('wildcard_import').length > 0) return [{ source: path }];
      return [importOfPath(path, node.ofType('import_alias')[0]?.first?.text)];
    },
  },
  packageOf: (root) => root.ofType('package_header')[0]?.first?.text ?? '',
  expressions: {
    names: ['simple_identifier', 'type_identifier', 'interpolated_identifier'],
    members: { navigation_expression: (node) => ({ object: node.first, name: node.last?.first }) },
    calls: forAll(['call_expression', 'constructor_invocation'], (node) => ({ callee: node.first })),
    shapes: {
      ...always('self', 'this_expression'),
      ...always('super', 'super_expression'),
      ...always('builtin', 'string_literal', 'integer_literal'),
      ...forAll(['parenthesized_expression', 'nullable_type', 'type_projection', 'postfix_expression'], firstChild),
      user_type: userType,
      as_expression: (node) => typedOr(node.last),
      indexing_expression: (node) => ({ is: 'element', of: node.first }),
    },
    scopes: ['function_declaration', 'secondary_constructor', 'lambda_literal', 'statements', 'for_statement'],
    bindings: forAll(['parameter', 'variable_declaration'], (node): Binding[] => [
      { name: nameOf(node), shape: shapeOf(node) },
    ]),
    assignments: { assignment: (node) => ({ target: node.first, value: node.last }) },
  },
  modifiersOf: (node) => node.ofType('modifiers').flatMap(({ children }) => children.map(({ text }) => text)),
  isPublic: (_name, modifiers) =>
    !modifiers.some((each) => ['private', 'protected', 'internal', 'override'].includes(each)),
  reachOf: privateToFile,
};
