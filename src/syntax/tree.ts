import { firstIndex } from '../core/collections.js';

/** Deeper syntax is left out, since those who read a tree recurse. */
export const MAX_SYNTAX_DEPTH = 500;

const NO_CHILDREN: never[] = [];
const NO_TOKENS: string[] = [];

export interface Span {
  start: number;
  end: number;
}

/** The text that a tree was parsed from, with what its nodes leave out. */
export class TreeText {
  readonly comments: Span[] = [];
  /** The first line where nesting went past `MAX_SYNTAX_DEPTH`. */
  tooDeepAt: number | undefined;
  private readonly lineStarts = [0];

  constructor(readonly text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  get lineCount(): number {
    return this.lineStarts.length;
  }

  lineAt(offset: number): number {
    return firstIndex(this.lineStarts.length, (index) => (this.lineStarts[index] as number) > offset);
  }

  startOfLine(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }
}

/** A named tree-sitter node, copied out of WebAssembly memory, where every access is slow. Readers share it. */
export class SyntaxNode<File extends TreeText = TreeText> {
  children: SyntaxNode<File>[] = NO_CHILDREN;
  /** Keywords and operators among its children. */
  tokens = NO_TOKENS;

  constructor(
    readonly file: File,
    readonly parent: SyntaxNode<File> | undefined,
    readonly type: string,
    readonly field: string | null,
    readonly start: number,
    readonly end: number,
  ) {}

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.file.lineAt(this.start);
  }

  /** A node that takes in its closing newline does not reach the next line. */
  get lines(): { line: number; endLine: number } {
    return { line: this.line, endLine: this.file.lineAt(Math.max(this.start, this.end - 1)) };
  }

  get first(): SyntaxNode<File> | undefined {
    return this.children[0];
  }

  get last(): SyntaxNode<File> | undefined {
    return this.children.at(-1);
  }

  get(field: string): SyntaxNode<File> | undefined {
    return this.children.find((child) => child.field === field);
  }

  all(field: string): SyntaxNode<File>[] {
    return this.children.filter((child) => child.field === field);
  }

  /** The children of the child in a field. */
  inside(field: string): SyntaxNode<File>[] {
    return this.get(field)?.children ?? NO_CHILDREN;
  }

  textOf(field: string): string {
    return this.get(field)?.text ?? '';
  }

  ofType(...types: string[]): SyntaxNode<File>[] {
    return this.children.filter((child) => types.includes(child.type));
  }

  has(token: string): boolean {
    return this.tokens.includes(token);
  }
}

/** Visits a node and all below it in the order of the text, but nothing below a node for which `visit` says false. */
export function walk(node: SyntaxNode, visit: (node: SyntaxNode) => unknown): void {
  if (visit(node) !== false) for (const child of node.children) walk(child, visit);
}

export function contains(outer: Span | undefined, inner: Span): boolean {
  return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
}
