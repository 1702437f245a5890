import type { Invocation } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { INJECTION_RULES, PATH_RULE, type RuleSet, ruleBit, URL_RULES } from '../state/taint.js';
import { implying, madeSafe, tainted, truthOf, type Value } from '../state/value.js';
import { argumentsAt } from './arguments.js';
import { vouchFor } from './guards.js';
import { namesCheck, namesSanitizer } from './names.js';

const SUBJECTS: [RegExp, RuleSet][] = [
  [/html|xml|xss|markup/i, ruleBit('xss')],
  [/shell|cmd|command/i, ruleBit('command-injection')],
  [/sql/i, ruleBit('sql-injection')],
  [/path|file/i, PATH_RULE],
  [/ur[li]|redirect|host/i, URL_RULES],
  [/regex|log|csv|json/i, 0],
];

/** Where we could not follow what a function does with its input, takes `escapeHtml` or `isSafeUrl` at its word. */
export function trustByName(name: string, result: Value, invocation: Invocation): Value {
  const isSanitizer = namesSanitizer(name);
  if (!isSanitizer && !namesCheck(name)) return result;
  const rules = SUBJECTS.find(([subject]) => subject.test(name))?.[1] ?? INJECTION_RULES;
  if (isSanitizer) return madeSafe(result, rules);
  if (truthOf(result) !== undefined) return result;
  const inputs = tainted(argumentsAt(invocation).flatMap((value) => deepTaints(value)));
  return implying([...vouchFor(inputs, rules), ...(result.implies?.ifTrue ?? [])], result.implies?.ifFalse);
}
