import type { Node } from 'web-tree-sitter';

/** A `block` is a stretch that has a label but cannot be called, such as a route handler or a test case. */
export type SymbolKind = 'function' | 'type' | 'value' | 'block';

export interface Definition {
  name: string;
  kind: SymbolKind;
  /** The node that spells the name, so that it is not taken for a use. */
  nameNode?: Node;
  body?: Node | null;
  /** The type that it belongs to where nesting does not tell, as for a Go method. */
  owner?: string;
  /** Set where they do not stand between the name and the body. */
  supertypes?: string[];
  /** A documentation string inside the body. */
  docstring?: Node;
  /** Set where its place decides, not its own keywords, as below Ruby's `private`. */
  isPublic?: boolean;
}

export interface Imported {
  /** The module as written, such as `./a.js`, `..pkg.mod` or `com.shop.Cart`. */
  source: string;
  /** The name taken from the module; absent when the module itself is bound. */
  name?: string;
  /** The name that it has in this file; absent when all of the module's names come into scope. */
  local?: string;
}

export type DefinitionReader = (node: Node) => Definition[];

/** What the outline needs to know of one grammar. Keys and lists hold node types. */
export interface Syntax {
  definitions: Record<string, DefinitionReader>;
  imports: Record<string, (node: Node) => Imported[]>;
  identifiers: string[];
  comments: string[];
  /** Decorators that the grammar puts before a definition's node instead of inside it. */
  decorators?: string[];
  /** What the constructor of a type is called, where the language has them. */
  constructorName?(type: string): string;
  /** `prefix` is the declaration's text up to the name. */
  isPublic(name: string, prefix: string, isMember: boolean): boolean;
}

export function childrenOf(node: Node | null | undefined, ...types: string[]): Node[] {
  const children = (node?.namedChildren ?? []).filter((child) => child !== null);
  return types.length > 0 ? children.filter((child) => types.includes(child.type)) : children;
}

export function fieldsOf(node: Node, field: string): Node[] {
  return node.childrenForFieldName(field).filter((child): child is Node => child?.isNamed === true);
}

export function define(kind: SymbolKind, nameNode: Node | null | undefined, body?: Node | null): Definition[] {
  return nameNode ? [{ kind, name: nameNode.text, nameNode, body }] : [];
}

/** Reads the usual shape: a `name` field, which may repeat, and perhaps a `body`. */
export function named(kind: SymbolKind): DefinitionReader {
  return (node) => fieldsOf(node, 'name').flatMap((name) => define(kind, name, node.childForFieldName('body')));
}

export function allNamed(kind: SymbolKind, ...types: string[]): Record<string, DefinitionReader> {
  return Object.fromEntries(types.map((type) => [type, named(kind)]));
}

export function unquote(node: Node | null | undefined): string {
  return node?.text.slice(1, -1) ?? '';
}

/** Imports the last part of a path such as `a.b.C`, or all that the path holds when it ends in `*`. */
export function importOfPath(path: string, alias?: string): Imported {
  const parts = path.split(/::|[.\\]/).filter(Boolean);
  const name = parts.pop() ?? '';
  const source = parts.join('.');
  return name === '*' ? { source } : { source, name, local: alias ?? name };
}
