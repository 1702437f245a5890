import type { SyntaxNode } from '../../syntax/tree.js';
import { type Check, type Hit, type Span, spanOf } from './check.js';
import type { Code } from './code.js';
import { isIdentifier, outwards, sibling } from './nodes.js';

export interface Nulls {
  /** The literals that mean no value, with spaces between them. Findings use the first. */
  literals: string;
  /** Whether what is done with this mention fails if it is null. It is the object of a member or an index. */
  fails(mention: SyntaxNode, code: Code): boolean;
  /** The types of node inside which code may not run, or is expected to fail. Choices and functions count too. */
  guards: string[];
  /** The statements that leave their block. */
  jumps: string[];
  /** The names of the calls that only print. */
  prints: RegExp;
  /** Whether code that does not stand between a variable's declaration and its use could give it a value. */
  isShared(variable: SyntaxNode, body: SyntaxNode, code: Code): boolean;
  /** The variables that are null by being declared with no value. */
  implicitlyNull?(code: Code): SyntaxNode[];
}

const LOGGER = /^(?:self\.|this\.)?_?log(?:ger|ging)?\./i;

/** For the languages in which a function may assign the variables around it. */
export function isCaptured(variable: SyntaxNode, body: SyntaxNode, code: Code): boolean {
  const home = code.functionAround(variable);
  return [...code.mentions(variable.text, body)].some((mention) => code.functionAround(mention) !== home);
}

/** The first mention of a name in some code, if it is a dereference that runs right away. */
function firstUse(scope: SyntaxNode, name: string, nulls: Nulls, code: Code): Span | undefined {
  const [mention] = code.mentions(name, scope);
  const member = mention && code.memberOn(mention);
  if (!mention || !(member ?? code.indexOn(mention)) || !nulls.fails(mention, code)) return undefined;
  const isGuarded = [...outwards(mention, scope)].some(
    (around) => code.is('functions', around) || code.is('choices', around) || nulls.guards.includes(around.type),
  );
  return isGuarded ? undefined : spanOf(mention, member?.name);
}

/** Any statement but logging could give the name a value, so the search ends there. */
function useIn(statements: SyntaxNode[], name: string, nulls: Nulls, code: Code): Span | undefined {
  for (const statement of statements) {
    const use = firstUse(statement, name, nulls, code);
    const callee = code.call(code.unwrap(statement))?.name ?? '';
    if (use || !(LOGGER.test(callee) || nulls.prints.test(callee))) return use;
  }
  return undefined;
}

/** What runs first when a condition is false: the `else`, or what follows an `if` that leaves. */
function otherwise(choice: SyntaxNode, nulls: Nulls, code: Code): SyntaxNode[] {
  const { yes, no } = code.choice(choice) ?? {};
  if (no) return code.statementsOf(no.type === 'else_clause' ? no.last : no);
  const leaves = nulls.jumps.includes(code.statementsOf(yes).at(-1)?.type ?? '');
  // A variable that an initialiser declares ends with the statement.
  const next = leaves && !choice.get('initializer') && code.is('blocks', choice.parent) && sibling(choice, 1);
  return next ? [next] : [];
}

/** The use that a test sends a missing value to: on its right side, or in the branch that it picks. */
export function useAfter(
  test: SyntaxNode,
  isMissing: boolean,
  name: string,
  nulls: Nulls,
  code: Code,
): Span | undefined {
  const user = code.userOf(test);
  const [operation, choice] = [code.operation(user), code.choice(user)];
  if (operation?.left === test)
    return operation.operator === (isMissing ? '&&' : '||') ? firstUse(operation.right, name, nulls, code) : undefined;
  if (!user || choice?.condition !== test) return undefined;
  return useIn(isMissing ? code.statementsOf(choice.yes) : otherwise(user, nulls, code), name, nulls, code);
}

export function dereference(at: Span, name: string, nothing: string): Hit {
  return {
    ruleId: 'null-deref',
    severity: 'medium',
    at,
    claim: `\`${name}\` is used exactly where the test before it has found it to be ${nothing}. The test is probably inverted.`,
    invariant: `\`${name}\` has a value wherever its members are used.`,
    violatingCondition: `\`${name}\` is ${nothing}.`,
  };
}

/** A variable or a chain of fields, which has the same value when it is read again. */
export function plainNameOf(node: SyntaxNode | undefined, code: Code): string | undefined {
  const name = code.spell(node);
  return /^[A-Za-z_$][\w$.]*$/.test(name) ? name : undefined;
}

/** `user == null && user.name`, and its kind. */
function contradiction(literal: SyntaxNode, nulls: Nulls, code: Code): Hit[] {
  const test = code.userOf(literal);
  const { left, operator, right } = code.operation(test) ?? {};
  const name = (operator === '==' || operator === '!=') && plainNameOf(left === literal ? right : left, code);
  const use = test && name && useAfter(test, operator === '==', name, nulls, code);
  return use ? [dereference(use, name, wordFor(nulls))] : [];
}

function wordFor({ literals }: Nulls): string {
  return literals.split(' ', 1)[0] as string;
}

/** The variable of a statement that ends by declaring it with this value. */
function declaredWith(literal: SyntaxNode, code: Code): SyntaxNode[] {
  const { node, target } = code.assignment(code.userOf(literal)) ?? {};
  if (!node || !target || !code.is('declarations', node) || !isIdentifier(target)) return [];
  return [...outwards(node, code.statementAround(node))].slice(0, -1).every((each) => each === each.parent?.last)
    ? [target]
    : [];
}

/** `user = None`, then statements that do not mention it, then `user.name`. */
function useWhileUnset(variable: SyntaxNode, nulls: Nulls, code: Code): Hit[] {
  const name = variable.text;
  const body = code.functionAround(variable)?.get('body');
  const statement = body && code.statementAround(variable);
  if (!body || !statement) return [];
  let next = sibling(statement, 1);
  while (next && code.mentions(name, next).next().done) next = sibling(next, 1);
  const use = next && firstUse(next, name, nulls, code);
  if (!use || nulls.isShared(variable, body, code)) return [];
  const claim = `\`${name}\` is still ${wordFor(nulls)} here: nothing has given it a value since it was declared.`;
  return [{ ...dereference(use, name, wordFor(nulls)), claim }];
}

export function nullDeref(nulls: Nulls): Check {
  return (code) => {
    const literals = [...code.leaves(nulls.literals)].filter((leaf) => !code.is('strings', leaf.parent));
    const unset = nulls.implicitlyNull?.(code) ?? literals.flatMap((literal) => declaredWith(literal, code));
    return [
      ...literals.flatMap((literal) => contradiction(literal, nulls, code)),
      ...unset.flatMap((variable) => useWhileUnset(variable, nulls, code)),
    ];
  };
}
