import type { SyntaxNode } from './tree.js';

type Part = SyntaxNode | undefined;

/** What an expression or a type stands for, in terms of its parts. */
export type Shape =
  /** Any of its parts, as with brackets or a conditional. */
  | { is: 'any'; of: Part[] }
  /** A value of a type, as with a cast; an element of a collection; what a promise gives. */
  | { is: 'instance' | 'element' | 'awaited'; of: Part }
  /** A type with arguments. An array or a map has no base. */
  | { is: 'generic'; base?: Part; holds: SyntaxNode[] }
  | { is: 'object'; entries: Map<string, SyntaxNode>; spreads: SyntaxNode[] }
  | { is: 'module'; source: string }
  /** A name that no identifier spells, such as a type in quotes. */
  | { is: 'name'; name: string }
  /** `builtin` is a literal or a type of the language's own. */
  | { is: 'self' | 'super' | 'builtin' | 'null' };

export interface Member {
  object: Part;
  name: Part;
  /** A key of a literal, which is an ordinary name if the literal is a map. */
  isKey?: boolean;
}

export interface Call {
  callee: Part;
  /** Absent where the tree does not show how many there are. */
  args?: SyntaxNode[];
  isNew?: boolean;
}

/** A parameter, a local variable or a type parameter. */
export interface Binding {
  name: Part;
  /** Absent when nothing is known of it. */
  shape?: Shape;
  /** The offset from which it is in scope, if that is not all of its scope. */
  from?: number;
}

export type Readers<T> = Record<string, (node: SyntaxNode) => T>;

/** How a grammar spells the use of names. Keys and lists hold node types. */
export interface Expressions {
  /** The identifiers that are looked up in scopes. */
  names: string[];
  /** Those that only ever name a member or a key. */
  memberNames?: string[];
  members: Readers<Member | undefined>;
  /** For a key that takes a member out of an object, where no node holds just the two. */
  objectOfKey?(key: SyntaxNode): Part;
  calls: Readers<Call | undefined>;
  shapes: Readers<Shape | undefined>;
  scopes: string[];
  bindings: Readers<Binding[]>;
  assignments: Readers<{ target: Part; value: Part }>;
  /** The statements that give a function its result, where that may have no declared type. */
  returns?: string[];
}

export function forAll<T>(types: string[], reader: (node: SyntaxNode) => T): Readers<T> {
  return Object.fromEntries(types.map((type) => [type, reader]));
}

export function always(is: 'self' | 'super' | 'builtin' | 'null', ...types: string[]): Readers<Shape> {
  return forAll(types, () => ({ is }));
}

export function anyOf(...of: Part[]): Shape {
  return { is: 'any', of };
}

export const firstChild = (node: SyntaxNode): Shape => anyOf(node.first);
export const lastChild = (node: SyntaxNode): Shape => anyOf(node.last);

export function fields(...names: string[]): (node: SyntaxNode) => Shape {
  return (node) => ({ is: 'any', of: names.map((name) => node.get(name)) });
}

export function member(object: string, name: string): (node: SyntaxNode) => Member {
  return (node) => ({ object: node.get(object), name: node.get(name) });
}

export function call(callee: string, isNew = false): (node: SyntaxNode) => Call {
  return (node) => ({ callee: node.get(callee), args: node.inside('arguments'), isNew });
}

export function assignment(target: string, value: string): (node: SyntaxNode) => { target: Part; value: Part } {
  return (node) => ({ target: node.get(target), value: node.get(value) });
}

/** A declared type says more than the first value does. */
export function typedOr(type: Part, value?: Part): Shape | undefined {
  if (type) return { is: 'instance', of: type };
  return value && anyOf(value);
}

export function variable(name: string, type: string, value = 'value'): (node: SyntaxNode) => Binding[] {
  return (node) => [{ name: node.get(name), shape: typedOr(node.get(type), node.get(value)) }];
}
