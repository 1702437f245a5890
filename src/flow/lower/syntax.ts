import type { Node as TreeNode } from 'web-tree-sitter';
import type { Lines, Module } from '../ir.js';

/** Deeper syntax is left out, since lowering and analysis both recurse. */
export const MAX_SYNTAX_DEPTH = 500;

const DROPPED = /^([(){}[\],;."'`]|(line_|block_|html_)?comment|line_continuation)$/;
const NO_CHILDREN: Syntax[] = [];
const NO_TOKENS: string[] = [];

/** The text of one file, and what its front end has learnt so far. */
export class SourceFile {
  /** The kind of function that is being lowered. */
  within: 'module' | 'constructor' | 'function' = 'module';
  /** Whether the current function has a `yield`. */
  yields = false;
  /** Names that the current Python function declares `global` or `nonlocal`. */
  outerNames = new Set<string>();
  /** The named results of the current Go function. */
  resultNames: string[] = [];
  private readonly lineStarts = [0];

  constructor(
    readonly module: Module,
    readonly text: string,
    private readonly firstLine: number,
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + this.firstLine;
  }
}

/** A named tree-sitter node, copied out of WebAssembly memory, where every access is slow. */
export class Syntax {
  children = NO_CHILDREN;
  /** Keywords and operators among its children. */
  tokens = NO_TOKENS;

  constructor(
    readonly file: SourceFile,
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

  get lines(): Lines {
    return { line: this.line, endLine: this.file.lineAt(Math.max(this.start, this.end - 1)) };
  }

  get first(): Syntax | undefined {
    return this.children[0];
  }

  get(field: string): Syntax | undefined {
    return this.children.find((child) => child.field === field);
  }

  all(field: string): Syntax[] {
    return this.children.filter((child) => child.field === field);
  }

  /** The children of the child in a field. */
  inside(field: string): Syntax[] {
    return this.get(field)?.children ?? NO_CHILDREN;
  }

  textOf(field: string): string {
    return this.get(field)?.text ?? '';
  }

  ofType(type: string): Syntax[] {
    return this.children.filter((child) => child.type === type);
  }

  has(token: string): boolean {
    return this.tokens.includes(token);
  }
}

/** Copies a tree in one cursor pass, without punctuation and comments. */
export function copyTree(root: TreeNode, module: Module): Syntax {
  const offset = root.startIndex;
  const file = new SourceFile(module, root.text, root.startPosition.row + 1);
  const { language } = root.tree;
  const kinds: { type: string; isNamed: boolean; isDropped: boolean }[] = [];
  const top = new Syntax(file, root.type, null, 0, file.text.length);
  const parents = [top];
  const cursor = root.walk();
  let hasNext = cursor.gotoFirstChild();
  while (hasNext) {
    const id = cursor.nodeTypeId;
    let kind = kinds[id];
    if (!kind) {
      const type = language.types[id] ?? 'ERROR';
      kind = { type, isNamed: cursor.nodeIsNamed, isDropped: DROPPED.test(type) };
      kinds[id] = kind;
    }
    const parent = parents.at(-1) as Syntax;
    if (kind.isNamed && !kind.isDropped) {
      const field = cursor.currentFieldName ?? null;
      const node = new Syntax(file, kind.type, field, cursor.startIndex - offset, cursor.endIndex - offset);
      if (parent.children === NO_CHILDREN) parent.children = [node];
      else parent.children.push(node);
      if (parents.length >= MAX_SYNTAX_DEPTH) module.tooDeepAt ??= node.line;
      else if (kind.type !== 'identifier' && cursor.gotoFirstChild()) {
        parents.push(node);
        continue;
      }
    } else if (!kind.isDropped) {
      if (parent.tokens === NO_TOKENS) parent.tokens = [kind.type];
      else parent.tokens.push(kind.type);
    }
    while (hasNext && !cursor.gotoNextSibling()) {
      parents.pop();
      hasNext = parents.length > 0 && cursor.gotoParent();
    }
  }
  cursor.delete();
  return top;
}
