import type { Node } from 'web-tree-sitter';
import { BudgetError, type Hit, type SourceFile, type Span } from './check.js';

const MAX_CLIMB = 40;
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

/** The node itself, then those around it, innermost first. */
export function* outwards(node: Node): Generator<Node> {
  yield node;
  // Each `parent` would walk down from the root again, so the walk is made once.
  const around: Node[] = [];
  for (
    let outer: Node | null = node.tree.rootNode;
    outer && outer.id !== node.id;
    outer = outer.childWithDescendant(node)
  ) {
    around.push(outer);
  }
  yield* around.slice(-MAX_CLIMB).reverse();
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
 * is many times faster than walking the tree. `offset` is where `text` begins, if it is only part of the file.
 */
export function* sitesOf({ text, root, deadline }: SourceFile, pattern: RegExp, offset = 0): Generator<Site> {
  for (const match of text.matchAll(pattern)) {
    if (performance.now() > deadline) throw new BudgetError('the checks ran out of time');
    const index = offset + match.index;
    const node = root.namedDescendantForIndex(index, index + 1);
    // A match may begin with the quote that opens a key.
    if (node && (!PROSE.test(node.type) || (node.startIndex === index && /^["']/.test(match[0]) && !node.isExtra)))
      yield { match, node };
  }
}

/** Judges each site as it is found, so that the deadline covers the judging too. */
export function hitsAt(file: SourceFile, pattern: RegExp, judge: (site: Site) => Hit[]): Hit[] {
  return Array.from(sitesOf(file, pattern), judge).flat();
}

/** The text of the function that a Python argument is passed to. */
export function calleeOf(argument: Node): string {
  return (
    field(
      closest(argument, ({ type }) => type === 'call'),
      'function',
    )?.text ?? ''
  );
}

/** Java's grammar has a type of its own for the brackets after `if`. */
export const isBrackets = ({ type }: Node): boolean => type === 'parenthesized_expression' || type === 'condition';

export function unwrap(node: Node | undefined): Node | undefined {
  let inner = node;
  while (inner && isBrackets(inner)) inner = childrenOf(inner)[0];
  return inner;
}

export const isBlock = (node: Node | null): boolean => /block$|^statement_list$/.test(node?.type ?? '');

/** The statements of a block, or the statement itself where there are no braces. */
export function statementsOf(body: Node | undefined): Node[] {
  if (!body) return [];
  return isBlock(body) ? childrenOf(body).flatMap(statementsOf) : [body];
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

/** A hit outlives the tree, so it holds offsets and never a node. */
export function spanOfNode({ startIndex, endIndex }: Node): Span {
  return { startIndex, endIndex };
}
