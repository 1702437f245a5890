import type { Node } from 'web-tree-sitter';
import { escapeRegExp } from '../../core/regexp.js';
import type { Check, Hit, SourceFile, Span } from './check.js';
import {
  childrenOf,
  closest,
  field,
  hitsAt,
  isBlock,
  isBrackets,
  isFunction,
  outwards,
  sitesOf,
  spanOfNode,
  statementsOf,
  unwrap,
} from './nodes.js';

interface Dialect {
  nothing: string;
  /** Find a comparison with nothing. Groups: the name, and `not` when it asks whether the value is present. */
  tests: RegExp[];
  /** Finds the end of a statement that declares a local variable, `name`, with no value. */
  unset: RegExp;
  /** What follows a name to dereference it. */
  use: string;
}

// Each pattern begins at its operator and looks back for the name, and ahead for a use of it, to spare the tree.
function testsFor(operator: string, nothing: string): RegExp[] {
  const name = String.raw`(?<![\w$.?])(?<name>[\w$.]{1,80})`;
  const plain = operator.replace('?<not>', '?:');
  return [
    String.raw`${operator} ?${nothing}\b(?<=${name} ?${plain} ?${nothing})`,
    String.raw`${operator}(?<=\b${nothing} ?${plain}) ?${name}`,
  ].map((test) => new RegExp(String.raw`${test}(?=[^]{0,600}?\k<name>[.[])`, 'g'));
}

/** The next mention of the name, on a later line, must look like a use. */
function unsetBy(declaration: string): RegExp {
  return new RegExp(String.raw`${declaration}(?=\n(?:(?!\b\k<name>\b)[^]){0,600}\b\k<name>[.[])`, 'g');
}

const EQUALITY = '(?:(?<not>!)|=)=';
const PYTHON: Dialect = {
  nothing: 'None',
  tests: [...testsFor('is(?<not> not)?', 'None'), ...testsFor(EQUALITY, 'None')],
  unset: unsetBy(String.raw`= None(?<=\n[ \t]{1,80}(?<name>\w{1,80}) = None)`),
  use: String.raw`\.(?!__)\w+|\[`,
};
const JAVASCRIPT: Dialect = {
  nothing: 'null',
  tests: testsFor(`${EQUALITY}=?`, '(?:null|undefined)'),
  unset: unsetBy(String.raw`\b(?:let|const|var) (?<name>\w{1,80})(?:: [\w<>[\] |]{1,80})? = (?:null|undefined);?`),
  use: String.raw`\.[\w$]+|\[`,
};
const JAVA: Dialect = {
  nothing: 'null',
  tests: testsFor(EQUALITY, 'null'),
  unset: unsetBy(String.raw`= null;(?<=[\w>\]] (?<name>\w{1,80}) = null;)`),
  use: String.raw`\.[a-z]\w*|\[`,
};
const GO: Dialect = {
  nothing: 'nil',
  tests: testsFor(EQUALITY, 'nil'),
  unset: unsetBy(String.raw`\bvar (?<name>\w{1,80}) (?:\*|map\[)[\w.[\]*{}]{1,80}`),
  // Go allows a method call on a nil pointer and a read from a nil map. A nil `error` has no methods.
  use: String.raw`\.\w+\b(?!\()|\.Error\(\)|\[[^\]\n]{1,80}\](?: \+?= |\+\+)`,
};

const LEAVES = /^(?:return|raise|throw|continue|break)_statement$/;
const LOGGING = /^(?:print|console\.|(?:self\.|this\.)?_?log(?:ger|ging)?\.|System\.(?:out|err)\.|fmt\.Print)/i;
const OPERATION = /^(?:binary_expression|comparison_operator|boolean_operator)$/;

function mentionOf(name: string, followedBy = ''): RegExp {
  return new RegExp(String.raw`(?<![\w$.])${escapeRegExp(name)}(?![\w$])(${followedBy})?`, 'g');
}

