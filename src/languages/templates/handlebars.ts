import { parseWithoutProcessing } from '@handlebars/parser';
import type { Node } from '../../flow/ir.js';
import { act, literal, local, loop, property, sequence, unknown, variable } from '../../flow/templates/build.js';
import type { Template } from '../../flow/templates/template.js';

/** Where a statement stands: how many blocks around it change the current object, and the names that they give. */
interface Place {
  depth: number;
  names: string[];
}

/** A node of the parser's tree, with the members of every kind. The package's own types do not resolve under Node's rules. */
interface Syntax {
  type: string;
  loc: { start: { line: number } };
  original?: unknown;
  parts: (string | Syntax)[];
  depth: number;
  data: boolean;
  path: Syntax;
  name: Syntax;
  params: Syntax[];
  hash?: { pairs: { key: string; value: Syntax }[] };
  escaped: boolean;
  body: Syntax[];
  blockParams?: string[];
  program?: Syntax;
  inverse?: Syntax;
}

const current = (depth: number, line: number): Node => (depth <= 0 ? act('data', line) : variable(`#${depth}`, line));

function operand(expression: Syntax, place: Place): Node {
  if (expression.type === 'SubExpression') return called(expression, place);
  if (expression.type !== 'PathExpression') return unknown();
  const { parts, depth, data, loc } = expression;
  const { line } = loc.start;
  const [first = '', ...rest] = parts.filter((part) => typeof part === 'string');
  const read = (start: Node, names: string[]): Node =>
    names.reduce((owner, name) => property(owner, name, line), start);
  if (data) return first === 'root' ? read(current(0, line), rest) : unknown();
  if (depth === 0 && place.names.includes(first)) return read(variable(first, line), rest);
  return read(current(place.depth - depth, line), first ? [first, ...rest] : []);
}

const spelt = ({ original = '' }: Syntax): string => String(original);

function called(call: Syntax, place: Place): Node {
  if (call.params.length === 0 && !call.hash) return operand(call.path, place);
  return act(
    'helper',
    call.loc.start.line,
    literal(spelt(call.path)),
    ...call.params.map((each) => operand(each, place)),
  );
}

function blockOf(block: Syntax, place: Place): Node {
  const { params, program, inverse, path, loc } = block;
  const { line } = loc.start;
  const [name, subject] = [spelt(path), operand(params[0] ?? path, place)];
  const otherwise = programOf(inverse, place);
  if (name === 'if') return { op: 'if', test: subject, yes: programOf(program, place), no: otherwise };
  if (name === 'unless') return { op: 'if', test: subject, yes: otherwise, no: programOf(program, place) };
  // The application's own helper is taken to keep the current object.
  if (name !== 'each' && name !== 'with' && params.length > 0) return sequence([programOf(program, place), otherwise]);
  const names = program?.blockParams ?? [];
  const inner = { depth: place.depth + 1, names: [...place.names, ...names] };
  const item = current(inner.depth, line);
  const body = [...names.map((each, at) => local(each, at === 0 ? item : unknown(), line)), programOf(program, inner)];
  const once = sequence([local(`#${inner.depth}`, subject, line), ...body], true);
  return sequence([name === 'with' ? once : loop(item, subject, body, line), otherwise]);
}

function partialOf({ name, params, hash, loc }: Syntax, place: Place): Node {
  const { line } = loc.start;
  const object = params[0] ? operand(params[0], place) : current(place.depth, line);
  const pairs = hash?.pairs.map(({ key, value }) => ({ key: literal(key), value: operand(value, place) }));
  const data: Node = pairs ? { op: 'record', entries: [{ value: object }, ...pairs], line, endLine: line } : object;
  const file = spelt(name);
  return file ? act('include', line, literal(file), data, literal(true)) : unknown();
}

function programOf(program: Syntax | undefined, place: Place): Node {
  const statements = (program?.body ?? []).flatMap((statement): Node | Node[] => {
    if (statement.type === 'BlockStatement') return blockOf(statement, place);
    if (statement.type.startsWith('Partial')) return partialOf(statement, place);
    if (statement.type !== 'MustacheStatement' || statement.escaped) return [];
    return act('raw', statement.loc.start.line, called(statement, place), literal('{{{ }}}'));
  });
  return sequence(statements);
}

export function parseHandlebars(text: string): Template | undefined {
  let program: Syntax;
  try {
    program = parseWithoutProcessing(text);
  } catch {
    return undefined;
  }
  return { body: programOf(program, { depth: 0, names: [] }), sections: new Map() };
}
