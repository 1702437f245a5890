import type { Node } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';
import { typeName } from './declarations.js';

/** Declares the variables of `String name` or `Pair(String left, var right)` from the value that is matched. */
export function bindPattern(pattern: Syntax, value: Node): Node {
  const [type, last] = [typeName(pattern.first), pattern.last];
  if (last?.type === 'identifier') return build.declare(build.identifier(last), value, last, type);
  if (last?.type !== 'record_pattern_body') return build.UNKNOWN;
  const components = last.children.map((syntax) => ({
    syntax,
    target: build.named(`#component ${syntax.start}`, syntax),
  }));
  return build.sequence([
    build.declare(
      { op: 'pattern', parts: components.map(({ target }) => ({ target })) },
      { op: 'cast', value, type },
      pattern,
    ),
    ...components.map(({ syntax, target }) => bindPattern(syntax, target)),
  ]);
}
