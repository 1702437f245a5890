import type { Argument, Node, RecordLiteral } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import { cFamily } from '../../../flow/lower/c-family.js';
import type { Syntax } from '../../../flow/lower/syntax.js';
import { declarations } from './declarations.js';
import { lowerExport, lowerImport } from './modules.js';

const OPERATORS: Record<string, string> = { '===': '==', '!==': '!=' };

export const lowerJavaScript: build.Lower = build.lowerWith(() => ({
  ...cFamily(lower),
  ...EXPRESSIONS,
  ...STATEMENTS,
}));
const lower = lowerJavaScript;
const { defineClass, defineFunction, keyOf, target, typeName, variables } = declarations(lower);

function argument(syntax: Syntax): Argument {
  return syntax.type === 'spread_element' ? { spread: 'list', value: lower(syntax.first) } : { value: lower(syntax) };
}

function templatePart(part: Syntax): Node {
  return part.type === 'template_substitution' ? lower(part.first) : build.constant(build.unescaped(part.text));
}

/** A tag gets the fixed strings as a list, then each value. */
function taggedArguments(template: Syntax): Argument[] {
  const values = template.ofType('template_substitution');
  const starts = [template.start + 1, ...values.map((value) => value.end)];
  const strings = starts.map((start, index) =>
    build.constant(template.file.text.slice(start, values[index]?.start ?? template.end - 1)),
  );
  return [build.list(strings), ...values.map(templatePart)].map((value) => ({ value }));
}

function call(syntax: Syntax): Node {
  const [callee, list] = [syntax.get('function') ?? syntax.get('constructor'), syntax.get('arguments')];
  const args = list?.type === 'template_string' ? taggedArguments(list) : (list?.children.map(argument) ?? []);
  const first = args[0]?.value;
  const isImport = callee?.type === 'import' || (callee?.type === 'identifier' && callee.text === 'require');
  if (isImport && first?.op === 'const') return { op: 'import', specifier: String(first.value) };
  return { op: 'call', callee: lower(callee), args, isNew: syntax.type === 'new_expression', ...syntax.lines };
}

function entry(syntax: Syntax): RecordLiteral['entries'][number] {
  if (syntax.type === 'spread_element') return { value: lower(syntax.first) };
  if (syntax.type === 'pair') {
    return { key: keyOf(syntax.get('key')), value: nameFunction(lower(syntax.get('value')), syntax.textOf('key')) };
  }
  if (syntax.type !== 'method_definition') return { key: build.constant(syntax.text), value: build.identifier(syntax) };
  return { key: keyOf(syntax.get('name')), value: { op: 'function', definition: defineFunction(syntax) } };
}

/** An anonymous function takes the name of what it is assigned to. */
function nameFunction(value: Node, name: string): Node {
  if (value.op === 'function') value.definition.name ||= name;
  return value;
}

/** Each attribute is an assignment to `jsx.TAG.ATTRIBUTE`; a component is also called with its properties. */
function jsxTag(syntax: Syntax): Node {
  const tag = syntax.textOf('name');
  const attributes = syntax.ofType('jsx_attribute').map((attribute, index) => ({
    attribute,
    name: attribute.first?.text ?? '',
    held: build.named(`#${index}`, attribute),
  }));
  const body = attributes.flatMap(({ attribute, name, held }): Node[] => {
    const element: Node = { op: 'member', object: { op: 'import', specifier: 'jsx' }, name: tag, line: attribute.line };
    const property = build.member(element, name, attribute);
    return [
      build.declare(held, lower(attribute.children[1]), attribute),
      { op: 'assign', target: property, value: held, ...attribute.lines },
    ];
  });
  if (/^[A-Z]/.test(tag)) {
    const entries = attributes.map(({ name, held }) => ({ key: build.constant(name), value: held }));
    body.push(build.call(build.dotted(tag, syntax), [{ op: 'record', entries, ...syntax.lines }], syntax));
  }
  return build.opaque([build.scoped(body)]);
}

function forStatement(syntax: Syntax): Node {
  const [condition, update] = [syntax.get('condition'), syntax.get('increment')];
  const test = condition && condition.type !== 'empty_statement' ? lower(condition) : undefined;
  const loop: Node = { op: 'loop', test, update: update && lower(update), body: lower(syntax.get('body')) };
  return build.scoped([lower(syntax.get('initializer')), loop]);
}

function tryStatement(syntax: Syntax): Node {
  const [handler, cleanup] = [syntax.get('handler'), syntax.get('finalizer')];
  const caught = handler?.get('parameter');
  return {
    op: 'try',
    body: lower(syntax.get('body')),
    catches: handler ? [{ target: caught && target(caught), body: lower(handler.get('body')) }] : [],
    cleanup: cleanup && lower(cleanup.get('body')),
  };
}

