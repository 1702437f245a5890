import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/location.js';
import { type Parseable, parseableOf } from '../languages/registry.js';
import { withTree } from './parser.js';

/** Reads a file's tree. Undefined when the file has no grammar, or the parser gave up on it. */
export async function readTree<T>(
  path: string,
  text: string,
  read: (root: Node, file: Parseable) => T,
): Promise<T | undefined> {
  const file = parseableOf(path, text);
  return file && withTree(file.grammar, file.text, (root) => read(root, file), file.hasInnerBreaks);
}

/** For each list of node types, the nodes that have one of them, in the order of the text. It walks the tree once. */
export function nodesByKind<Kind extends string>(root: Node, types: Record<Kind, string[]>): Record<Kind, Node[]> {
  const kinds = Object.entries<string[]>(types);
  const nodes = root.descendantsOfType([...new Set(kinds.flatMap(([, own]) => own))]).filter((node) => node !== null);
  const nodeTypes = nodes.map(({ type }) => type);
  const groups = kinds.map(([kind, own]) => [kind, nodes.filter((_, at) => own.includes(nodeTypes[at] ?? ''))]);
  return Object.fromEntries(groups);
}

/** A node that takes in its closing newline does not reach the next line. */
export function linesOf(node: Node): LineRange {
  const [startLine, end] = [node.startPosition.row + 1, node.endPosition];
  return { startLine, endLine: Math.max(startLine, end.column === 0 ? end.row : end.row + 1) };
}
