import type { Node } from 'web-tree-sitter';
import { BudgetError, type SourceFile } from './check.js';

// Finding a node's parent walks down from the root, so every climb is bounded.
const MAX_CLIMB = 40;
const CHECK_TIMEOUT_MS = 10_000;
const PROSE =
  /comment|^string_(?:content|fragment)$|string_literal(?:_content)?$|^(?:jsx_text|regex_pattern|text_block)$|^multiline_string/;
const FUNCTION =
  /^(?:function_(?:definition|declaration|expression)|method_(?:definition|declaration)|constructor_declaration|arrow_function|generator_function(?:_declaration)?|func_literal|lambda(?:_expression)?)$/;
const CONDITIONAL = /^(?:if_statement|elif_clause|conditional_expression|ternary_expression)$/;

export const isFunction = (node: Node): boolean => FUNCTION.test(node.type);
export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

/** Named children, without comments. */
export function childrenOf(node: Node | null | undefined): Node[] {
  return (node?.namedChildren ?? []).filter((child): child is Node => child !== null && !child.isExtra);
}

export function descendantsOf(node: Node | null | undefined, ...types: string[]): Node[] {
  return (node?.descendantsOfType(types) ?? []).filter((found) => found !== null);
}

/** The node itself, then those around it, innermost first. */
export function* outwards(node: Node): Generator<Node> {
  let current: Node | null = node;
  for (let climbed = 0; current && climbed < MAX_CLIMB; climbed++) {
    yield current;
    current = current.parent;
  }
}

export function closest(node: Node, matches: (node: Node) => boolean): Node | undefined {
  for (const around of outwards(node)) if (matches(around)) return around;
  return undefined;
}

export interface Site {
  match: RegExpExecArray;
  /** The smallest named node at the start of the match. */
  node: Node;
}

/**
 * Where a global pattern matches code, as opposed to comments and strings. Searching the text and then asking the tree
 * is many times faster than walking the tree.
 */
export function* sitesOf({ text, root }: SourceFile, pattern: RegExp): Generator<Site> {
  const deadline = performance.now() + CHECK_TIMEOUT_MS;
  for (const match of text.matchAll(pattern)) {
    if (performance.now() > deadline) throw new BudgetError('a check ran out of time');
    const node = root.namedDescendantForIndex(match.index, match.index + 1);
    // A match may begin with the quote that opens a key.
    if (node && (!PROSE.test(node.type) || (node.startIndex === match.index && !node.isExtra))) yield { match, node };
  }
}

/** The nodes of a type that begin where a global pattern matches. */
export function* nodesAt(file: SourceFile, pattern: RegExp, ...types: string[]): Generator<Node> {
  for (const { match, node } of sitesOf(file, pattern)) {
    const found = closest(node, (around) => around.startIndex !== match.index || types.includes(around.type));
    if (found?.startIndex === match.index && !found.hasError) yield found;
  }
}

export function unwrap(node: Node | undefined): Node | undefined {
  let inner = node;
  while (inner?.type === 'parenthesized_expression') inner = childrenOf(inner)[0];
  return inner;
}

/** The statements of a block, or the statement itself where there are no braces. */
export function statementsOf(body: Node | undefined): Node[] {
  if (!body) return [];
  return /block$|^statement_list$/.test(body.type) ? childrenOf(body).flatMap(statementsOf) : [body];
}

/** The texts of the conditions that decide whether a node runs. */
export function conditionsAround(node: Node): string[] {
  return [...outwards(node)]
    .filter((around) => CONDITIONAL.test(around.type))
    .map((around) => (field(around, 'condition') ?? childrenOf(around)[1])?.text ?? '');
}

/** The names of the functions and classes that hold a node. */
export function namesAround(node: Node): string[] {
  return [...outwards(node)]
    .filter((around) => isFunction(around) || /^class_/.test(around.type))
    .map((around) => field(around, 'name')?.text ?? '');
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
