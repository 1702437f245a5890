import { type Imported, importOfPath, named, type Syntax } from '../../syntax/definitions.js';
import {
  always,
  anyOf,
  assignment,
  call,
  fields,
  firstChild,
  forAll,
  member,
  type Shape,
  typedOr,
  variable,
} from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

const MAX_USE_DEPTH = 16;
const POINTERS = ['Box', 'Rc', 'Arc'];

function useTree(node: SyntaxNode | undefined, prefix: string, depth: number): Imported[] {
  if (!node || depth > MAX_USE_DEPTH) return [];
  const path = `${prefix}::${(node.get('path') ?? node).text}`;
  if (node.type === 'use_list') return node.children.flatMap((item) => useTree(item, prefix, depth + 1));
  if (node.type === 'scoped_use_list') return useTree(node.get('list'), path, depth + 1);
  if (node.type === 'use_as_clause') return [importOfPath(path, node.get('alias')?.text)];
  return [importOfPath(node.type === 'self' ? prefix : `${prefix}::${node.text}`)];
}

function genericType(node: SyntaxNode): Shape {
  const [base, holds] = [node.get('type'), node.inside('type_arguments')];
  return POINTERS.includes(base?.text ?? '') ? anyOf(holds[0]) : { is: 'generic', base, holds };
}

export const rust: Syntax = {
  definitions: {
    ...forAll(
      ['function_item', 'function_signature_item', 'macro_definition'],
      named('function', (node) => ({ shape: typedOr(node.get('return_type')) })),
    ),
    ...forAll(
      ['struct_item', 'enum_item', 'union_item', 'trait_item', 'type_item'],
      named('type', (node) => ({ supertypes: node.inside('bounds'), shape: typedOr(node.get('type')) })),
    ),
    ...forAll(
      ['const_item', 'static_item', 'field_declaration', 'enum_variant'],
      named('value', (node) => ({ shape: typedOr(node.get('type')) })),
    ),
    impl_item(node) {
      const type = node.get('type');
      const name = (type?.get('type') ?? type)?.text ?? 'impl';
      return [
        {
          kind: 'type',
          name,
          body: node.get('body'),
          supertypes: node.all('trait'),
          isPublic: true,
          isExtension: true,
        },
      ];
    },
  },
  imports: { use_declaration: (node) => useTree(node.get('argument'), '', 0) },
  expressions: {
    names: ['identifier', 'type_identifier'],
    memberNames: ['field_identifier', 'shorthand_field_identifier'],
    members: {
      ...forAll(['scoped_identifier', 'scoped_type_identifier'], member('path', 'name')),
      field_expression: member('value', 'field'),
      field_initializer: (node) => ({ object: node.parent?.parent?.get('name'), name: node.get('field') }),
    },
    calls: { call_expression: call('function'), macro_invocation: (node) => ({ callee: node.get('macro') }) },
    shapes: {
      ...always('self', 'self'),
      ...always('builtin', 'primitive_type', 'string_literal', 'integer_literal'),
      ...forAll(['identifier', 'type_identifier'], (node) => (node.text === 'Self' ? { is: 'self' } : undefined)),
      ...forAll(['crate', 'super'], (node) => ({ is: 'module', source: node.text })),
      ...forAll(['dynamic_type', 'abstract_type'], fields('trait')),
      ...forAll(['try_expression', 'await_expression'], (node) => ({ is: 'awaited', of: node.first })),
      parenthesized_expression: firstChild,
      reference_type: fields('type'),
      reference_expression: fields('value'),
      generic_function: fields('function'),
      generic_type: genericType,
      struct_expression: (node) => typedOr(node.get('name')),
    },
    scopes: ['function_item', 'function_signature_item', 'closure_expression', 'block', 'for_expression'],
    bindings: {
      parameter: variable('pattern', 'type'),
      let_declaration: (node) => variable('pattern', 'type')(node).map((each) => ({ ...each, from: node.end })),
      closure_parameters: (node) => node.ofType('identifier').map((name) => ({ name })),
      for_expression: (node) => [{ name: node.get('pattern'), shape: { is: 'element', of: node.get('value') } }],
    },
    assignments: { assignment_expression: assignment('left', 'right') },
  },
  decorators: { attribute_item: (node) => node },
  modifiersOf: (node) => node.ofType('visibility_modifier').map(({ text }) => text),
  isPublic: (_name, modifiers) => modifiers.includes('pub'),
};