const EXPRESSIONS: build.Lowerings = {
  ...build.sameFor('identifier this super shorthand_property_identifier_pattern', build.identifier),
  number: build.numberLiteral,
  string: (syntax) => build.constant(build.unescaped(syntax.text.slice(1, -1))),
  template_string: (syntax) => ({ op: 'text', parts: syntax.children.map(templatePart) }),
  regex: (syntax) =>
    build.call(
      build.named('RegExp', syntax),
      [build.constant(syntax.textOf('pattern')), build.constant(syntax.textOf('flags'))],
      syntax,
    ),
  true: () => build.constant(true),
  false: () => build.constant(false),
  ...build.sameFor('null undefined', () => build.constant(null)),
  member_expression: (syntax) => build.member(lower(syntax.get('object')), syntax.textOf('property'), syntax),
  subscript_expression: (syntax) => ({
    op: 'index',
    object: lower(syntax.get('object')),
    key: lower(syntax.get('index')),
    line: syntax.line,
  }),
  ...build.sameFor('call_expression new_expression', call),
  binary_expression: (syntax) => {
    const operator = syntax.tokens[0] ?? '';
    return build.binary(OPERATORS[operator] ?? operator, lower(syntax.get('left')), lower(syntax.get('right')));
  },
  unary_expression: (syntax) =>
    syntax.has('delete')
      ? { op: 'delete', target: lower(syntax.first) }
      : { op: 'unary', operator: syntax.tokens[0] ?? '', value: lower(syntax.first) },
  update_expression: (syntax) => build.step(lower(syntax.first), syntax),
  assignment_expression: (syntax) => {
    const left = target(syntax.get('left'));
    return build.assign(left, nameFunction(lower(syntax.get('right')), 'name' in left ? left.name : ''), syntax);
  },
  augmented_assignment_expression: (syntax) =>
    build.assignWith(syntax.tokens[0] ?? '=', lower(syntax.get('left')), lower(syntax.get('right')), syntax),
  ...build.sameFor(
    'parenthesized_expression await_expression non_null_expression satisfies_expression jsx_expression expression_statement else_clause',
    (syntax) => lower(syntax.first),
  ),
  type_assertion: (syntax) => lower(syntax.children.at(-1)),
  as_expression: (syntax) => ({ op: 'cast', value: lower(syntax.first), type: typeName(syntax.children[1]) }),
  sequence_expression: (syntax) => build.sequence(syntax.children.map(lower)),
  array: (syntax) => ({ op: 'list', items: syntax.children.map(argument) }),
  object: (syntax) => ({ op: 'record', entries: syntax.children.map(entry), ...syntax.lines }),
  ...build.sameFor('function_expression function arrow_function generator_function', (syntax) => ({
    op: 'function',
    definition: defineFunction(syntax),
  })),
  class: defineClass,
  yield_expression: (syntax) => build.yielded(lower(syntax.first), syntax, syntax.has('*')),
  ...build.sameFor('jsx_opening_element jsx_self_closing_element', jsxTag),
};

const STATEMENTS: build.Lowerings = {
  statement_block: (syntax) => build.scoped(syntax.children.map(lower)),
  ...build.sameFor('lexical_declaration variable_declaration using_declaration', variables),
  ...build.sameFor('function_declaration generator_function_declaration', (syntax) =>
    build.lazy(syntax.textOf('name'), { op: 'function', definition: defineFunction(syntax) }, syntax),
  ),
  ...build.sameFor('class_declaration abstract_class_declaration', (syntax) =>
    build.declare(build.named(syntax.textOf('name'), syntax), defineClass(syntax), syntax),
  ),
  enum_declaration: (syntax) => {
    const entries = syntax
      .inside('body')
      .map((item) => ({ key: keyOf(item.get('name') ?? item), value: lower(item.get('value')) }));
    return build.declare(
      build.named(syntax.textOf('name'), syntax),
      { op: 'record', entries, ...syntax.lines },
      syntax,
    );
  },
  ...build.sameFor(
    'interface_declaration type_alias_declaration ambient_declaration function_signature jsx_closing_element',
    () => build.UNKNOWN,
  ),
  import_statement: lowerImport,
  export_statement: (syntax) => lowerExport(syntax, lower),
  for_statement: forStatement,
  for_in_statement: (syntax) =>
    build.scoped([
      {
        op: 'each',
        [syntax.has('in') ? 'key' : 'value']: target(syntax.get('left')),
        over: lower(syntax.get('right')),
        body: lower(syntax.get('body')),
        line: syntax.line,
      },
    ]),
  switch_statement: (syntax) => ({
    op: 'switch',
    subject: lower(syntax.get('value')),
    cases: syntax.inside('body').map((clause) => ({
      tests: clause.all('value').map(lower),
      body: build.sequence(clause.all('body').map(lower)),
      fallsThrough: true,
    })),
  }),
  try_statement: tryStatement,
  labeled_statement: (syntax) => build.labelled(syntax.textOf('label'), lower(syntax.get('body'))),
};
