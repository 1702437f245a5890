import { allNamed, childrenOf, importOfPath, named, type Syntax } from '../../syntax/definitions.js';

export const csharp: Syntax = {
  definitions: {
    ...allNamed('function', 'method_declaration', 'constructor_declaration', 'local_function_statement'),
    ...allNamed('type', 'class_declaration', 'struct_declaration', 'interface_declaration', 'record_declaration'),
    ...allNamed('type', 'enum_declaration', 'delegate_declaration'),
    ...allNamed('value', 'property_declaration', 'enum_member_declaration'),
    field_declaration: (node) =>
      childrenOf(childrenOf(node, 'variable_declaration')[0], 'variable_declarator').flatMap(named('value')),
  },
  imports: {
    using_directive(node) {
      const path = node.lastNamedChild?.text ?? '';
      const alias = node.childForFieldName('name')?.text;
      return [alias && alias !== path ? importOfPath(path, alias) : { source: path }];
    },
  },
  identifiers: ['identifier'],
  comments: ['comment'],
  constructorName: (type) => type,
  isPublic: (_name, prefix) => /\bpublic\b/.test(prefix) && !/\boverride\b/.test(prefix),
};
