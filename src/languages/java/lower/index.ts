import type { Node, Switch } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import { cFamily } from '../../../flow/lower/c-family.js';
import type { Syntax } from '../../../flow/lower/syntax.js';
import { declarations, typeName } from './declarations.js';
import { bindPattern } from './patterns.js';

export const lowerJava: build.Lower = build.lowerWith(() => ({ ...cFamily(lower), ...EXPRESSIONS, ...STATEMENTS }));
const lower = lowerJava;
const { defineClass, defineLambda } = declarations(lower);

function typeNode(syntax: Syntax | undefined): Node {
  return syntax ? build.dotted(typeName(syntax) ?? '', syntax) : build.UNKNOWN;
}

function stringLiteral(syntax: Syntax): Node {
  const { text } = syntax;
  return build.constant(build.unescaped(text.startsWith('"""') ? text.slice(3, -3).trimStart() : text.slice(1, -1)));
}

function invocation(syntax: Syntax): Node {
  const [object, name] = [syntax.get('object'), syntax.textOf('name')];
  // A method and a variable may share a name, so a bare call looks its name up apart.
  const callee = object ? build.member(lower(object), name, syntax) : build.named(`${name}()`, syntax);
  return build.call(callee, syntax.inside('arguments').map(lower), syntax);
}

function creation(syntax: Syntax): Node {
  const type = typeNode(syntax.get('type'));
  const callee = syntax.ofType('class_body').length > 0 ? defineClass(syntax, [type]) : type;
  return { ...build.call(callee, syntax.inside('arguments').map(lower), syntax), isNew: true };
}

/** `Type::method` and `value::method` become a function that forwards its arguments. */
function methodReference(syntax: Syntax): Node {
  const [owner, method] = syntax.children;
  const isType = owner?.type.includes('type') || /^[A-Z]\w*[a-z]\w*$/.test(owner?.text ?? '');
  const object = isType ? typeNode(owner) : lower(owner);
  if (!method) return object;
  const [first, rest] = [build.named('#first', syntax), build.named('#rest', syntax)];
  const isUnbound = isType && /^(get|is|to|trim|strip|length)/.test(method.text);
  const forwarded = build.call(build.member(isUnbound ? first : object, method.text, syntax), [], syntax);
  if (!isUnbound) forwarded.args.push({ value: rest, spread: 'list' });
  const parameter = isUnbound
    ? { name: first.name, target: first }
    : { name: rest.name, target: rest, rest: 'list' as const };
  const signature = { name: '', parameters: [parameter], isPublic: false };
  return {
    op: 'function',
    definition: build.defineFunction(syntax, signature, () => build.jump('return', syntax, forwarded)),
  };
}

function variables(syntax: Syntax): Node {
  const type = typeName(syntax.get('type'));
  const declarators = syntax.type === 'resource' ? [syntax] : syntax.all('declarator');
  const nodes = declarators.map((declarator) => {
    const value = declarator.get('value');
    const name = build.named(declarator.textOf('name'), declarator);
    return build.declare(name, value ? lower(value) : build.constant(null), declarator, type);
  });
  return nodes.length === 1 ? (nodes[0] as Node) : build.sequence(nodes);
}

function switchCase(clause: Syntax, subject: Node): Switch['cases'][number] {
  const labels = clause.ofType('switch_label');
  const statements = clause.children.filter((child) => child.type !== 'switch_label').map(lower);
  const parts = labels.flatMap((label) => label.children);
  const [pattern, guard] = ['pattern', 'guard'].map((type) => parts.find((part) => part.type === type));
  // A case whose guard fails leaves the subject to the others, which run on their own.
  if (guard) statements.unshift(build.assertion(lower(guard.first), guard));
  if (pattern?.first) statements.unshift(bindPattern(pattern.first, subject));
  const isDefault = labels.some((label) => label.has('default'));
  return {
    tests: isDefault ? [] : pattern ? [build.UNKNOWN] : parts.map(lower),
    body: pattern ? build.scoped(statements) : build.sequence(statements),
    fallsThrough: clause.type !== 'switch_rule',
  };
}

function tryStatement(syntax: Syntax): Node {
  const catches = syntax.ofType('catch_clause').map((clause) => ({
    target: build.named(clause.first?.textOf('name') ?? '', clause),
    body: lower(clause.get('body')),
  }));
  const cleanup = syntax.ofType('finally_clause')[0];
  const body = build.scoped([...syntax.inside('resources').map(lower), lower(syntax.get('body'))]);
  return { op: 'try', body, catches, cleanup: cleanup && lower(cleanup.first) };
}

function importDeclaration(syntax: Syntax): Node {
  const name = syntax.first?.text ?? '';
  const imported: Node = { op: 'import', specifier: name };
  if (syntax.ofType('asterisk').length === 0)
    return build.lazy(name.slice(name.lastIndexOf('.') + 1), imported, syntax);
  syntax.file.module.wildcards.push(imported);
  return build.UNKNOWN;
}

