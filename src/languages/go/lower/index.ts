import type { Assignee, Node, Switch } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';
import { declarations, typeName, zeroOf } from './declarations.js';

const CLAUSE_HEADS = new Set(['value', 'type', 'communication']);

export const lowerGo: build.Lower = build.lowerWith(() => ({ ...EXPRESSIONS, ...STATEMENTS, ...declarations(lower) }));
const lower = lowerGo;

function call(syntax: Syntax): Node {
  const [callee, list] = [syntax.get('function'), syntax.inside('arguments')];
  const builtin = callee?.type === 'identifier' ? callee.text : '';
  if (builtin === 'panic') return build.jump('throw', syntax, lower(list[0]));
  if (builtin === 'make' || builtin === 'new') {
    if (list[0]?.type === 'slice_type' && list[1] && list[1].text !== '0') return build.SIZED_LIST;
    const zero = zeroOf(list[0], syntax);
    if (zero.op !== 'const') return zero;
    const held = build.named('#new', syntax);
    return build.scoped([build.declare(held, zero, syntax), { op: 'unary', operator: '&', value: held }]);
  }
  const args = list.map((item) =>
    item.type === 'variadic_argument' ? { value: lower(item.first), spread: 'list' as const } : { value: lower(item) },
  );
  return { op: 'call', callee: lower(callee), args, ...syntax.lines };
}

/** The elements of a slice or map may leave out their type. */
function literal(body: Syntax, written: Syntax | undefined): Node {
  const type = written?.type === 'pointer_type' ? written.first : written;
  const elementType = type?.get('element') ?? type?.get('value');
  const element = (item: Syntax | undefined): Node => {
    const inner = item?.type === 'literal_element' ? item.first : item;
    return inner?.type === 'literal_value' ? literal(inner, elementType) : lower(inner);
  };
  const isKeyed = body.first?.type === 'keyed_element';
  const name = elementType ? undefined : typeName(type);
  if (!isKeyed && !name && type?.type !== 'map_type') return build.list(body.children.map(element));
  const entries = body.children.map((item) => {
    if (item.type !== 'keyed_element') return { value: element(item) };
    const [key, value] = item.children;
    const isField = !elementType && key?.first?.type === 'identifier';
    return { key: isField ? build.constant(key.text) : element(key), value: element(value) };
  });
  return { op: 'record', entries, type: name, ...body.lines };
}

function valuesOf(list: Syntax | undefined): Node {
  if (list?.type !== 'expression_list') return lower(list);
  return list.children.length === 1 ? lower(list.first) : build.list(list.children.map(lower));
}

function assignment(syntax: Syntax): Node {
  const targets = syntax.inside('left').map(lower);
  let value = valuesOf(syntax.get('right'));
  if (targets.length === 2 && value.op === 'index')
    value = build.list([value, build.binary('in', value.key, value.object)]);
  else if (targets.length === 2 && (value.op === 'cast' || value.op === 'unary'))
    value = build.list([value, build.UNKNOWN]);
  const [only] = targets;
  if (!only) return value;
  const target: Assignee =
    targets.length === 1 ? only : { op: 'pattern', parts: targets.map((part) => ({ target: part })) };
  if (syntax.has(':=')) return build.declare(target, value, syntax);
  if (target.op !== 'pattern') return build.assignWith(syntax.tokens[0] ?? '=', target, value, syntax);
  return build.assign(target, value, syntax);
}

function forStatement(syntax: Syntax): Node {
  const body = lower(syntax.get('body'));
  const head = syntax.children.find((child) => child.field !== 'body');
  if (head?.type === 'range_clause') {
    const [key, value] = head.inside('left').map(lower);
    return build.scoped([{ op: 'each', key, value, over: lower(head.get('right')), body, line: syntax.line }]);
  }
  if (head?.type !== 'for_clause') return { op: 'loop', test: head && lower(head), body };
  const test = head.get('condition');
  const loop: Node = { op: 'loop', test: test && lower(test), update: lower(head.get('update')), body };
  return build.scoped([lower(head.get('initializer')), loop]);
}

function statementsOf(syntax: Syntax): Syntax[] {
  return syntax.children
    .filter((child) => !CLAUSE_HEADS.has(child.field ?? ''))
    .flatMap((child) => (child.type === 'statement_list' ? child.children : [child]));
}

function switchCase(clause: Syntax): Switch['cases'][number] {
  const statements = statementsOf(clause);
  const unknownTests = clause.type === 'default_case' ? [] : [build.UNKNOWN];
  return {
    tests: clause.type === 'expression_case' ? clause.inside('value').map(lower) : unknownTests,
    body: build.scoped([...clause.all('communication'), ...statements].map(lower)),
    fallsThrough: statements.at(-1)?.type === 'fallthrough_statement',
  };
}

