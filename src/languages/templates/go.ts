import type { Node } from '../../flow/ir.js';
import {
  act,
  assignment,
  choice,
  either,
  joined,
  lineFinder,
  literal,
  local,
  loop,
  negated,
  property,
  section,
  sequence,
  TemplateBuilder,
  unknown,
  variable,
} from '../../flow/templates/build.js';
import { actionOf, type Template } from '../../flow/templates/template.js';
import { after, Tokens } from './tokens.js';

const DOT = '.';
const ROOT = '$';
/** Every action that has an `end`. */
const NESTED = 'action';
const HARMLESS = new Set(['html', 'js', 'urlquery', 'len', 'lt', 'le', 'gt', 'ge']);
const UNESCAPING = /^(safe|raw|unsafe|unescaped?|noescape|trusted|as|to)_?(html|js|attr|htmlattr)?$/i;

function applied(name: string, args: Node[], line: number): Node {
  const [first = unknown(), second = unknown()] = args;
  if (HARMLESS.has(name)) return unknown();
  if (name === 'print' || name === 'printf' || name === 'println') return joined(...args);
  if (name === 'or') return args.reduce(either, literal(''));
  if (name === 'and')
    return args.reduce((left, right) => ({ op: 'binary', operator: '&&', left, right }), literal(true));
  if (name === 'not') return negated(first);
  if (name === 'slice') return first;
  if (name === 'index') return args.slice(1).reduce((object, key) => ({ op: 'index', object, key, line }), first);
  if (name === 'eq' || name === 'ne')
    return args.length === 2
      ? { op: 'binary', operator: name === 'eq' ? '==' : '!=', left: first, right: second }
      : unknown();
  return act(UNESCAPING.test(name) ? 'perhapsRaw' : 'helper', line, literal(name), ...args);
}

function operand(tokens: Tokens): Node {
  const { line } = tokens;
  const isField = (): boolean => tokens.sees(DOT) && tokens.peek(1)?.kind === 'word' && !!tokens.peek(1)?.isJoined;
  let value: Node;
  if (isField() && tokens.take(DOT)) value = property(variable(DOT, line), tokens.next()?.text ?? '', line);
  else if (tokens.take('(')) value = tokens.list(')', () => pipeline(tokens))[0] ?? unknown();
  else {
    const { kind, text = '' } = tokens.next() ?? {};
    if (kind === 'string') value = literal(text);
    else value = text === DOT || text.startsWith(ROOT) ? variable(text, line) : unknown();
  }
  while (tokens.peek()?.isJoined && isField() && tokens.take(DOT))
    value = property(value, tokens.next()?.text ?? '', line);
  return value;
}

function command(tokens: Tokens, piped: Node[]): Node {
  const { line } = tokens;
  const { kind, text = '' } = tokens.peek() ?? {};
  const isFunction = kind === 'word' && !text.startsWith(ROOT) && tokens.next();
  const operands: Node[] = [];
  while (!tokens.isDone && !tokens.sees('|') && !tokens.sees(')')) operands.push(operand(tokens));
  if (isFunction) return applied(text, [...operands, ...piped], line);
  const [head = unknown(), ...rest] = [...operands, ...piped];
  const [object, name] = actionOf(head)?.args ?? [];
  if (rest.length === 0 || !object || name?.op !== 'const') return head;
  const callee: Node = { op: 'member', object, name: String(name.value), line };
  return { op: 'call', callee, args: rest.map((value) => ({ value })), line, endLine: line };
}

function pipeline(tokens: Tokens): Node {
  let value = command(tokens, []);
  while (tokens.take('|')) value = command(tokens, [value]);
  return value;
}

/** The names before `:=`. */
function declared(tokens: Tokens): string[] {
  const count = tokens.sees(':=', 1) ? 1 : tokens.sees(':=', 3) && tokens.sees(',', 1) ? 2 : 0;
  return Array.from({ length: count }, () => [tokens.next(), tokens.next()][0]?.text ?? '');
}

function started(body: Node[], line: number): Node {
  return sequence([...[DOT, ROOT].map((name) => local(name, act('data', line), line)), ...body], true);
}

function openScope(builder: TemplateBuilder, tag: string, tokens: Tokens, line: number): void {
  const name = declared(tokens).at(-1);
  const value = pipeline(tokens);
  const named = name ? [local(name, variable(DOT, line), line)] : [];
  builder.open(NESTED, (body, others) => {
    const once = sequence([local(DOT, value, line), ...named, ...body], true);
    const own = tag === 'with' ? once : loop(variable(DOT, line), value, [...named, ...body], line);
    return choice([{ test: unknown(), body: [own] }, ...others]);
  });
}

function statement(builder: TemplateBuilder, tokens: Tokens, line: number): void {
  const tag = tokens.take('end', 'else', 'if', 'range', 'with', 'define', 'block', 'template');
  if (tag === 'end') builder.close(NESTED);
  else if (tag === 'else') builder.otherwise(tokens.take('if', 'with') ? pipeline(tokens) : undefined);
  else if (tag === 'if') builder.openChoice(NESTED, declared(tokens).length > 0 ? unknown() : pipeline(tokens));
  else if (tag === 'range' || tag === 'with') openScope(builder, tag, tokens, line);
  else if (tag) {
    const name = tokens.next()?.text ?? '';
    if (tag !== 'define') builder.add(act('include', line, literal(name), pipeline(tokens), literal(true)));
    if (tag !== 'template')
      builder.open(NESTED, (body) => void builder.sections.set(name, section(name, started(body, line), line)));
  } else if (tokens.sees('=', 1) || tokens.sees(':=', 1)) {
    const target = variable(tokens.next()?.text ?? '', line);
    tokens.next();
    builder.add(assignment(target, pipeline(tokens), line));
  } else builder.add(act('print', line, pipeline(tokens)));
}

export function parseGoTemplate(text: string): Template {
  const lineAt = lineFinder(text);
  const builder = new TemplateBuilder();
  for (let at = text.indexOf('{{'); at >= 0; at = text.indexOf('{{', at)) {
    const start = at + (text.startsWith('{{- ', at) ? 4 : 2);
    if (text.startsWith('/*', start)) at = after(text, '*/', start);
    else {
      const tokens = new Tokens(text, start, ['-}}', '}}'], lineAt);
      statement(builder, tokens, lineAt(at));
      at = tokens.end;
    }
  }
  const { body, sections } = builder.finish();
  const isEmpty = body.op === 'block' && body.body.length === 0;
  return { body: isEmpty ? body : started([body], 1), sections };
}
