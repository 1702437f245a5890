import type { Node } from '../../flow/ir.js';
import { act, either, joined, literal, negated, property, unknown } from '../../flow/templates/build.js';
import type { Tokens } from './tokens.js';

const OPERATORS = [
  ['||', 'or'],
  ['&&', 'and'],
  ['==', '!=', 'eq', 'ne', '<', '>', '<=', '>=', 'lt', 'gt', 'le', 'ge'],
  ['+', '-'],
  ['*', '/', '%', 'div', 'mod'],
];
const SHARED_NAMES = new Map(Object.entries({ or: '||', and: '&&', eq: '==', ne: '!=', div: '/', mod: '%' }));
const COMPARISONS = new Set(['lt', 'gt', 'le', 'ge']);
const HARMLESS_FUNCTION = /^(length|size|is[A-Z]|contains|startsWith|endsWith|indexOf|format[A-Z]|format$)/;
/** The object that `th:object` selects. */
export const SELECTED = '#selected';

/** Reads JSP's expression language, and Thymeleaf's expressions with the Spring ones inside them. */
export class ExpressionLanguage {
  constructor(
    private readonly tokens: Tokens,
    private readonly variable: (name: string, line: number) => Node,
  ) {}

  expression(): Node {
    const { tokens } = this;
    const test = this.binary(0);
    if (tokens.take('?:')) return either(test, this.expression());
    if (!tokens.take('?')) return test;
    const yes = this.expression();
    return { op: 'if', test, yes, no: tokens.take(':') ? this.expression() : literal('') };
  }

  private binary(level: number): Node {
    const { tokens } = this;
    const operators = OPERATORS[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (let sign = tokens.take(...operators); sign; sign = tokens.take(...operators)) {
      tokens.take('=');
      const right = this.binary(level + 1);
      if (sign === '+') left = joined(left, right);
      else
        left = { op: 'binary', operator: COMPARISONS.has(sign) ? '<' : (SHARED_NAMES.get(sign) ?? sign), left, right };
    }
    return left;
  }

  private unary(): Node {
    const { tokens } = this;
    if (tokens.take('!', 'not', 'empty')) return negated(this.unary());
    let value = this.primary();
    for (;;) {
      const { line } = tokens;
      if (tokens.take('.', '?.')) {
        const name = tokens.next()?.text ?? '';
        const args = tokens.take('(') && this.arguments().map((each) => ({ value: each }));
        const callee: Node = { op: 'member', object: value, name, line };
        value = args ? { op: 'call', callee, args, line, endLine: line } : property(value, name, line);
      } else if (tokens.take('[')) {
        const [key = unknown()] = tokens.list(']', () => this.expression());
        value = { op: 'index', object: value, key, line };
      } else return value;
    }
  }

  private arguments(): Node[] {
    return this.tokens.list(')', () => this.expression());
  }

  /** After the name of a library's function. */
  private helper(line: number): Node {
    const name = this.tokens.next()?.text ?? '';
    const args = this.tokens.take('(') ? this.arguments() : [];
    return HARMLESS_FUNCTION.test(name) ? unknown() : act('helper', line, literal(name), ...args);
  }

  /** After `${`, `*{`, `#{` or `@{`. */
  private braced(sign: string, line: number): Node {
    const { tokens, variable } = this;
    const selected = (name: string): Node => property(variable(SELECTED, line), name, line);
    const inner = sign === '*' ? new ExpressionLanguage(tokens, selected) : this;
    const [value = unknown()] = tokens.list('}', () => inner.expression());
    // A link is encoded. What a message does with its arguments is in another file.
    return sign === '@' || sign === '#' ? unknown() : value;
  }

  /** `|Hello ${name}|` */
  private substitution(line: number): Node {
    const parts: Node[] = [];
    for (let token = this.tokens.next(); token && token.text !== '|'; token = this.tokens.next()) {
      const sign = token.text.slice(-1);
      if ('$*'.includes(sign) && this.tokens.take('{')) parts.push(this.braced(sign, line));
    }
    return joined(...parts);
  }

  private primary(): Node {
    const { tokens } = this;
    const token = tokens.next();
    if (!token) return unknown();
    const { kind, text, line } = token;
    if (kind === 'string' || kind === 'number') return literal(kind === 'number' ? Number(text) : text);
    if ('$*#@'.includes(text) && tokens.take('{')) return this.braced(text, line);
    if (text === '(') return this.arguments()[0] ?? unknown();
    if (text === '|') return this.substitution(line);
    if (text === '#' || text === '@') {
      const name = tokens.next()?.text ?? '';
      if (name === 'request' || name === 'httpServletRequest') return this.variable('#request', line);
      return tokens.take('.') ? this.helper(line) : unknown();
    }
    if (kind === 'sign') return unknown();
    if (tokens.sees(':') && tokens.sees('(', 2) && tokens.take(':')) return this.helper(line);
    if (text === 'true' || text === 'false' || text === 'null') return literal(JSON.parse(text));
    return this.variable(text, line);
  }
}
