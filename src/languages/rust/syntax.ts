import type { Node } from 'web-tree-sitter';
import { allNamed, childrenOf, type Imported, importOfPath, type Syntax } from '../../syntax/definitions.js';

const MAX_USE_DEPTH = 16;

function useTree(node: Node | null, prefix: string, depth: number): Imported[] {
  if (!node || depth > MAX_USE_DEPTH) return [];
  const path = `${prefix}::${(node.childForFieldName('path') ?? node).text}`;
  if (node.type === 'use_list') return childrenOf(node).flatMap((item) => useTree(item, prefix, depth + 1));
  if (node.type === 'scoped_use_list') return useTree(node.childForFieldName('list'), path, depth + 1);
  if (node.type === 'use_as_clause') return [importOfPath(path, node.childForFieldName('alias')?.text)];
  return [importOfPath(node.type === 'self' ? prefix : `${prefix}::${node.text}`)];
}

export const rust: Syntax = {
  definitions: {
    ...allNamed('function', 'function_item', 'function_signature_item', 'macro_definition'),
    ...allNamed('type', 'struct_item', 'enum_item', 'union_item', 'trait_item', 'type_item'),
    ...allNamed('value', 'const_item', 'static_item', 'field_declaration', 'enum_variant'),
    impl_item(node) {
      const type = node.childForFieldName('type');
      const name = (type?.childForFieldName('type') ?? type)?.text ?? 'impl';
      const supertypes = node.childForFieldName('trait')?.text.match(/\w+(?=<|$)/) ?? [];
      return [
        { kind: 'type', name, body: node.childForFieldName('body'), supertypes: [...supertypes], isPublic: true },
      ];
    },
  },
  imports: { use_declaration: (node) => useTree(node.childForFieldName('argument'), '', 0) },
  identifiers: ['identifier', 'type_identifier', 'field_identifier', 'shorthand_field_identifier'],
  comments: ['line_comment', 'block_comment'],
  decorators: ['attribute_item'],
  isPublic: (_name, prefix) => /\bpub\s/.test(prefix),
};
