import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/languages/registry.js';
import { copyTree } from '../../src/syntax/copy-tree.js';
import { withTree } from '../../src/syntax/parser.js';
import { walk } from '../../src/syntax/tree.js';
import { SAMPLES } from './samples.js';

const isComment = (node) => node.type.endsWith('comment');
const isPunctuation = (node) => /^([(){}[\],;."'`]|line_continuation)$/.test(node.type);

/** What the copy should hold, according to tree-sitter's own cursor. */
function throughCursor(root) {
  const [nodes, comments] = [[], []];
  const cursor = root.walk();
  function visit(depth) {
    const { type, startIndex: start, endIndex: end } = cursor.currentNode;
    const node = { depth, type, field: cursor.currentFieldName ?? null, start, end, tokens: [] };
    nodes.push(node);
    if (type === 'identifier' || !cursor.gotoFirstChild()) return;
    do {
      const child = cursor.currentNode;
      if (isComment(child)) comments.push({ start: child.startIndex, end: child.endIndex });
      else if (isPunctuation(child)) continue;
      else if (child.isNamed) visit(depth + 1);
      else if (!node.tokens.includes(child.type)) node.tokens.push(child.type);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  visit(0);
  cursor.delete();
  return { nodes, comments };
}

function flattened(top) {
  const nodes = [];
  const depthOf = (node) => (node.parent ? depthOf(node.parent) + 1 : 0);
  walk(top, (node) => {
    const { type, field, start, end, tokens } = node;
    nodes.push({ depth: depthOf(node), type, field, start, end, tokens });
  });
  return { nodes, comments: top.file.comments };
}

describe.each(LANGUAGES.flatMap(({ grammars }) => grammars))('the copy of a $name tree', (grammar) => {
  const { text } = SAMPLES[grammar.name];

  test.each([
    ['sound code', text],
    [
      'wide characters and long gaps',
      `\n\n${text.replaceAll('round', 'r\u00f6\u{1d4b3}').replaceAll('\n\n', '\n'.repeat(300))}`,
    ],
    ['broken code', text.replace(')', '').replace('(', '( @@ \\ ').slice(0, -12)],
    ['an empty file', ''],
  ])('agrees with the cursor on %s', async (_, code) => {
    const [copy, expected] = await withTree(grammar, code, (root) => [copyTree(root, code), throughCursor(root)]);
    expect(flattened(copy)).toEqual(expected);
  });
});
