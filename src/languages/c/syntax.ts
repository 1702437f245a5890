import type { Node } from 'web-tree-sitter';
import {
  allNamed,
  type Definition,
  define,
  fieldsOf,
  named,
  type SymbolKind,
  type Syntax,
  unquote,
} from '../../syntax/definitions.js';

/** Finds the name inside a declarator such as `*(*name)(int)` or `Type::name()`. */
function declared(declarator: Node, kind: SymbolKind, body?: Node | null): Definition[] {
  let [node, callable] = [declarator, false];
  let owner: string | undefined;
  for (;;) {
    callable ||= node.type === 'function_declarator';
    const scope = node.type === 'qualified_identifier' ? node.childForFieldName('scope') : null;
    if (scope) owner = (scope.childForFieldName('name') ?? scope).text;
    const wrapped = node.type.endsWith('_declarator') ? node.lastNamedChild : null;
    const inner = node.childForFieldName('declarator') ?? node.childForFieldName('name') ?? wrapped;
    if (!inner) break;
    node = inner;
  }
  return define(callable && kind === 'value' ? 'function' : kind, node, body).map((found) => ({ ...found, owner }));
}

function declarators(kind: SymbolKind): (node: Node) => Definition[] {
  return (node) => fieldsOf(node, 'declarator').flatMap((each) => declared(each, kind, node.childForFieldName('body')));
}

/** Without a body, `struct name` only uses the type. */
export function typeWithBody(node: Node): Definition[] {
  return node.childForFieldName('body') ? named('type')(node) : [];
}

export const c: Syntax = {
  definitions: {
    ...allNamed('function', 'preproc_function_def'),
    ...allNamed('value', 'preproc_def', 'enumerator'),
    function_definition: declarators('function'),
    type_definition: declarators('type'),
    declaration: declarators('value'),
    field_declaration: declarators('value'),
    struct_specifier: typeWithBody,
    union_specifier: typeWithBody,
    enum_specifier: typeWithBody,
  },
  imports: { preproc_include: (node) => [{ source: unquote(node.childForFieldName('path')) }] },
  identifiers: ['identifier', 'type_identifier', 'field_identifier'],
  comments: ['comment'],
  isPublic: (_name, prefix, isMember) => isMember || !/\bstatic\b/.test(prefix),
};
