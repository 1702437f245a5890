import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Fix, Span } from '../check.js';
import type { Code } from '../code.js';
import { closest, isIdentifier } from '../nodes.js';

/** How a language measures and reads its lists. */
export interface Lists {
  /** The functions and members that give a length, with spaces between them. */
  lengthWords: string;
  /** The list whose length an expression is. */
  measured(node: SyntaxNode, code: Code): SyntaxNode | undefined;
  /** The methods that read the item at an index. */
  getters: string[];
  /** Otherwise such a read gives nothing, and look-ahead relies on it. */
  failsPastEnd: boolean;
  /** Whether a declared type or a first value is a map's. */
  isMap(node: SyntaxNode, code: Code): boolean;
  /** The loops over a range of numbers, where counting is not written out. */
  ranges?(loop: SyntaxNode, code: Code): Overrun | undefined;
}

/** A loop whose index leaves a list if the loop's bound is that list's length. */
export interface Overrun {
  index: string;
  bound: SyntaxNode;
  at: Span;
  body: SyntaxNode;
  /** The index stays in range, but the one after it does not. */
  isAhead?: boolean;
  /** Only where the right code is certain. */
  fix?: Fix;
}

/** For `len(items)`. */
export function argumentOfLen(node: SyntaxNode, code: Code): SyntaxNode | undefined {
  const call = code.call(node);
  return call?.name === 'len' ? call.args[0] : undefined;
}

/** For `items.length` and `items.size()`. */
export function objectOfLength(node: SyntaxNode, code: Code): SyntaxNode | undefined {
  const member = code.member(node) ?? (code.is('calls', node) ? code.member(node.first) : undefined);
  const isLength = member?.name.text === 'length' || (member?.name.text === 'size' && code.is('calls', node));
  return isLength ? member?.object : undefined;
}

/** The read of an item from a list that is mentioned here. */
export function itemOf(
  list: SyntaxNode,
  { getters }: Lists,
  code: Code,
): { node: SyntaxNode; key: SyntaxNode } | undefined {
  const method = code.memberOn(list)?.name;
  const call = method && getters.includes(method.text) ? code.callOf(method) : undefined;
  const [key] = call?.args.length === 1 ? call.args : [];
  return call && key ? { node: call.node, key } : code.indexOn(list);
}

/** What 1 is added to or taken from. */
export function besideOne(node: SyntaxNode | undefined, operators: string, code: Code): SyntaxNode | undefined {
  const operation = code.operation(code.unwrap(node));
  return operation && operators.includes(operation.operator) && code.spell(operation.right) === '1'
    ? operation.left
    : undefined;
}

export function isAssigned(node: SyntaxNode, code: Code): boolean {
  const assignment = closest(node, (around) => code.is('assignments', around));
  return node.end <= (assignment?.first?.end ?? 0);
}

/** Maps may well have a key that equals their size. */
export function mayBeMap(list: string, lists: Lists, code: Code): boolean {
  return [...code.leaves(list.slice(list.lastIndexOf('.') + 1))].some((word) => {
    const name = word.parent && code.member(word.parent)?.name === word ? word.parent : word;
    const user = code.userOf(name);
    const index = code.indexOn(name);
    const size = index && (besideOne(index.key, '+', code) ?? index.key);
    if (size)
      return (
        lists.failsPastEnd &&
        lists.measured(size, code) !== undefined &&
        code.assignment(code.userOf(index.node))?.target === index.node
      );
    const value =
      code.unwrap(user?.first) === name && (code.is('options', user) ? user?.last : code.assignment(user)?.value);
    const type = user?.get('type') ?? (code.is('declarations', user) ? user?.parent?.get('type') : undefined);
    return [value, type].some((node) => node && lists.isMap(node, code));
  });
}

/** The first name or bracket of a type or a value, such as `Map` in `Map<String, List<User>>`. */
export function headOf(node: SyntaxNode, code: Code): string {
  if (code.is('calls', node) || code.is('members', node)) return code.call(node)?.name ?? code.spell(node);
  const isOuter = node.first && (node.first.start === node.start || node.field === 'type');
  return node.first && isOuter ? headOf(node.first, code) : isIdentifier(node) ? node.text : node.type;
}
