import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/location.js';
import type { Definition, SymbolKind, Syntax } from './definitions.js';
import { linesOf } from './read-tree.js';

/** Its range takes in the doc comment and the decorators. */
export interface CodeSymbol extends LineRange {
  name: string;
  /** With the names around it, such as `Cart.total`. */
  qualifiedName: string;
  kind: SymbolKind;
  /** From the line of the name to the line where the body opens. */
  signature: LineRange;
  parent?: CodeSymbol;
  /** The type or object that it is a member of. */
  owner?: string;
  /** For a type: the names that it extends or implements. */
  supertypes: string[];
  /** Whether it is defined inside a function, and so out of other code's reach. */
  isLocal: boolean;
  isPublic: boolean;
  isConstructor: boolean;
  doc?: LineRange;
}

export interface Definitions {
  /** In the order of the text, so a parent comes before what it holds. */
  symbols: CodeSymbol[];
  /** Where the symbols' names are spelt. */
  nameOffsets: Set<number>;
  /** Comments and docstrings that have their lines to themselves. */
  comments: LineRange[];
}

/** Anything nested deeper is part of the symbol around it. */
const MAX_DEPTH = 24;
const MAX_HEADER_LENGTH = 300;
const MAX_NAME_LENGTH = 200;

interface Lead extends LineRange {
  isComment: boolean;
}

function textBeforeOnLine(text: string, node: Node): string {
  return text.slice(node.startIndex - Math.min(node.startPosition.column, MAX_HEADER_LENGTH), node.startIndex);
}

/** The comments and decorators that begin a line, by their last line. */
function leadsOf(nodes: Node[], text: string, syntax: Syntax): Map<number, Lead> {
  const leads = new Map<number, Lead>();
  for (const node of nodes) {
    const endsLine = /^\n|^.[ \t]*(\n|$|#|\/\/)/s.test(text.slice(node.endIndex - 1, node.endIndex + 80));
    if (!endsLine || !/^\s*(template\s*)?$/.test(textBeforeOnLine(text, node))) continue;
    const lines = linesOf(node);
    leads.set(lines.endLine, { ...lines, isComment: syntax.comments.includes(node.type) });
  }
  return leads;
}

function leadingLines(leads: Map<number, Lead>, firstLine: number): { startLine: number; doc?: LineRange } {
  let startLine = firstLine;
  let doc: LineRange | undefined;
  for (let lead = leads.get(startLine - 1); lead; lead = leads.get(startLine - 1)) {
    startLine = lead.startLine;
    if (lead.isComment) doc = { startLine, endLine: doc?.endLine ?? lead.endLine };
  }
  return { startLine, doc };
}

function signatureOf(node: Node, { nameNode, body }: Definition, text: string): LineRange {
  const startLine = (nameNode ?? node).startPosition.row + 1;
  if (!body) return { startLine, endLine: startLine };
  // A body without braces starts on its first statement, below the signature.
  const bodyLine = body.startPosition.row + (text[body.startIndex] === '{' ? 1 : 0);
  return { startLine, endLine: Math.max(startLine, bodyLine) };
}

function supertypesOf(node: Node, { name, kind, nameNode, body, supertypes }: Definition, text: string): string[] {
  if (supertypes || kind !== 'type' || !body) return supertypes ?? [];
  const start = nameNode?.endIndex ?? node.startIndex;
  const header = text.slice(start, Math.min(body.startIndex, start + MAX_HEADER_LENGTH));
  const names = header.replace(/<[^<>]*>|\[[^[\]]*\]|#.*/g, '').match(/\b_?[A-Z]\w+/g) ?? [];
  return names.filter((other) => other !== name);
}

export function readDefinitions(
  nodes: Record<'leads' | 'definitions', Node[]>,
  text: string,
  syntax: Syntax,
): Definitions {
  const leads = leadsOf(nodes.leads, text, syntax);
  const comments: LineRange[] = [...leads.values()].filter((lead) => lead.isComment);
  const symbols: CodeSymbol[] = [];
  const nameOffsets = new Set<number>();
  const open: { symbol: CodeSymbol; endIndex: number }[] = [];

  for (const node of nodes.definitions) {
    while ((open.at(-1)?.endIndex ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
    if (open.length >= MAX_DEPTH) continue;
    const parent = open.at(-1)?.symbol;
    const inFunction = parent?.kind === 'function' || parent?.kind === 'block';
    for (const definition of syntax.definitions[node.type]?.(node) ?? []) {
      const { kind, nameNode, docstring } = definition;
      if (kind === 'value' && inFunction) continue;
      const name = definition.name.slice(0, MAX_NAME_LENGTH);
      const lines = linesOf(node);
      const { startLine, doc } = leadingLines(leads, lines.startLine);
      const owner = definition.owner ?? (inFunction ? undefined : parent?.name);
      const outer = parent?.qualifiedName ?? owner;
      const isLocal = inFunction || parent?.isLocal === true;
      const nameIndex = Math.min(nameNode?.startIndex ?? node.startIndex, node.startIndex + MAX_HEADER_LENGTH);
      const prefix = textBeforeOnLine(text, node) + text.slice(node.startIndex, nameIndex);
      const isReachable = kind !== 'block' && !isLocal && parent?.isPublic !== false;
      const symbol: CodeSymbol = {
        name,
        qualifiedName: outer ? `${outer}.${name}` : name,
        kind,
        startLine,
        endLine: lines.endLine,
        signature: signatureOf(node, definition, text),
        parent,
        owner,
        supertypes: supertypesOf(node, definition, text),
        isLocal,
        isPublic: isReachable && (definition.isPublic ?? syntax.isPublic(name, prefix, !!owner)),
        isConstructor: kind === 'function' && owner !== undefined && name === syntax.constructorName?.(owner),
        doc: docstring ? linesOf(docstring) : doc,
      };
      symbols.push(symbol);
      if (nameNode) nameOffsets.add(nameNode.startIndex);
      if (docstring && linesOf(docstring).startLine > symbol.signature.endLine) comments.push(linesOf(docstring));
      if (open.at(-1)?.symbol === parent) open.push({ symbol, endIndex: node.endIndex });
    }
  }
  return { symbols, nameOffsets, comments };
}