function switchStatement(syntax: Syntax): Node {
  const [value, alias] = [syntax.get('value'), syntax.get('alias')];
  const cases = syntax.children.filter((child) => child.type.endsWith('_case')).map(switchCase);
  const setup = [lower(syntax.get('initializer'))];
  if (alias) setup.push(build.declare(build.identifier(alias), lower(value), alias));
  const isByValue = syntax.type === 'expression_switch_statement';
  const subject = isByValue ? (value ? lower(value) : build.constant(true)) : build.UNKNOWN;
  return build.scoped([...setup, { op: 'switch', subject, cases }]);
}

const EXPRESSIONS: build.Lowerings = {
  ...build.sameFor('identifier type_identifier', build.identifier),
  ...build.sameFor('int_literal float_literal', build.numberLiteral),
  ...build.sameFor('interpreted_string_literal rune_literal', ({ text }) =>
    build.constant(build.unescaped(text.slice(1, -1))),
  ),
  raw_string_literal: ({ text }) => build.constant(text.slice(1, -1)),
  true: () => build.constant(true),
  false: () => build.constant(false),
  nil: () => build.constant(null),
  selector_expression: (syntax) => build.member(lower(syntax.get('operand')), syntax.textOf('field'), syntax),
  index_expression: (syntax) => ({
    op: 'index',
    object: lower(syntax.get('operand')),
    key: lower(syntax.get('index')),
    line: syntax.line,
  }),
  slice_expression: (syntax) => {
    const [from, to] = [syntax.get('start'), syntax.get('end')];
    return { op: 'slice', object: lower(syntax.get('operand')), from: from && lower(from), to: to && lower(to) };
  },
  call_expression: call,
  composite_literal: (syntax) => literal(syntax.get('body') ?? syntax, syntax.get('type')),
  ...build.sameFor('type_assertion_expression type_conversion_expression', (syntax) => {
    const [type, value] = [syntax.get('type'), lower(syntax.get('operand'))];
    // The grammar reads a call of a generic function with one argument as a conversion.
    if (type?.type === 'generic_type' && !syntax.type.includes('assertion')) {
      return build.call(build.dotted(typeName(type) ?? '', type), [value], syntax);
    }
    return { op: 'cast', value, type: typeName(type) };
  }),
  binary_expression: (syntax) =>
    build.binary(syntax.tokens[0] ?? '', lower(syntax.get('left')), lower(syntax.get('right'))),
  unary_expression: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: lower(syntax.first) }),
  ...build.sameFor('parenthesized_expression expression_statement type_instantiation_expression', (syntax) =>
    lower(syntax.first),
  ),
};

const STATEMENTS: build.Lowerings = {
  block: (syntax) => build.scoped(statementsOf(syntax).map(lower)),
  ...build.sameFor('short_var_declaration assignment_statement receive_statement', assignment),
  ...build.sameFor('inc_statement dec_statement', (syntax) => build.step(lower(syntax.first), syntax)),
  send_statement: (syntax) =>
    build.call(build.member(lower(syntax.get('channel')), 'push', syntax), [lower(syntax.get('value'))], syntax),
  if_statement: (syntax) => {
    const no = syntax.get('alternative');
    const [test, yes] = [lower(syntax.get('condition')), lower(syntax.get('consequence'))];
    return build.scoped([lower(syntax.get('initializer')), { op: 'if', test, yes, no: no && lower(no) }]);
  },
  for_statement: forStatement,
  ...build.sameFor('expression_switch_statement type_switch_statement select_statement', switchStatement),
  labeled_statement: (syntax) => build.labelled(syntax.textOf('label'), lower(syntax.children[1])),
  defer_statement: (syntax) => {
    const deferred = lower(syntax.first);
    return deferred.op === 'call' ? { op: 'defer', call: deferred } : build.UNKNOWN;
  },
  // A goroutine may run at once, or after all that follows.
  go_statement: (syntax) => {
    const started = lower(syntax.first);
    return started.op === 'call' ? build.sequence([started, { op: 'defer', call: started }]) : started;
  },
  return_statement: (syntax) => {
    if (syntax.first) return build.jump('return', syntax, valuesOf(syntax.first));
    const results = syntax.file.resultNames.map((name) => build.named(name, syntax));
    return build.jump('return', syntax, results.length > 1 ? build.list(results) : results[0]);
  },
  break_statement: (syntax) => build.jump('break', syntax, undefined, syntax.first?.text),
  continue_statement: (syntax) => build.jump('continue', syntax, undefined, syntax.first?.text),
};
