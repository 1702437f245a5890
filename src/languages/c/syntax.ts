import { type Declaration, define, named, type SymbolKind, type Syntax, unquote } from '../../syntax/definitions.js';
import { always, assignment, call, fields, firstChild, forAll, member, typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

/** Finds the name inside a declarator such as `*(*name)(int)` or `Type::name()`. */
function inside(declarator: SyntaxNode): { name: SyntaxNode; isFunction: boolean; owner?: string } {
  let [name, isFunction] = [declarator, false];
  let owner: string | undefined;
  for (;;) {
    isFunction ||= name.type === 'function_declarator';
    const scope = name.type === 'qualified_identifier' ? name.get('scope') : undefined;
    if (scope) owner = (scope.get('name') ?? scope).text;
    const inner =
      name.get('declarator') ?? name.get('name') ?? (name.type.endsWith('_declarator') ? name.last : undefined);
    if (!inner) return { name, isFunction, owner };
    name = inner;
  }
}

function shapeOf(node: SyntaxNode, declarator: SyntaxNode): Declaration['shape'] {
  const type = node.get('type');
  return typedOr(type?.type === 'placeholder_type_specifier' ? undefined : type, declarator.get('value'));
}

function declarators(kind: SymbolKind): (node: SyntaxNode) => Declaration[] {
  return (node) =>
    node.all('declarator').flatMap((declarator) => {
      const { name, isFunction, owner } = inside(declarator);
      const rest = { body: node.get('body'), owner, shape: shapeOf(node, declarator) };
      return define(isFunction && kind === 'value' ? 'function' : kind, name, rest);
    });
}

/** Without a body, `struct name` only uses the type. */
export function typeWithBody(node: SyntaxNode): Declaration[] {
  const bases = node.ofType('base_class_clause').flatMap(({ children }) => children);
  const supertypes = bases.filter(({ type }) => type !== 'access_specifier');
  return node.get('body') ? named('type', () => ({ supertypes }))(node) : [];
}

const SPECIFIERS = ['struct_specifier', 'union_specifier', 'enum_specifier'];

export const c: Syntax = {
  definitions: {
    ...forAll(['preproc_def', 'enumerator'], named('value')),
    ...forAll(['declaration', 'field_declaration'], declarators('value')),
    ...forAll(SPECIFIERS, typeWithBody),
    preproc_function_def: named('function'),
    function_definition: declarators('function'),
    type_definition: declarators('type'),
  },
  imports: { preproc_include: (node) => [{ source: unquote(node.get('path')) }] },
  expressions: {
    names: ['identifier', 'type_identifier'],
    memberNames: ['field_identifier'],
    members: { field_expression: member('argument', 'field') },
    calls: { call_expression: call('function') },
    shapes: {
      ...always('builtin', 'primitive_type', 'string_literal', 'number_literal'),
      ...forAll(SPECIFIERS, fields('name')),
      ...forAll(['parenthesized_expression', 'pointer_expression', 'subscript_expression'], firstChild),
      type_descriptor: fields('type'),
      cast_expression: (node) => typedOr(node.get('type')),
    },
    scopes: ['function_definition', 'compound_statement', 'for_statement', 'field_declaration'],
    bindings: forAll(['declaration', 'parameter_declaration', 'optional_parameter_declaration'], (node) =>
      node.all('declarator').map((each) => ({ name: inside(each).name, shape: shapeOf(node, each) })),
    ),
    assignments: { assignment_expression: assignment('left', 'right') },
  },
  modifiersOf: (node) => node.ofType('storage_class_specifier').map(({ text }) => text),
  isPublic: (_name, modifiers, isMember) => isMember || !modifiers.includes('static'),
  // What a header defines as static is in every file that includes it.
  reachOf: (_name, modifiers, isMember) => (!isMember && modifiers.includes('static') ? 'package' : 'all'),
};
