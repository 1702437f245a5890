import { allNamed, childrenOf, define, importOfPath, type Syntax } from '../../syntax/definitions.js';

export const php: Syntax = {
  definitions: {
    ...allNamed('function', 'function_definition', 'method_declaration'),
    ...allNamed('type', 'class_declaration', 'interface_declaration', 'trait_declaration', 'enum_declaration'),
    ...allNamed('value', 'enum_case'),
    const_element: (node) => define('value', node.firstNamedChild),
    property_element: (node) => define('value', node.childForFieldName('name')?.firstNamedChild),
  },
  imports: {
    namespace_use_declaration(node) {
      const group = node.childForFieldName('body');
      const prefix = childrenOf(node, 'namespace_name')[0]?.text ?? '';
      return childrenOf(group ?? node, 'namespace_use_clause').map((clause) =>
        importOfPath(`${prefix}\\${clause.firstNamedChild?.text}`, clause.childForFieldName('alias')?.text),
      );
    },
  },
  identifiers: ['name'],
  comments: ['comment'],
  constructorName: () => '__construct',
  isPublic: (name, prefix) => !name.startsWith('__') && !/\b(private|protected)\b/.test(prefix),
};
