import { LRUCache } from 'lru-cache';
import type { LineRange } from '../core/location.js';
import type { Grammar, Language } from '../languages/language.js';
import { parseableOf } from '../languages/registry.js';
import { parseFile } from './parse.js';
import type { Import, ParsedFile } from './parsed-file.js';
import { References } from './references.js';
import { readStatements, type Statements } from './statements.js';
import type { CodeSymbol } from './symbols.js';

/** The facts of one file, as plain data that is far smaller than its tree. */
export interface Outline {
  language: Language;
  /** The package that it says it belongs to. */
  package: string | undefined;
  /** In the order of the text, so a parent comes before what it holds. */
  symbols: CodeSymbol[];
  /** The symbols, and among them the implicit ones. */
  declarations: CodeSymbol[];
  /** By line number, the deepest symbol that holds the line. */
  innermost: (CodeSymbol | undefined)[];
  imports: Import[];
  /** The source of every import, also of one that binds no name. */
  dependencies: string[];
  /** Calls, and every other use of a name. */
  references: References;
  statements: Statements;
  /** The lines that hold nothing but a comment or a docstring. */
  commentLines: ReadonlySet<number>;
}

const MAX_CACHED_CHARACTERS = 8_000_000;

const recent = new LRUCache<string, { grammar: Grammar; outline: Promise<Outline | undefined> }>({
  maxSize: MAX_CACHED_CHARACTERS,
  sizeCalculation: (_, text) => text.length + 1,
});

function readOutline(file: ParsedFile): Outline {
  const { language, imports, dependencies } = file;
  const declarations = file.declared.map(({ symbol }) => symbol);
  const symbols = declarations.filter(({ isImplicit }) => !isImplicit);
  const commentLines = new Set<number>();
  for (const { startLine, endLine } of file.commentLines) {
    for (let line = startLine; line <= endLine; line++) commentLines.add(line);
  }
  const { statements, written } = readStatements(file);
  const references = new References(file.identifiers.map((node) => file.referenceAt(node, written.has(node))));
  const innermost = new Array<CodeSymbol | undefined>(file.root.file.lineCount + 1);
  for (const symbol of symbols) innermost.fill(symbol, symbol.startLine, symbol.endLine + 1);
  return {
    language,
    package: file.package,
    symbols,
    declarations,
    innermost,
    imports,
    dependencies,
    references,
    statements,
    commentLines,
  };
}

/** Undefined when the file has no grammar or the parser gave up. Around a parse error, it holds what could be read. */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const grammar = parseableOf(path, text)?.grammar;
  if (!grammar) return undefined;
  const known = recent.get(text);
  if (known?.grammar === grammar) return known.outline;
  const outline = parseFile(path, text).then((file) => file && readOutline(file));
  recent.set(text, { grammar, outline });
  return outline;
}

/** The import that binds a name in a file. */
export function importOf(outline: Outline | undefined, local: string): Import | undefined {
  return outline?.imports.find((imported) => imported.local === local);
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
