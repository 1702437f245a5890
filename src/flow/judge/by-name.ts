import { memoize } from '../../core/collections.js';
import type { Invocation } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { INJECTION_RULES, type RuleSet, rulesWhere } from '../state/taint.js';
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
