import type { Node } from 'web-tree-sitter';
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
