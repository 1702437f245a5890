import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../core/location.js';
import type { Grammar } from '../../languages/language.js';
import { withTree } from '../../syntax/parser.js';

interface Insertion {
  at: number;
  text: string;
}

const STATEMENT_LISTS = new Set([
  ...['module', 'program', 'block', 'statement_block', 'statement_list', 'constructor_body'],
  ...['switch_case', 'switch_default', 'switch_block_statement_group'],
]);
const STATEMENT = /_statement$|^(lexical|variable|local_variable|short_var|var|const)_declaration$/;
/** Nothing may stand before these, or they do not run where they stand. */
const UNPROBED = /^(import|future_import|global|nonlocal|empty)_statement$/;
const FUNCTION =
  /^(function_(definition|declaration|expression)|generator_function(_declaration)?|arrow_function|method_(definition|declaration)|(compact_)?constructor_declaration|func_literal|lambda(_expression)?)$/;
/** Python allows nothing before a compound statement on its line, so the probe goes into the expression that runs first. */
const PYTHON_FIRST_EXPRESSION: Record<string, (statement: Node) => Node | null | undefined> = {
  if_statement: (statement) => statement.childForFieldName('condition'),
  while_statement: (statement) => statement.childForFieldName('condition'),
  for_statement: (statement) => statement.childForFieldName('right'),
  match_statement: (statement) => statement.childForFieldName('subject'),
  with_statement: (statement) => {
    const value = statement.descendantsOfType('with_item')[0]?.childForFieldName('value');
    return value?.type === 'as_pattern' ? value.firstNamedChild : value;
  },
};

const childrenOf = (node: Node): Node[] => node.namedChildren.filter((child) => child !== null);

function isStatement(node: Node): boolean {
  const isDocstring = node.type === 'expression_statement' && /string/.test(node.firstNamedChild?.type ?? '');
  return (
    STATEMENT_LISTS.has(node.parent?.type ?? '') &&
    STATEMENT.test(node.type) &&
    !UNPROBED.test(node.type) &&
    !isDocstring
  );
}

function wrap(expression: Node, open: string, close: string): Insertion[] {
  return [
    { at: expression.startIndex, text: open },
    { at: expression.endIndex, text: close },
  ];
}

function beforeStatement(statement: Node, language: string, probe: string): Insertion[] {
  if (language !== 'python') return [{ at: statement.startIndex, text: `${probe}; ` }];
  if (statement.type === 'try_statement') return atEntry(statement, language, probe);
  const first = PYTHON_FIRST_EXPRESSION[statement.type]?.(statement);
  return first ? wrap(first, `(${probe} or (`, '))') : [{ at: statement.startIndex, text: `${probe}; ` }];
}

function atEntry(owner: Node, language: string, probe: string): Insertion[] {
  const body = owner.childForFieldName('body');
  if (!body) return [];
  if (!STATEMENT_LISTS.has(body.type)) {
    if (language === 'java') return [];
    return language === 'python' ? wrap(body, `(${probe} or (`, '))') : wrap(body, `(${probe}, `, ')');
  }
  const first = childrenOf(body)
    .flatMap((child) => (child.type === 'statement_list' ? childrenOf(child) : child))
    .find(isStatement);
  return first ? beforeStatement(first, language, probe) : [];
}

function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

function insertionsFor(root: Node, range: LineRange, language: string, probe: string): Insertion[] {
  const touching: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.startPosition.row >= range.endLine || node.endPosition.row + 1 < range.startLine) continue;
    if (isStatement(node) || FUNCTION.test(node.type)) touching.push(node);
    for (const child of childrenOf(node)) pending.push(child);
  }
  const isFunction = (node: Node): boolean => FUNCTION.test(node.type);
  const isInFunction = (node: Node): boolean => ancestorsOf(node).some(isFunction);
  const within = touching.filter((node) => node.startPosition.row + 1 >= range.startLine);
  const around = touching.filter((node) => !within.includes(node)).reverse();
  // Loading a file runs its top level, which says nothing about a fault inside one of its functions.
  const choices = [
    within.filter((node) => isFunction(node) || isInFunction(node)),
    within,
    ...around.map((node) => [node]),
  ];
  for (const nodes of choices) {
    const insertions = nodes.flatMap((node) => (isFunction(node) ? atEntry : beforeStatement)(node, language, probe));
    if (insertions.length > 0) return insertions;
  }
  return [];
}

/**
 * The source with `probe` where the given lines run: before their statements, or else at the entry of what holds them.
 * No line moves. Undefined when nothing there is executed, as with a Java field or a Go constant.
 */
export async function withProbes(
  source: string,
  range: LineRange,
  grammar: Grammar,
  probe: string,
): Promise<string | undefined> {
  const found = (await withTree(grammar, source, (root) => insertionsFor(root, range, grammar.name, probe))) ?? [];
  if (found.length === 0) return undefined;
  let [probed, from] = ['', 0];
  for (const { at, text } of found.sort((a, b) => a.at - b.at)) {
    probed += source.slice(from, at) + text;
    from = at;
  }
  return probed + source.slice(from);
}
