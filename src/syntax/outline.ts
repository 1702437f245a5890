import { LRUCache } from 'lru-cache';
import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../core/location.js';
import type { Imported, Syntax } from './definitions.js';
import { linesOf, nodesByKind, readTree } from './read-tree.js';
import { indexReferences, type References } from './references.js';
import { type CodeSymbol, readDefinitions } from './symbols.js';

export interface Import extends Imported, LineRange {}

export interface Outline {
  /** The name of its grammar. */
  language: string;
  /** In the order of the text, so a parent comes before what it holds. */
  symbols: CodeSymbol[];
  /** By line number, the deepest symbol that holds the line. */
  innermost: (CodeSymbol | undefined)[];
  imports: Import[];
  /** Calls, and every other use of a name. */
  references: References;
  /** The lines that hold nothing but a comment or a docstring. */
  commentLines: ReadonlySet<number>;
}

const MAX_CACHED_CHARACTERS = 8_000_000;

// The gates, the verifier and the context all ask about the same few files.
const recent = new LRUCache<string, { text: string; outline: Promise<Outline | undefined> }>({
  maxSize: MAX_CACHED_CHARACTERS,
  sizeCalculation: ({ text }) => text.length + 1,
});

function readOutline(root: Node, text: string, syntax: Syntax, language: string): Outline {
  const nodes = nodesByKind(root, {
    leads: [...syntax.comments, ...(syntax.decorators ?? [])],
    definitions: Object.keys(syntax.definitions),
    imports: Object.keys(syntax.imports),
    identifiers: syntax.identifiers,
  });
  const { symbols, nameOffsets, comments } = readDefinitions(nodes, text, syntax);
  const imports = nodes.imports.flatMap((node) =>
    (syntax.imports[node.type]?.(node) ?? []).map((imported) => ({ ...imported, ...linesOf(node) })),
  );
  const uses = nodes.identifiers.filter((node) => !nameOffsets.has(node.startIndex));
  const offsets = Uint32Array.from(uses, (node) => node.startIndex);
  const lines = Uint32Array.from(uses, (node) => node.startPosition.row + 1);
  const commentLines = new Set<number>();
  for (const { startLine, endLine } of comments) {
    for (let line = startLine; line <= endLine; line++) commentLines.add(line);
  }
  const references = indexReferences(text, offsets, lines, language === 'ruby');
  const innermost = new Array<CodeSymbol | undefined>(root.endPosition.row + 2);
  for (const symbol of symbols) innermost.fill(symbol, symbol.startLine, symbol.endLine + 1);
  return { language, symbols, innermost, imports, references, commentLines };
}

/** Undefined when the file has no grammar or the parser gave up. Around a parse error, it holds what could be read. */
export function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const key = `${text.length} ${path}`;
  const known = recent.get(key);
  if (known?.text === text) return known.outline;
  const outline = readTree(path, text, (root, { grammar }) => readOutline(root, text, grammar.syntax, grammar.name));
  recent.set(key, { text, outline });
  return outline;
}

/** The symbols that hold a line, outermost first. */
export function symbolsAt(outline: Outline | undefined, line: number): CodeSymbol[] {
  const chain: CodeSymbol[] = [];
  for (let symbol = outline?.innermost[line]; symbol; symbol = symbol.parent) chain.unshift(symbol);
  return chain;
}

/** The innermost function, callback or class that holds a line, under its qualified name. */
export async function enclosingSymbol(
  path: string,
  text: string,
  line: number,
): Promise<(LineRange & { name: string }) | undefined> {
  const symbol = symbolsAt(await outlineOf(path, text), line).findLast(({ kind }) => kind !== 'value');
  return symbol && { name: symbol.qualifiedName, startLine: symbol.startLine, endLine: symbol.endLine };
}
