import type { Node } from '../../flow/ir.js';
import {
  act,
  lineFinder,
  literal,
  local,
  loop,
  negated,
  record,
  section,
  sequence,
  TemplateBuilder,
  unknown,
  variable,
} from '../../flow/templates/build.js';
import type { Template } from '../../flow/templates/template.js';
import { ExpressionLanguage, SELECTED } from './expression-language.js';
import { readMarkup } from './markup.js';
import { Tokens } from './tokens.js';

type Wrap = (body: Node[]) => Node;

const expression = (tokens: Tokens): Node => new ExpressionLanguage(tokens, variable).expression();

/** `a=${x}, b=${y}`. A value with no name is taken by its position. */
function argumentsIn(tokens: Tokens): { named: [string, Node][]; positional: Node[] } {
  const [named, positional]: [[string, Node][], Node[]] = [[], []];
  tokens.list(')', () => {
    const name = tokens.sees('=', 1) ? tokens.next()?.text : undefined;
    if (name && tokens.take('=')) named.push([name, expression(tokens)]);
    else positional.push(expression(tokens));
  });
  return { named, positional };
}

function spelt(tokens: Tokens): string {
  let name = '';
  while (!tokens.isDone && !['(', ':', '}'].some((sign) => tokens.sees(sign))) name += tokens.next()?.text;
  return name;
}

/** `~{folder/file :: fragment(arguments)}` */
function insertion(tokens: Tokens): Node {
  const { line } = tokens;
  if (tokens.take('~')) tokens.take('{');
  const file = spelt(tokens);
  const fragment = tokens.take(':') && tokens.take(':') ? spelt(tokens) : undefined;
  const { named, positional } = argumentsIn(tokens.take('(') ? tokens : new Tokens('', 0, [], () => line));
  const part = fragment === undefined ? [] : [literal(fragment), ...positional];
  return act('include', line, literal(file === 'this' ? '' : file), record(named, line), literal(false), ...part);
}

/** What each attribute puts around its element, the outermost first. */
const WRAPPERS: Record<string, (tokens: Tokens, line: number) => Wrap> = {
  each(tokens, line) {
    const item = variable(tokens.next()?.text ?? '', line);
    while (!tokens.isDone && !tokens.take(':')) tokens.next();
    return (body) => loop(item, expression(tokens), body, line);
  },
  if: (tokens) => (body) => ({ op: 'if', test: expression(tokens), yes: sequence(body) }),
  unless: (tokens) => (body) => ({ op: 'if', test: negated(expression(tokens)), yes: sequence(body) }),
  object: (tokens, line) => (body) => sequence([local(SELECTED, expression(tokens), line), ...body], true),
  with: (tokens, line) => (body) =>
    sequence([...argumentsIn(tokens).named.map(([name, value]) => local(name, value, line)), ...body], true),
};

export function parseThymeleaf(text: string): Template {
  const lineAt = lineFinder(text);
  const builder = new TemplateBuilder();
  const counts: number[] = [];
  readMarkup(text, {
    open(_name, attributes) {
      const tokensOf = (name: string): Tokens | undefined => {
        const found = attributes.get(`th:${name}`) ?? attributes.get(`data-th-${name}`);
        return found && new Tokens(found.value, 0, [], () => lineAt(found.offset));
      };
      const wraps: Wrap[] = [];
      const [fragment, replacement, raw] = [tokensOf('fragment'), tokensOf('replace'), tokensOf('utext')];
      if (fragment) wraps.push((body) => defineFragment(builder, fragment, body));
      for (const [name, wrapper] of Object.entries(WRAPPERS)) {
        const tokens = tokensOf(name);
        if (tokens) wraps.push(wrapper(tokens, tokens.line));
      }
      // These take the place of the element's content.
      const inserted = replacement ?? tokensOf('insert') ?? tokensOf('include');
      if (inserted) wraps.push(() => insertion(inserted));
      else if (raw) wraps.push(() => act('raw', raw.line, expression(raw), literal('th:utext')));
      else if (tokensOf('text')) wraps.push(() => unknown());
      for (const wrap of wraps) builder.open('element', wrap);
      counts.push(wraps.length);
    },
    close() {
      for (let count = counts.pop() ?? 0; count > 0; count--) builder.close('element');
    },
    text(content, offset) {
      for (let at = content.indexOf('[('); at >= 0; at = content.indexOf('[(', at)) {
        const line = lineAt(offset + at);
        const tokens = new Tokens(content, at + 2, [')]'], () => line);
        if (tokens.isClosed && tokens.sees('{', 1)) builder.add(act('raw', line, expression(tokens), literal('[( )]')));
        at = tokens.end;
      }
    },
  });
  return builder.finish();
}

/** A fragment is also shown where it stands. */
function defineFragment(builder: TemplateBuilder, tokens: Tokens, body: Node[]): Node {
  const { line } = tokens;
  const name = spelt(tokens);
  const names = tokens.take('(') ? tokens.list(')', () => tokens.next()?.text ?? '') : [];
  const parameters = names.map((each) => ({
    name: `#${each}`,
    target: variable(`#${each}`, line),
    fallback: variable(each, line),
  }));
  const bound = names.map((each) => local(each, variable(`#${each}`, line), line));
  builder.sections.set(name, section(name, sequence([...bound, ...body], true), line, parameters));
  return sequence(body);
}
