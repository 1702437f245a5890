import type { Node } from 'web-tree-sitter';
import { type Language, languageOf } from '../core/language.js';
import type { LineRange } from '../core/location.js';
import { c } from '../languages/c/syntax.js';
import { cpp } from '../languages/cpp/syntax.js';
import { csharp } from '../languages/csharp/syntax.js';
import { go } from '../languages/go/syntax.js';
import { java } from '../languages/java/syntax.js';
import { javascript } from '../languages/javascript/syntax.js';
import { typescript } from '../languages/javascript/typescript-syntax.js';
import { kotlin } from '../languages/kotlin/syntax.js';
import { php } from '../languages/php/syntax.js';
import { python } from '../languages/python/syntax.js';
import { ruby } from '../languages/ruby/syntax.js';
import { rust } from '../languages/rust/syntax.js';
import type { Syntax } from './definitions.js';
import { withTree } from './parser.js';

const SYNTAXES: Record<Language, Syntax> = {
  python,
  javascript,
  typescript,
  tsx: typescript,
  java,
  go,
  rust,
  ruby,
  csharp,
  php,
  c,
  cpp,
  kotlin,
};

const CPP_HEADER = /^[ \t]*(class \w|namespace \w|template ?<)/m;

/** Reads a file's tree. Undefined when the file has no grammar, or the parser gave up on it. */
export async function readTree<T>(
  path: string,
  text: string,
  read: (root: Node, syntax: Syntax, language: Language) => T,
): Promise<T | undefined> {
  const byName = languageOf(path);
  const language = byName === 'c' && CPP_HEADER.test(text) ? 'cpp' : byName;
  return language && withTree(language, text, (root) => read(root, SYNTAXES[language], language));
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
