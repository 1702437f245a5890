import type { Node } from 'web-tree-sitter';
import { groupBy } from '../core/collections.js';
import { type LineRange, overlaps } from '../core/location.js';
import { indentWidth } from '../core/text.js';

/** A statement at the top of a file, or a member of a class: the least that data flow can be read in. */
interface Declaration {
  lines: LineRange;
  isBroken: boolean;
  declares: string[];
  mentions: string[];
}

const END_OF_HEAD = new Set(['(', '=', ':=']);
const CLOSER = /^\s*[)\]}]/;

const childrenOf = (node: Node): Node[] => node.children.filter((child) => child !== null);
// Types carry no data, so a broken one leaves the code that names it readable.
const isName = ({ type }: Node): boolean => type.includes('identifier') && !type.includes('type');

/** A node that takes in its closing newline does not reach the next line. */
function linesOf(node: Node): LineRange {
  const [startLine, end] = [node.startPosition.row + 1, node.endPosition];
  return { startLine, endLine: Math.max(startLine, end.column === 0 ? end.row : end.row + 1) };
}

/** Looks through `export` and decorators. */
function unwrapped(node: Node): Node {
  return node.childForFieldName('declaration') ?? node.childForFieldName('definition') ?? node;
}

function tokensOf(node: Node): Node[] {
  const tokens: Node[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.childCount === 0) tokens.push(next);
    else for (const child of childrenOf(next).reverse()) pending.push(child);
  }
  return tokens;
}

/** A broken declaration has no fields to ask, so its names are those before its parameters or its value. */
function namesDeclaredBy(node: Node, tokens: Node[]): string[] {
  const name = unwrapped(node).childForFieldName('name');
  const isImport = node.type.includes('import');
  if (name && !isImport) return [name.text];
  const end = isImport ? -1 : tokens.findIndex(({ type }) => END_OF_HEAD.has(type));
  const head = end < 0 ? tokens : tokens.slice(0, end);
  const isMethodCall = tokens[end]?.type === '(' && head.some(({ type }) => type === '.');
  return isMethodCall ? [] : head.filter(isName).map(({ text }) => text);
}

/** The body of a class or the like, if what stands around it has parsed. */
function membersOf(node: Node): Node | undefined {
  const inner = unwrapped(node);
  const body = inner.childForFieldName('parameters') ? null : inner.childForFieldName('body');
  if (!body) return undefined;
  const frame = [...childrenOf(node), ...childrenOf(inner), ...childrenOf(body).filter(({ isNamed }) => !isNamed)];
  return frame.some((part) => part.hasError && !part.equals(body) && !part.equals(inner)) ? undefined : body;
}

function declarationsIn(container: Node): Declaration[] {
  return childrenOf(container).flatMap((node) => {
    if (!node.hasError && (!node.isNamed || node.type.includes('comment'))) return [];
    const members = membersOf(node);
    if (members) return declarationsIn(members);
    const tokens = tokensOf(node);
    const mentions = [...new Set(tokens.filter(isName).map(({ text }) => text))];
    return { lines: linesOf(node), isBroken: node.hasError, declares: namesDeclaredBy(node, tokens), mentions };
  });
}

/** After an error the parser may put the rest of a block outside it. Indentation still tells where the block ends. */
function withItsBlock({ startLine, endLine }: LineRange, lines: string[]): LineRange {
  const indent = indentWidth(lines[startLine - 1] ?? '');
  const isInside = (line: string): boolean => indentWidth(line) > indent;
  const block = { startLine, endLine };
  for (let at = endLine + 1; at <= lines.length; at++) {
    const line = lines[at - 1] ?? '';
    if (line.trim() === '') continue;
    if (!isInside(line) && !(indentWidth(line) === indent && CLOSER.test(line))) break;
    block.endLine = at;
  }
  // A line such as a conflict marker, which stands left of the block that it interrupts.
  const interrupts = lines[startLine - 2]?.trim() && isInside(lines[startLine - 2] ?? '');
  if (!interrupts) return block;
  do block.startLine--;
  while (block.startLine > 1 && (isInside(lines[block.startLine - 1] ?? '') || !lines[block.startLine - 1]?.trim()));
  return block;
}

/** All that can be reached from some declarations, from the names in `from` to those who hold them in `to`. */
function reachedFrom(
  start: Declaration[],
  all: Declaration[],
  from: 'declares' | 'mentions',
  to: 'declares' | 'mentions',
): Declaration[] {
  const holders = groupBy(
    all.flatMap((declaration) => declaration[to].map((name) => ({ name, declaration }))),
    ({ name }) => name,
  );
  const reached = new Set(start);
  for (const declaration of reached) {
    for (const name of declaration[from]) {
      for (const holder of holders.get(name) ?? []) reached.add(holder.declaration);
      holders.delete(name);
    }
  }
  return [...reached];
}

function joined(ranges: LineRange[]): LineRange[] {
  const result: LineRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = result.at(-1);
    if (last && range.startLine <= last.endLine + 1) last.endLine = Math.max(last.endLine, range.endLine);
    else result.push({ ...range });
  }
  return result;
}

function firstErrorLine(root: Node): number {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = childrenOf(inner).find(({ hasError }) => hasError))
    node = inner;
  return node.startPosition.row + 1;
}

/** Where a file has a syntax error, and the lines whose data flow cannot be followed because of its errors. */
export interface Unparsed {
  errorLine: number;
  lines: LineRange[];
}

/** The broken declarations of a file, those that use them, and those that they use. Undefined if it has parsed. */
export function unparsedIn(root: Node, text: string): Unparsed | undefined {
  if (!root.hasError) return undefined;
  const errorLine = firstErrorLine(root);
  const all = root.isError ? [] : declarationsIn(root);
  const lines = text.split('\n');
  const errors = joined(all.filter(({ isBroken }) => isBroken).map((declaration) => declaration.lines));
  if (errors.length === 0) return { errorLine, lines: [{ startLine: 1, endLine: lines.length }] };
  const blocks = joined(errors.map((range) => withItsBlock(range, lines)));
  const broken = all.filter((declaration) => blocks.some((block) => overlaps(block, declaration.lines)));
  const dependent = [
    ...reachedFrom(broken, all, 'declares', 'mentions'),
    ...reachedFrom(broken, all, 'mentions', 'declares'),
  ];
  return { errorLine, lines: joined([...blocks, ...dependent.map((declaration) => declaration.lines)]) };
}