/** The first mention of a name in some code, if it is a dereference that runs right away. */
function firstUse(code: Node, name: string, { use }: Dialect, file: SourceFile): Span | undefined {
  for (const { match, node } of sitesOf({ ...file, text: code.text }, mentionOf(name, use), code.startIndex)) {
    const between = [...outwards(node)].filter(
      ({ startIndex, endIndex }) => startIndex >= code.startIndex && endIndex <= code.endIndex,
    );
    const isDeferred = between.some(
      (around) =>
        isFunction(around) ||
        /^(?:try_|if_|conditional_|ternary_|type_query|for_|while_)|comprehension$/.test(around.type),
    );
    const isSize = /Sizeof\($/.test(code.text.slice(0, match.index));
    const startIndex = code.startIndex + match.index;
    return match[1] && !isDeferred && !isSize ? { startIndex, endIndex: startIndex + match[0].length } : undefined;
  }
  return undefined;
}

/** Any statement but logging could give the name a value, so the search ends there. */
function useIn(statements: Node[], name: string, dialect: Dialect, file: SourceFile): Span | undefined {
  for (const statement of statements) {
    const use = firstUse(statement, name, dialect, file);
    if (use || !LOGGING.test(statement.text)) return use;
  }
  return undefined;
}

/** What runs first when a condition is false: the `else`, or what follows an `if` that leaves. */
function otherwise(choice: Node): Node[] {
  const branch = field(choice, 'alternative');
  if (branch?.type === 'elif_clause') return [];
  if (branch) return statementsOf(branch.type === 'else_clause' ? (branch.lastNamedChild ?? undefined) : branch);
  const leaves = LEAVES.test(statementsOf(field(choice, 'consequence')).at(-1)?.type ?? '');
  // Go's `if v := f(); v != nil` declares a variable that ends with the statement.
  if (!leaves || choice.type !== 'if_statement' || field(choice, 'initializer') || !isBlock(choice.parent)) return [];
  let next = choice.nextNamedSibling;
  while (next?.isExtra) next = next.nextNamedSibling;
  return next ? [next] : [];
}

/** The use that a test sends a missing value to: on its right side, or in the branch that it picks. */
function useAfter(test: Node, isMissing: boolean, name: string, dialect: Dialect, file: SourceFile): Span | undefined {
  const user = closest(test.parent ?? test, (around) => !isBrackets(around));
  if (user && OPERATION.test(user.type) && unwrap(field(user, 'left'))?.id === test.id) {
    const right = field(user, 'right');
    const goesOn = (isMissing ? /^(?:&&|and)$/ : /^(?:\|\||or)$/).test(field(user, 'operator')?.text ?? '');
    return right && goesOn ? firstUse(right, name, dialect, file) : undefined;
  }
  if (user?.type === 'conditional_expression') {
    // Python's `a if test else b` has no field names.
    const [whenTrue, condition, whenFalse] = childrenOf(user);
    const picked = unwrap(condition)?.id === test.id && (isMissing ? whenTrue : whenFalse);
    return picked ? firstUse(picked, name, dialect, file) : undefined;
  }
  if (!user || unwrap(field(user, 'condition'))?.id !== test.id) return undefined;
  return useIn(isMissing ? statementsOf(field(user, 'consequence')) : otherwise(user), name, dialect, file);
}

function dereference(at: Span, name: string, nothing: string): Hit {
  return {
    ruleId: 'null-deref',
    severity: 'medium',
    at,
    claim: `\`${name}\` is used exactly where the test before it has found it to be ${nothing}. The test is probably inverted.`,
    invariant: `\`${name}\` has a value wherever its members are used.`,
    violatingCondition: `\`${name}\` is ${nothing}.`,
  };
}

function findContradictions(file: SourceFile, test: RegExp, dialect: Dialect): Hit[] {
  return hitsAt(file, test, ({ match, node }) => {
    const { name = '', not } = match.groups ?? {};
    const isTest =
      OPERATION.test(node.type) &&
      childrenOf(node).length === 2 &&
      childrenOf(node).every(({ text }) => text === name || /^(?:None|null|undefined|nil)$/.test(text)) &&
      node.endIndex === match.index + match[0].length;
    const use = isTest && useAfter(node, !not, name, dialect, file);
    return use ? [dereference(use, name, dialect.nothing)] : [];
  });
}

/** `!user && user.name` and `if (!user) user.name`. A falsy string or number has members, but hardly these. */
function findNegations(file: SourceFile): Hit[] {
  const negation = /!(?<name>[\w$.]{1,80})(?= ?&& ?!?\k<name>\.|\)[^}]{0,300}?\k<name>\.)/g;
  const dialect = { ...JAVASCRIPT, use: String.raw`\.(?!length|to[A-Z]|valueOf|constructor)[\w$]+` };
  return hitsAt(file, negation, ({ match, node }) => {
    const name = match.groups?.name ?? '';
    const use = node.text === match[0] && useAfter(node, true, name, dialect, file);
    return use ? [dereference(use, name, 'missing')] : [];
  });
}

function findEarlyDefers(file: SourceFile): Hit[] {
  const early =
    /defer (\w+)\.Body\.Close\(\)(?<=\b\1, (err\w*) :?= [^\n]{1,300}\n\s{0,80}defer \1\.Body\.Close\(\))(?=\s{1,80}if \2 != nil)/g;
  return hitsAt(file, early, ({ match, node }) => [
    {
      ...dereference(spanOfNode(node), match[1] ?? '', 'nil'),
      claim: `\`${match[1]}.Body\` is used before the error is checked, and the response is nil when the request fails. Move the \`defer\` below the check.`,
    },
  ]);
}

/** Whether another function could give the variable a value at any call. */
function isShared(name: string, body: string): boolean {
  if (/\b(?:global|nonlocal|goto)\b/.test(body)) return true;
  // Beside a closure, only a variable that is named twice and no more is sure to be left alone.
  return /=>|\bfunc(?:tion)?\b/.test(body) && [...body.matchAll(mentionOf(name))].length > 2;
}

/** `user = None`, then statements that do not mention it, then `user.name`. */
function findUnset(file: SourceFile, dialect: Dialect): Hit[] {
  return hitsAt(file, dialect.unset, ({ match, node }) => {
    const name = match.groups?.name ?? '';
    const statement = closest(node, ({ parent }) => isBlock(parent));
    const body = field(closest(node, isFunction), 'body');
    if (statement?.endIndex !== match.index + match[0].length || !body || isShared(name, body.text)) return [];
    let next = statement.nextNamedSibling;
    while (next && !mentionOf(name).test(next.text)) next = next.nextNamedSibling;
    const use = next && firstUse(next, name, dialect, file);
    if (!use) return [];
    const claim = `\`${name}\` is still ${dialect.nothing} here: nothing has given it a value since it was declared.`;
    return [{ ...dereference(use, name, dialect.nothing), claim }];
  });
}

function finderOf(dialect: Dialect, more?: (file: SourceFile) => Hit[]): (file: SourceFile) => Hit[] {
  return (file) => [
    ...dialect.tests.flatMap((test) => findContradictions(file, test, dialect)),
    ...findUnset(file, dialect),
    ...(more?.(file) ?? []),
  ];
}

export const nullDeref: Check = {
  python: finderOf(PYTHON),
  javascript: finderOf(JAVASCRIPT, findNegations),
  java: finderOf(JAVA),
  go: finderOf(GO, findEarlyDefers),
};
