import type { Node } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

const LITERALS = new Set(['string', 'integer', 'float', 'true', 'false', 'none']);

/** A test of `subject` that also binds the pattern's names. */
function testOf(pattern: Syntax, subject: Node, lower: build.Lower): Node {
  const test = (part: Syntax | undefined, of: Node): Node => (part ? testOf(part, of, lower) : build.constant(true));
  const at = (key: Node): Node => ({ op: 'index', object: subject, key, line: pattern.line });
  const all = (tests: Node[]): Node => tests.reduce((a, b) => build.binary('&&', a, b), build.UNKNOWN);
  const capture = (name: Syntax): Node =>
    build.sequence([build.declare(build.identifier(name), subject, name), build.constant(true)]);
  const parts = pattern.children.slice(0, 64);
  if (LITERALS.has(pattern.type)) return build.binary('==', subject, lower(pattern));
  switch (pattern.type) {
    case 'case_pattern':
      return test(pattern.first, subject);
    case 'identifier':
      return capture(pattern);
    case 'dotted_name':
      return parts.length === 1 ? capture(pattern) : build.binary('==', subject, build.dotted(pattern.text, pattern));
    case 'union_pattern':
      return parts.reduce((any, part) => build.binary('||', any, test(part, subject)), build.constant(false));
    case 'list_pattern':
    case 'tuple_pattern':
      return all(
        parts.map((part, index) => test(part, part.text.startsWith('*') ? subject : at(build.constant(index)))),
      );
    case 'dict_pattern':
      return all(pattern.all('value').map((part, index) => test(part, at(lower(pattern.all('key')[index])))));
    case 'keyword_pattern':
      return test(parts[1], build.member(subject, parts[0]?.text ?? '', pattern));
    case 'class_pattern':
      return all(parts.slice(1).map((part) => test(part, subject)));
    default:
      return all(parts.map((part) => test(part, subject)));
  }
}

/** `match` becomes a chain of `if`s. */
export function lowerMatch(syntax: Syntax, lower: build.Lower): Node {
  const subject = build.named('#subject', syntax);
  let chain: Node | undefined;
  for (const clause of syntax.inside('body').toReversed()) {
    const [pattern, guard] = [clause.ofType('case_pattern')[0], clause.get('guard')];
    const matches = pattern ? testOf(pattern, subject, lower) : build.UNKNOWN;
    const test = guard ? build.binary('&&', matches, lower(guard.first)) : matches;
    chain = { op: 'if', test, yes: lower(clause.get('consequence')), no: chain };
  }
  return build.sequence([build.declare(subject, lower(syntax.get('subject')), syntax), chain ?? build.UNKNOWN]);
}
