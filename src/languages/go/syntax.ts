import { allNamed, named, type Syntax, unquote } from '../../syntax/definitions.js';

export const go: Syntax = {
  definitions: {
    ...allNamed('function', 'function_declaration', 'method_elem'),
    ...allNamed('type', 'type_spec', 'type_alias'),
    ...allNamed('value', 'const_spec', 'var_spec', 'field_declaration'),
    method_declaration(node) {
      const owner = node.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text;
      return named('function')(node).map((definition) => ({ ...definition, owner }));
    },
    func_literal(node) {
      if (node.endPosition.row === node.startPosition.row) return [];
      const variable = node.parent?.parent?.childForFieldName('left')?.firstNamedChild;
      const body = node.childForFieldName('body');
      return [variable ? { kind: 'function', name: variable.text, body } : { kind: 'block', name: 'func', body }];
    },
  },
  imports: {
    import_spec(node) {
      const source = unquote(node.childForFieldName('path'));
      const alias = node.childForFieldName('name')?.text;
      const folder = source.replace(/[/.]v\d+$/, '').split('/');
      return [{ source, local: alias === '.' ? undefined : (alias ?? folder.at(-1)) }];
    },
  },
  identifiers: ['identifier', 'type_identifier', 'field_identifier'],
  comments: ['comment'],
  isPublic: (name) => /^\p{Lu}/u.test(name),
};
