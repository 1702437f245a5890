import { named, type Syntax } from '../../syntax/definitions.js';
import { always, anyOf, call, fields, forAll, member } from '../../syntax/expressions.js';
import { c, typeWithBody } from '../c/syntax.js';

const { expressions } = c;

export const cpp: Syntax = {
  ...c,
  definitions: {
    ...c.definitions,
    class_specifier: typeWithBody,
    alias_declaration: named('type', (node) => ({ shape: anyOf(node.get('type')) })),
  },
  expressions: {
    ...expressions,
    names: [...expressions.names, 'namespace_identifier'],
    members: { ...expressions.members, qualified_identifier: member('scope', 'name') },
    calls: { ...expressions.calls, new_expression: call('type', true) },
    shapes: {
      ...expressions.shapes,
      ...always('self', 'this'),
      ...forAll(['template_function', 'template_method'], fields('name')),
      template_type: (node) =>
        node.textOf('name').endsWith('_ptr')
          ? anyOf(node.inside('arguments')[0])
          : { is: 'generic', base: node.get('name'), holds: node.inside('arguments') },
    },
    scopes: [...expressions.scopes, 'lambda_expression', 'for_range_loop'],
    bindings: { ...expressions.bindings, for_range_loop: (node) => expressions.bindings.declaration?.(node) ?? [] },
  },
  constructorName: (type) => type,
  decorators: { template_parameter_list: ({ parent, start, end }) => ({ start: parent?.start ?? start, end }) },
};
