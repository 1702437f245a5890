import { memoize } from '../core/collections.js';
import type { LineRange } from '../core/location.js';
import type { ParsedFile } from './parsed-file.js';
import { type SyntaxNode, walk } from './tree.js';

/** How the lines of a file make statements, and which of them steer. */
export interface Statements {
  /** By line, the statement of several lines that holds it. A statement with a body ends where that opens. */
  spans: Map<number, LineRange>;
  /** By the line of a condition, a loop or a handler, its last line. */
  branches: Map<number, number>;
  /** The lines that open a `finally`. */
  cleanUps: Set<number>;
  returns: Set<number>;
  /** The lines that leave in another way: by throwing, asserting or jumping. */
  aborts: Set<number>;
}

// The grammars agree on what they call these nodes, but for an ending.
const BLOCK = /(block|_body|declaration_list)$|^(body_statement|compound_statement|statements|statement_list|then)$/;
const BRANCH =
  /^(if|elif|elsif|else|else_if|unless|while|do|(enhanced_)?for(_in|_range|each)?|(expression_|type_)?(switch|case)|switch_(case|rule|label)|when|match|try(_with_resources)?|catch|except|rescue|finally|ensure|with|defer|synchronized)(_statement|_clause|_expression|_block|_modifier|_loop)?$/;
const ABORT = /^(throw|raise|assert|continue|break|next|jump)(_statement|_expression)?$/;
const ABORTING_CALLS = ['abort', 'exit', 'Exit', 'panic', 'raise', 'assert'];

type Role = 'block' | 'branch' | 'abort' | 'other';

const kindOf = memoize((type: string): { role: Role; isAssignment: boolean } => ({
  role: BRANCH.test(type) ? 'branch' : BLOCK.test(type) ? 'block' : ABORT.test(type) ? 'abort' : 'other',
  isAssignment: type.includes('assignment'),
}));

/** The statements and the identifiers that are assigned, bound or stepped. */
export function readStatements(file: ParsedFile): { statements: Statements; written: Set<SyntaxNode> } {
  const statements: Statements = {
    spans: new Map(),
    branches: new Map(),
    cleanUps: new Set(),
    returns: new Set(),
    aborts: new Set(),
  };
  const written = new Set<SyntaxNode>();
  const { bindings } = file.syntax.expressions;
  const spans: LineRange[] = [];
  function visit(node: SyntaxNode, around: LineRange | undefined): void {
    const kind = kindOf(node.type);
    const role = node.parent ? kind.role : 'block';
    const hasTokens = node.tokens.length > 0;
    const span = around ?? { startLine: node.line, endLine: node.lines.endLine };
    if (!around && role !== 'block' && span.endLine > span.startLine) spans.push(span);
    if (around && role === 'block') {
      const opening = node.line - (node.file.text[node.start] === '{' ? 0 : 1);
      around.endLine = Math.max(around.startLine, Math.min(around.endLine, opening));
    }
    if (role === 'branch' && !statements.branches.has(node.line))
      statements.branches.set(node.line, node.lines.endLine);
    if (hasTokens && (node.has('finally') || node.has('ensure'))) statements.cleanUps.add(node.line);
    if (hasTokens && (node.has('return') || node.has('yield'))) statements.returns.add(node.line);
    else if (role === 'abort' || (file.calls.has(node) && ABORTING_CALLS.includes(node.text)))
      statements.aborts.add(node.line);
    for (const { name } of bindings[node.type]?.(node) ?? []) if (name) written.add(name);
    const isAssignment = kind.isAssignment || (hasTokens && (node.has('++') || node.has('--')));
    const target = isAssignment ? (node.get('left') ?? node.first) : undefined;
    if (target) walk(target, (part) => written.add(part));
    for (const child of node.children) visit(child, role === 'block' ? undefined : span);
  }
  visit(file.root, undefined);
  for (const span of spans) {
    for (let line = span.startLine; line <= span.endLine && span.endLine > span.startLine; line++)
      statements.spans.set(line, span);
  }
  return { statements, written };
}
