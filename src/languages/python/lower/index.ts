import {
  type Argument,
  type Assignee,
  type Field,
  type FunctionDefinition,
  type Node,
  NUMBER,
  type Parameter,
  spelling,
  type TypeName,
} from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';
import { lowerImport, lowerImportFrom } from './imports.js';
import { lowerMatch } from './match.js';

const OPERATORS: Record<string, string> = { and: '&&', or: '||', is: '==', 'is not': '!=', '<>': '!=' };
const SEQUENCES = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list', 'expression_list']);
const ROLES: Record<string, FunctionDefinition['role']> = {
  staticmethod: 'static',
  classmethod: 'class-method',
  property: 'getter',
  cached_property: 'getter',
  setter: 'setter',
  deleter: 'deleter',
};

export const lowerPython: build.Lower = build.lowerWith(() => ({ ...EXPRESSIONS, ...STATEMENTS }));
const lower = lowerPython;

function typeName(syntax: Syntax | undefined): TypeName | undefined {
  const name = syntax?.text.match(/^["']?(?:(?:\w+\.)?(?:Optional|Annotated|Final)\[)*([\w.]+)/)?.[1];
  if (/^(\w+\.)?(list|set|List|Set|Sequence)\[(int|float|UUID)\]$/.test(syntax?.text ?? '')) return NUMBER;
  return name && /^(int|float|bool|(uuid\.)?UUID)$/.test(name) ? NUMBER : name;
}

/** The calls in a type, such as `constr(pattern=…)` or the `Field(…)` in `Annotated[str, Field(…)]`. */
function callsIn(type: Syntax | undefined): Node[] {
  return type?.type === 'call' ? [lower(type)] : (type?.children.flatMap(callsIn) ?? []);
}

function target(syntax: Syntax | undefined): Assignee {
  if (syntax?.type === 'as_pattern_target') return syntax.first ? target(syntax.first) : build.identifier(syntax);
  if (!syntax || !SEQUENCES.has(syntax.type)) return lower(syntax);
  const parts = syntax.children.map((part) =>
    part.type.startsWith('list_splat') ? { target: target(part.first), isRest: true } : { target: target(part) },
  );
  return { op: 'pattern', parts };
}

function bind(to: Assignee, value: Node, at: Syntax, type?: TypeName): Node {
  const isLocal = to.op === 'pattern' || (to.op === 'name' && !at.file.outerNames.has(to.name));
  return isLocal ? build.declare(to, value, at, type) : { ...build.assign(to, value, at), type };
}

function argument(syntax: Syntax): Argument {
  if (syntax.type === 'keyword_argument') return { keyword: syntax.textOf('name'), value: lower(syntax.get('value')) };
  if (syntax.type === 'list_splat') return { spread: 'list', value: lower(syntax.first) };
  if (syntax.type === 'dictionary_splat') return { spread: 'map', value: lower(syntax.first) };
  return { value: lower(syntax) };
}

function string(syntax: Syntax): Node {
  const isRaw = /r/i.test(syntax.first?.text ?? '');
  const parts = syntax.children.flatMap((part) => {
    if (part.type === 'interpolation') return [lower(part.first)];
    return part.type === 'string_content' ? [build.constant(isRaw ? part.text : build.unescaped(part.text))] : [];
  });
  if (parts.length === 0) return build.constant('');
  return parts.length === 1 && parts[0]?.op === 'const' ? parts[0] : { op: 'text', parts };
}

function comparison(syntax: Syntax): Node {
  const operands = syntax.children.slice(0, 16).map(lower);
  const operators = syntax.tokens.join(' ').match(/not in|is not|\S+/g) ?? [];
  const links = operands.slice(1).map((right, index) => {
    const [left, operator] = [operands[index] as Node, operators[index] ?? ''];
    if (operator === 'not in') return build.not(build.binary('in', left, right));
    return build.binary(OPERATORS[operator] ?? operator, left, right);
  });
  return links.length > 0 ? links.reduce((all, link) => build.binary('&&', all, link)) : build.UNKNOWN;
}

function subscript(syntax: Syntax): Node {
  const [object, key] = [lower(syntax.get('value')), syntax.get('subscript')];
  if (key?.type !== 'slice') return { op: 'index', object, key: lower(key), line: syntax.line };
  const colon = key.start + key.text.indexOf(':');
  const [from, to] = [key.children.find((end) => end.start < colon), key.children.find((end) => end.start > colon)];
  if (key.tokens.length > 1) return { op: 'slice', object, from: build.UNKNOWN };
  return { op: 'slice', object, from: from && lower(from), to: to && lower(to) };
}

function comprehension(syntax: Syntax): Node {
  const [result, element] = [build.named('#result', syntax), syntax.get('body')];
  const isMap = element?.type === 'pair';
  let body: Node = isMap
    ? build.assign(
        { op: 'index', object: result, key: lower(element.get('key')), line: syntax.line },
        lower(element.get('value')),
        syntax,
      )
    : build.call(build.member(result, 'append', syntax), [lower(element)], syntax);
  for (const clause of syntax.children.slice(1, 16).reverse()) {
    body =
      clause.type === 'if_clause'
        ? { op: 'if', test: lower(clause.first), yes: body }
        : { op: 'each', value: target(clause.get('left')), over: lower(clause.get('right')), body, line: clause.line };
  }
  const empty: Node = isMap ? { op: 'record', entries: [], ...syntax.lines } : build.list([]);
  return build.scoped([build.declare(result, empty, syntax), body, result]);
}

function parameter(syntax: Syntax): Parameter[] {
  if (syntax.type.endsWith('separator')) return [];
  const inner = syntax.type === 'typed_parameter' ? (syntax.first ?? syntax) : (syntax.get('name') ?? syntax);
  const name = inner.text.replace(/^\*+/, '');
  const [type, value] = [syntax.get('type'), syntax.get('value')];
  const fallback = value && lower(value);
  const injector = type?.text.match(/\b(Depends|Security)\(/)?.[1];
  const annotations = injector ? [build.named(injector, syntax)] : callsIn(type);
  const rest = inner.text.startsWith('**') ? 'map' : inner.text.startsWith('*') ? 'list' : undefined;
  return [{ name, target: build.named(name, syntax), type: typeName(type), fallback, rest, annotations }];
}

function defineFunction(syntax: Syntax, decorators: Node[], isMethod: boolean): FunctionDefinition {
  const name = syntax.textOf('name');
  const parameters = syntax.inside('parameters').flatMap(parameter);
  const roles = decorators.map((decorator) => ROLES[spelling(decorator).split('.').at(-1) ?? '']);
  const role = name === '__init__' ? 'constructor' : roles.find((found) => typeof found === 'string');
  const self = isMethod && role !== 'static' && !parameters[0]?.rest ? parameters.shift()?.name : undefined;
  const isPublic = name !== '' && !/^_(?!_.*__$)/.test(name) && syntax.file.within === 'module';
  const returns = typeName(syntax.get('return_type'));
  return build.defineFunction(syntax, { name, parameters, decorators, self, role, isPublic, returns }, () => {
    const body = lower(syntax.get('body'));
    return syntax.type === 'lambda' ? build.jump('return', syntax, body) : body;
  });
}

function undecorated(syntax: Syntax): [Syntax, Node[]] {
  return [syntax.get('definition') ?? syntax, syntax.ofType('decorator').map((decorator) => lower(decorator.first))];
}

function defineClass(syntax: Syntax, decorators: Node[]): Node {
  const fields: Field[] = [];
  const methods: FunctionDefinition[] = [];
  for (const statement of syntax.inside('body')) {
    const [item, itemDecorators] = undecorated(statement);
    const assignment = item.type === 'assignment' ? item : item.ofType('assignment')[0];
    if (item.type === 'function_definition') methods.push(defineFunction(item, itemDecorators, true));
    else if (item.type === 'class_definition') {
      const value = defineClass(item, itemDecorators);
      fields.push({ name: item.textOf('name'), value, isStatic: true, line: item.line });
    } else if (assignment) {
      const [type, value] = [typeName(assignment.get('type')), assignment.get('right')];
      fields.push({
        name: assignment.textOf('left'),
        type,
        value: value && lower(value),
        isStatic: true,
        annotations: callsIn(assignment.get('type')),
        line: item.line,
      });
    }
  }
  const bases = syntax.inside('superclasses').filter((base) => base.type !== 'keyword_argument');
  const definition = { name: syntax.textOf('name'), bases: bases.map(lower), fields, methods, decorators };
  return { op: 'class', definition };
}

function definition(syntax: Syntax): Node {
  const [item, decorators] = undecorated(syntax);
  const value: Node =
    item.type === 'class_definition'
      ? defineClass(item, decorators)
      : { op: 'function', definition: defineFunction(item, decorators, false) };
  return bind(build.named(item.textOf('name'), item), value, item);
}

function ifStatement(syntax: Syntax): Node {
  let no: Node | undefined;
  for (const clause of [syntax, ...syntax.all('alternative')].reverse()) {
    no =
      clause.type === 'else_clause'
        ? lower(clause.get('body'))
        : { op: 'if', test: lower(clause.get('condition')), yes: lower(clause.get('consequence')), no };
  }
  return no as Node;
}

function tryStatement(syntax: Syntax): Node {
  const clause = (type: string): Node | undefined =>
    syntax.ofType(type).map((found) => lower(found.children.at(-1)))[0];
  const catches = syntax.children
    .filter((child) => child.type.startsWith('except'))
    .map((handler) => {
      const alias = handler.get('alias') ?? handler.first?.get('alias');
      return { target: alias && target(alias), body: lower(handler.children.at(-1)) };
    });
  const body = lower(syntax.get('body'));
  return { op: 'try', body, catches, otherwise: clause('else_clause'), cleanup: clause('finally_clause') };
}

function withItem(syntax: Syntax): Node {
  const item = syntax.get('value');
  if (item?.type !== 'as_pattern') return lower(item);
  return bind(target(item.get('alias')), { op: 'unary', operator: 'enter', value: lower(item.first) }, syntax);
}

function otherwise(loop: Syntax): Node | undefined {
  const clause = loop.get('alternative');
  return clause && lower(clause.get('body'));
}

const EXPRESSIONS: build.Lowerings = {
  identifier: build.identifier,
  string,
  concatenated_string: (syntax) => ({ op: 'text', parts: syntax.children.map(lower) }),
  ...build.sameFor('integer float', build.numberLiteral),
  true: () => build.constant(true),
  false: () => build.constant(false),
  none: () => build.constant(null),
  attribute: (syntax) => build.member(lower(syntax.get('object')), syntax.textOf('attribute'), syntax),
  subscript,
  call: (syntax) => {
    const list = syntax.get('arguments');
    const args = list?.type === 'argument_list' ? list.children.map(argument) : [{ value: lower(list) }];
    return { op: 'call', callee: lower(syntax.get('function')), args, ...syntax.lines };
  },
  ...build.sameFor('binary_operator boolean_operator', (syntax) => {
    const operator = syntax.tokens[0] ?? '';
    return build.binary(OPERATORS[operator] ?? operator, lower(syntax.get('left')), lower(syntax.get('right')));
  }),
  comparison_operator: comparison,
  not_operator: (syntax) => build.not(lower(syntax.first)),
  unary_operator: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: lower(syntax.first) }),
  conditional_expression: ({ children: [yes, test, no] }) => ({
    op: 'if',
    test: lower(test),
    yes: lower(yes),
    no: lower(no),
  }),
  ...build.sameFor('parenthesized_expression await', (syntax) => lower(syntax.first)),
  ...build.sameFor('list tuple expression_list set', (syntax) => ({
    op: 'list',
    items: syntax.children.map(argument),
    isSet: syntax.type === 'set',
  })),
  dictionary: (syntax) => ({
    op: 'record',
    entries: syntax.children.map((entry) =>
      entry.type === 'pair'
        ? { key: lower(entry.get('key')), value: lower(entry.get('value')) }
        : { value: lower(entry.first) },
    ),
    ...syntax.lines,
  }),
  ...build.sameFor('list_comprehension set_comprehension dictionary_comprehension generator_expression', comprehension),
  lambda: (syntax) => ({ op: 'function', definition: defineFunction(syntax, [], false) }),
  named_expression: (syntax) => bind(lower(syntax.get('name')), lower(syntax.get('value')), syntax),
  yield: (syntax) => build.yielded(lower(syntax.first), syntax, syntax.has('from')),
  assignment: (syntax) =>
    bind(target(syntax.get('left')), lower(syntax.get('right')), syntax, typeName(syntax.get('type'))),
  augmented_assignment: (syntax) => {
    const left = lower(syntax.get('left'));
    return bind(left, build.binary((syntax.tokens[0] ?? '').slice(0, -1), left, lower(syntax.get('right'))), syntax);
  },
};

const STATEMENTS: build.Lowerings = {
  ...build.sameFor('block with_statement with_clause', (syntax) => build.sequence(syntax.children.map(lower))),
  expression_statement: (syntax) =>
    syntax.children.length === 1 ? lower(syntax.first) : build.list(syntax.children.map(lower)),
  ...build.sameFor('function_definition class_definition decorated_definition', definition),
  import_statement: lowerImport,
  import_from_statement: lowerImportFrom,
  if_statement: ifStatement,
  try_statement: tryStatement,
  with_item: withItem,
  match_statement: (syntax) => lowerMatch(syntax, lower),
  for_statement: (syntax) => ({
    op: 'each',
    value: target(syntax.get('left')),
    over: lower(syntax.get('right')),
    body: lower(syntax.get('body')),
    otherwise: otherwise(syntax),
    line: syntax.line,
  }),
  while_statement: (syntax) => ({
    op: 'loop',
    test: lower(syntax.get('condition')),
    body: lower(syntax.get('body')),
    otherwise: otherwise(syntax),
  }),
  return_statement: (syntax) => build.jump('return', syntax, syntax.first && lower(syntax.first)),
  raise_statement: (syntax) => build.jump('throw', syntax, lower(syntax.first)),
  break_statement: (syntax) => build.jump('break', syntax),
  continue_statement: (syntax) => build.jump('continue', syntax),
  assert_statement: (syntax) => build.assertion(lower(syntax.first), syntax, lower(syntax.children[1])),
  delete_statement: (syntax) => ({ op: 'delete', target: lower(syntax.first) }),
  ...build.sameFor('global_statement nonlocal_statement', (syntax) => {
    for (const name of syntax.children) syntax.file.outerNames.add(name.text);
    return build.UNKNOWN;
  }),
};
