import type { Node } from 'web-tree-sitter';
import type { Hit, Mend } from '../check.js';
import { childrenOf, spanOfNode } from '../nodes.js';

/** Quotes the first line of a statement only, so that the edit stays small. */
export function insertBefore(node: Node | undefined, line: string): Mend | undefined {
  const firstLine = node?.text.split('\n', 1)[0];
  if (!node || !firstLine) return undefined;
  const at = { startIndex: node.startIndex, endIndex: node.startIndex + firstLine.length };
  return { at, replacement: `${line}\n${firstLine}` };
}

export function insertAfter(node: Node | undefined, line: string): Mend | undefined {
  return node && { at: spanOfNode(node), replacement: `${node.text}\n\n${line}` };
}

/** Passes over what must stay first: a docstring, a directive, `#!` and `from __future__`. */
export function firstStatement(root: Node): Node | undefined {
  const isPrologue = ({ type, firstNamedChild }: Node): boolean =>
    /^(?:future_import_statement|hash_bang_line)$/.test(type) ||
    (type === 'expression_statement' && firstNamedChild?.type === 'string');
  return childrenOf(root).find((node) => !isPrologue(node));
}

export function undeclared(name: Node, mend: Mend | undefined): Hit {
  return {
    ruleId: 'missing-import',
    severity: 'medium',
    at: spanOfNode(name),
    claim: `\`${name.text}\` is used, but nothing imports or declares it.`,
    invariant: 'Every name is imported or declared before it is used.',
    violatingCondition: 'This line is compiled or run.',
    mend,
  };
}
