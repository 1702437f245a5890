import type { Language, Node as ParserNode } from 'web-tree-sitter';
import { memoryOf } from './parser.js';
import { type Production, readProduction, readSymbol, SUBTREE_BYTES, Subtree } from './stored-tree.js';
import { MAX_SYNTAX_DEPTH, SyntaxNode, TreeText } from './tree.js';

const PUNCTUATION = /^([(){}[\],;."'`]|line_continuation)$/;

interface Kind {
  type: string;
  role: 'node' | 'token' | 'comment' | 'dropped';
  /** The tokens of every node that has only this one. */
  alone: string[];
}

/** A subtree whose children are being copied. Those of a hidden rule go to the nearest visible node above it. */
interface Frame {
  outer: Frame | undefined;
  parent: SyntaxNode;
  depth: number;
  production: Production;
  /** The field of a hidden rule, which its children inherit. */
  field: string | null;
  next: number;
  left: number;
  place: number;
}

const tables = new WeakMap<Language, { kinds: Map<number, Kind>; productions: Map<number, Production> }>();

function kindOf({ type, isNamed }: { type: string; isNamed: boolean }): Kind {
  const role = PUNCTUATION.test(type) ? 'dropped' : isNamed ? 'node' : 'token';
  return { type, role: type.endsWith('comment') ? 'comment' : role, alone: [type] };
}

function addToken(parent: SyntaxNode, { type, alone }: Kind): void {
  if (parent.tokens.length === 0) parent.tokens = alone;
  else if (!parent.has(type)) parent.tokens = parent.tokens.concat(type);
}

/** Copies a tree in one pass, without punctuation and comments. */
export function copyTree(root: ParserNode, text: string): SyntaxNode {
  const { language } = root.tree;
  const memory = memoryOf(language);
  const { kinds, productions } = tables.get(language) ?? { kinds: new Map(), productions: new Map() };
  tables.set(language, { kinds, productions });
  const file = new TreeText(text);
  const top = new SyntaxNode(file, undefined, root.type, null, root.startIndex, root.endIndex);
  const subtree = new Subtree(memory);

  function enter(outer: Frame | undefined, parent: SyntaxNode, depth: number, field: string | null): Frame {
    let production = productions.get(subtree.production);
    if (!production) {
      production = readProduction(memory, language, subtree.production);
      productions.set(subtree.production, production);
    }
    return { outer, parent, depth, production, field, next: subtree.children, left: subtree.childCount, place: 0 };
  }

  subtree.load(root.id);
  let offset = top.start - subtree.padding;
  let frame = subtree.childCount > 0 ? enter(undefined, top, 1, null) : undefined;
  while (frame) {
    const { parent, depth, production }: Frame = frame;
    if (frame.left-- === 0) {
      frame = frame.outer;
      // An array that has grown keeps spare room, which would double the size of a tree.
      if (frame?.parent !== parent && parent.children.length > 1) parent.children = parent.children.slice();
      continue;
    }
    subtree.load(frame.next);
    frame.next += SUBTREE_BYTES;
    const alias = subtree.isExtra ? 0 : (production.aliases[frame.place] ?? 0);
    const field: string | null = subtree.isExtra ? null : (production.fields[frame.place++] ?? frame.field);
    const start = offset + subtree.padding;
    const end = start + subtree.size;

    if (alias !== 0 || subtree.isVisible) {
      const symbol = alias || subtree.symbol;
      let kind = kinds.get(symbol);
      if (!kind) {
        kind = kindOf(readSymbol(memory, language, symbol));
        kinds.set(symbol, kind);
      }
      if (kind.role === 'node') {
        const node = new SyntaxNode(file, parent, kind.type, field, start, end);
        if (parent.children.length === 0) parent.children = [node];
        else parent.children.push(node);
        if (depth >= MAX_SYNTAX_DEPTH) file.tooDeepAt ??= node.line;
        else if (subtree.childCount > 0 && kind.type !== 'identifier') {
          frame = enter(frame, node, depth + 1, null);
          continue;
        }
      } else if (kind.role === 'comment') file.comments.push({ start, end });
      else if (kind.role === 'token') addToken(parent, kind);
    } else if (subtree.childCount > 0) {
      frame = enter(frame, parent, depth, field);
      continue;
    }
    offset = end;
  }
  return top;
}