const EXPRESSIONS: build.Lowerings = {
  ...build.sameFor('identifier this super', build.identifier),
  ...build.sameFor(
    'decimal_integer_literal hex_integer_literal binary_integer_literal decimal_floating_point_literal',
    build.numberLiteral,
  ),
  ...build.sameFor('string_literal character_literal', stringLiteral),
  true: () => build.constant(true),
  false: () => build.constant(false),
  null_literal: () => build.constant(null),
  class_literal: (syntax) => typeNode(syntax.first),
  field_access: (syntax) =>
    syntax.get('field')?.type === 'this'
      ? build.named(`${syntax.textOf('object')}.this`, syntax)
      : build.member(lower(syntax.get('object')), syntax.textOf('field'), syntax),
  array_access: (syntax) => ({
    op: 'index',
    object: lower(syntax.get('array')),
    key: lower(syntax.get('index')),
    line: syntax.line,
  }),
  method_invocation: invocation,
  object_creation_expression: creation,
  explicit_constructor_invocation: (syntax) =>
    build.call(lower(syntax.get('constructor')), syntax.inside('arguments').map(lower), syntax),
  method_reference: methodReference,
  lambda_expression: defineLambda,
  ...build.sameFor('array_initializer element_value_array_initializer', (syntax) =>
    build.list(syntax.children.map(lower)),
  ),
  array_creation_expression: (syntax) => (syntax.get('value') ? lower(syntax.get('value')) : build.SIZED_LIST),
  binary_expression: (syntax) =>
    build.binary(syntax.tokens[0] ?? '', lower(syntax.get('left')), lower(syntax.get('right'))),
  unary_expression: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: lower(syntax.first) }),
  update_expression: (syntax) => build.step(lower(syntax.first), syntax),
  assignment_expression: (syntax) =>
    build.assignWith(syntax.tokens[0] ?? '=', lower(syntax.get('left')), lower(syntax.get('right')), syntax),
  cast_expression: (syntax) => ({ op: 'cast', value: lower(syntax.get('value')), type: typeName(syntax.get('type')) }),
  instanceof_expression: (syntax) => {
    const [name, pattern, value] = [syntax.get('name'), syntax.get('pattern'), lower(syntax.get('left'))];
    if (pattern) return build.opaque([bindPattern(pattern, value)]);
    const type = typeName(syntax.get('right'));
    const tested = (operator: string): Node => build.binary(operator, value, build.dotted(type ?? '', syntax));
    if (!name) return tested('instanceof');
    const declaration = build.declare(build.identifier(name), tested('as'), syntax, type);
    return value.op === 'name' ? build.sequence([declaration, tested('instanceof')]) : build.opaque([declaration]);
  },
  ...build.sameFor('parenthesized_expression condition expression_statement', (syntax) => lower(syntax.first)),
};

const STATEMENTS: build.Lowerings = {
  ...build.sameFor('block constructor_body synchronized_statement', (syntax) =>
    build.scoped(syntax.children.map(lower)),
  ),
  ...build.sameFor('local_variable_declaration resource', variables),
  ...build.sameFor('class_declaration interface_declaration enum_declaration record_declaration', (syntax) =>
    build.declare(build.named(syntax.textOf('name'), syntax), defineClass(syntax), syntax),
  ),
  package_declaration: (syntax) => {
    syntax.file.module.package = syntax.children.at(-1)?.text;
    return build.UNKNOWN;
  },
  annotation_type_declaration: () => build.UNKNOWN,
  import_declaration: importDeclaration,
  for_statement: (syntax) => {
    const test = syntax.get('condition');
    const update = build.sequence(syntax.all('update').map(lower));
    const loop: Node = { op: 'loop', test: test && lower(test), update, body: lower(syntax.get('body')) };
    return build.scoped([...syntax.all('init').map(lower), loop]);
  },
  enhanced_for_statement: (syntax) =>
    build.scoped([
      {
        op: 'each',
        value: build.named(syntax.textOf('name'), syntax),
        type: typeName(syntax.get('type')),
        over: lower(syntax.get('value')),
        body: lower(syntax.get('body')),
        line: syntax.line,
      },
    ]),
  switch_expression: (syntax) => {
    const subject = build.named('#subject', syntax);
    const cases = syntax.inside('body').map((clause) => switchCase(clause, subject));
    return build.scoped([
      build.declare(subject, lower(syntax.get('condition')), syntax),
      { op: 'switch', subject, cases },
    ]);
  },
  ...build.sameFor('try_statement try_with_resources_statement', tryStatement),
  labeled_statement: (syntax) => build.labelled(syntax.first?.text ?? '', lower(syntax.children[1])),
  // Assertions are off unless the JVM is told otherwise, so they guard nothing.
  assert_statement: (syntax) => ({ op: 'if', test: build.not(lower(syntax.first)), yes: lower(syntax.children[1]) }),
  yield_statement: (syntax) => build.jump('break', syntax, lower(syntax.first)),
};
