import {
  childrenOf,
  type DefinitionReader,
  define,
  importOfPath,
  type SymbolKind,
  type Syntax,
} from '../../syntax/definitions.js';

// This grammar has no field names, so parts are found by type.
function declaration(kind: SymbolKind, nameType: string): DefinitionReader {
  return (node) =>
    define(kind, childrenOf(node, nameType)[0], childrenOf(node, 'function_body', 'class_body', 'enum_class_body')[0]);
}

export const kotlin: Syntax = {
  definitions: {
    function_declaration: declaration('function', 'simple_identifier'),
    class_declaration: declaration('type', 'type_identifier'),
    object_declaration: declaration('type', 'type_identifier'),
    type_alias: declaration('type', 'type_identifier'),
    enum_entry: declaration('value', 'simple_identifier'),
    class_parameter: declaration('value', 'simple_identifier'),
    property_declaration: (node) => define('value', childrenOf(node, 'variable_declaration')[0]?.firstNamedChild),
  },
  imports: {
    import_header(node) {
      const path = childrenOf(node, 'identifier')[0]?.text ?? '';
      if (childrenOf(node, 'wildcard_import').length > 0) return [{ source: path }];
      return [importOfPath(path, childrenOf(node, 'import_alias')[0]?.firstNamedChild?.text)];
    },
  },
  identifiers: ['simple_identifier', 'type_identifier', 'interpolated_identifier'],
  comments: ['line_comment', 'multiline_comment'],
  isPublic: (_name, prefix) => !/\b(private|protected|internal|override)\b/.test(prefix),
};
