import { memoize } from '../../core/collections.js';
import { type FunctionDefinition, partsOf } from '../ir.js';
import type { Invocation } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { INJECTION_RULES, type RuleSet, ruleSet, rulesWhere } from '../state/taint.js';
import { implying, madeSafe, tainted, truthOf, type Value } from '../state/value.js';
import { argumentsAt } from './arguments.js';
import { vouchFor } from './guards.js';
import { namesCheck, namesSanitizer } from './names.js';

/** Subjects that no rule is about. */
const OTHER_SUBJECT = /regex|log|csv|json/i;

/** A name that says nothing of its subject is trusted for any. */
const rulesNamedIn = memoize(
  (name: string): RuleSet =>
    rulesWhere(({ safeWhen }) => safeWhen.namedFor?.test(name)) || (OTHER_SUBJECT.test(name) ? 0 : INJECTION_RULES),
);

/** Where we could not follow what a function does with its input, takes `escapeHtml` or `isSafeUrl` at its word. */
export function trustByName(name: string, result: Value, invocation: Invocation): Value {
  const isSanitizer = namesSanitizer(name);
  if (!isSanitizer && !namesCheck(name)) return result;
  const rules = rulesNamedIn(name);
  if (isSanitizer) return madeSafe(result, rules);
  if (truthOf(result) !== undefined) return result;
  const inputs = tainted(argumentsAt(invocation).flatMap((value) => deepTaints(value)));
  return implying([...vouchFor(inputs, rules), ...(result.implies?.ifTrue ?? [])], result.implies?.ifFalse);
}

/** Their libraries have no well-known escaper, so projects write their own, one character at a time. */
const HAND_ESCAPED = ruleSet(['ldap-injection', 'xpath-injection', 'header-injection', 'redos']);
const ESCAPER = /escap|encod|saniti[sz]|quote|literal/i;

const isLoop = (part: object | string): boolean =>
  typeof part === 'object' && 'op' in part && (part.op === 'loop' || part.op === 'each');

/** Which characters a loop lets through cannot be followed, so a function such as `encodeLdapValue` that has one is trusted. */
export function trustEscapingLoop({ name, body }: FunctionDefinition, result: Value): Value {
  if (result.taints.length === 0 || !ESCAPER.test(name)) return result;
  return [...partsOf(body)].some(isLoop) ? madeSafe(result, rulesNamedIn(name) & HAND_ESCAPED) : result;
}
