import type { Node } from 'web-tree-sitter';

const END_OF_TYPE = /^(?!=>)[\s\S][\w$\])}>'"`]$/;

function tokenBefore(node: Node): Node | undefined {
  for (let at: Node | null = node; at; at = at.parent) {
    let before = at.previousSibling;
    while (before?.type === 'comment') before = before.previousSibling;
    if (before) return before;
  }
  return undefined;
}

/** A generic call signature that starts a line, after a member with no semicolon. */
function followsOpenMember(bracket: Node, text: string): boolean {
  const { startIndex, startPosition } = bracket;
  if (startPosition.column === 0 || text.slice(startIndex - startPosition.column, startIndex).trim()) return false;
  const end = tokenBefore(bracket)?.endIndex;
  return end !== undefined && END_OF_TYPE.test(text.slice(end - 2, end));
}

/** Rewrites the valid TypeScript that its grammar rejects, keeping every other character in its place. */
export function respellTypeScript(root: Node, text: string): string {
  const characters = text.split('');
  for (const token of root.descendantsOfType(['<', '*'])) {
    if (token?.type === '<' && followsOpenMember(token, text)) characters[token.startIndex - 1] = ';';
    // `export type * from` names no value, and reads the same without its `type`.
    const before = token?.type === '*' && tokenBefore(token);
    if (before && before.text === 'type' && tokenBefore(before)?.type === 'export')
      characters.fill(' ', before.startIndex, before.endIndex);
  }
  return characters.join('');
}
