import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Fix } from '../check.js';
import { replacing, spanOf } from '../check.js';
import type { Code } from '../code.js';
import { isIdentifier } from '../nodes.js';
import type { Lists, Overrun } from './lists.js';

/** The value that a variable was last given before a point of its function, and how often it has been changed. */
export function lastValueOf(name: string, before: SyntaxNode, code: Code): { value?: SyntaxNode; changes: number } {
  const changes: SyntaxNode[] = [];
  for (const mention of code.mentions(
    name,
    code.functionAround(before) ?? code.statementAround(before)?.parent ?? code.root,
  )) {
    if (mention.start >= before.start) break;
    const user = code.userOf(mention);
    if (user && (code.assignment(user)?.target === mention || user.has('++') || user.has('--'))) changes.push(user);
  }
  const last = code.assignment(changes.at(-1));
  return { value: last?.replaces ? last.value : undefined, changes: changes.length };
}

function stepOf(update: SyntaxNode | undefined, index: string, code: Code): number | undefined {
  if (!update || code.spell(update.first) !== index) return undefined;
  if (update.has('++') || (update.has('+=') && code.spell(update.last) === '1')) return 1;
  return update.has('--') ? -1 : undefined;
}

function lessThan(test: SyntaxNode): Fix {
  const [left, right] = test.children as [SyntaxNode, SyntaxNode];
  const between = test.file.text.slice(left.end, right.start);
  return {
    at: spanOf(test),
    replacement: left.text + (between.trim() === '<=' ? between.replace('=', '') : ' < ') + right.text,
  };
}

/** A `for` or `while` loop that counts an index to or from a bound. */
export function countingLoop(loop: SyntaxNode, { failsPastEnd }: Lists, code: Code): Overrun | undefined {
  const header = loop.first?.get('condition') && !code.is('choices', loop.first) ? loop.first : loop;
  const [test, body] = [code.unwrap(header.get('condition') ?? loop.first), loop.get('body')];
  const { left, operator, right } = code.operation(test) ?? {};
  if (!test || !body || !left || !right || !isIdentifier(left)) return undefined;
  const index = left.text;
  const update = header.get('update') ?? header.get('increment');
  const step = stepOf(update, index, code);
  if (operator === '<' && step === 1 && failsPastEnd)
    return { index, bound: right, at: spanOf(test), body, isAhead: true };
  if (operator === '<=' && (step === 1 || !update)) {
    // A loop from 1 to the length may be right in its bounds and wrong in its index.
    const isCertain = code.spell(lastValueOf(index, test, code).value) !== '1';
    return { index, bound: right, at: spanOf(test), body, fix: isCertain ? lessThan(test) : undefined };
  }
  if (step !== -1 || !update || !operator?.startsWith('>') || code.spell(right) !== '0') return undefined;
  const bound = lastValueOf(index, test, code).value;
  if (!bound || bound.start < loop.start) return undefined;
  const at = spanOf(loop, update);
  return { index, bound, at, body, fix: operator === '>=' ? replacing(at, bound, `${bound.text} - 1`) : undefined };
}
