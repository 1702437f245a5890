import type { SyntaxNode } from '../../syntax/tree.js';
import type { Call, Code } from './code.js';
import { isIdentifier, nodesIn, wordsIn } from './nodes.js';

/** An expression, with what the variables in it were given, some steps back. */
export function originsOf(node: SyntaxNode, scope: SyntaxNode, code: Code, steps = 3): SyntaxNode[] {
  if (steps === 0) return [node];
  const names = new Set(
    nodesIn(node).flatMap((each) => (isIdentifier(each) && code.member(each.parent)?.name !== each ? [each.text] : [])),
  );
  const values = nodesIn(scope).flatMap((each) => {
    if (each.end > node.start) return [];
    if (each.parent?.field === 'parameters') return wordsIn(each).some((word) => names.has(word)) ? [each] : [];
    const assignment = code.assignment(each);
    return assignment && wordsIn(assignment.target).some((word) => names.has(word)) ? [assignment.value] : [];
  });
  return [node, ...values.slice(-2).flatMap((value) => originsOf(value, scope, code, steps - 1))];
}

/** The calls of functions by their last name. */
export function callsOf(words: string, code: Code): Call[] {
  return [...code.leaves(words)].flatMap((word) => code.callOf(word) ?? []);
}

/** The value of a variable that its function, or else its file, sets once. Any other expression is its own value. */
export function valueGiven(node: SyntaxNode | undefined, code: Code): SyntaxNode | undefined {
  const inner = code.unwrap(node);
  if (!inner || !isIdentifier(inner)) return inner;
  for (const scope of [code.functionAround(inner), code.root]) {
    const values = [...(scope ? code.mentions(inner.text, scope) : [])].flatMap((mention) => {
      const assignment = code.assignment(code.userOf(mention));
      const isVisible = scope !== code.root || !code.functionAround(mention);
      return assignment?.target === mention && isVisible ? [assignment.value] : [];
    });
    if (values.length > 0) return values.length === 1 ? values[0] : inner;
  }
  return inner;
}

/** The value under one of some keys, among keyword arguments or the entries of a literal. */
export function optionIn(entries: SyntaxNode[], keys: string, code: Code): SyntaxNode | undefined {
  const isWanted = (entry: SyntaxNode): boolean =>
    keys.split(' ').includes(code.spell(entry.first).replaceAll('"', ''));
  return code.unwrap(entries.find((entry) => entry.children.length > 1 && isWanted(entry))?.last);
}
