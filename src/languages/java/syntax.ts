import type { Node } from 'web-tree-sitter';
import { allNamed, type Definition, fieldsOf, importOfPath, named, type Syntax } from '../../syntax/definitions.js';

function fields(node: Node): Definition[] {
  return fieldsOf(node, 'declarator').flatMap(named('value'));
}

export const java: Syntax = {
  definitions: {
    ...allNamed('function', 'method_declaration', 'constructor_declaration', 'compact_constructor_declaration'),
    ...allNamed('type', 'class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'),
    ...allNamed('type', 'annotation_type_declaration'),
    ...allNamed('value', 'enum_constant'),
    field_declaration: fields,
    constant_declaration: fields,
  },
  imports: {
    import_declaration: (node) => [importOfPath(node.text.replace(/^import\s+(static\s)?|[\s;]/g, ''))],
  },
  identifiers: ['identifier', 'type_identifier'],
  comments: ['line_comment', 'block_comment'],
  constructorName: (type) => type,
  isPublic: (_name, prefix) => /\bpublic\b/.test(prefix) && !prefix.includes('@Override'),
};
