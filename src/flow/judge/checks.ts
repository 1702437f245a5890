import { type RuleId, ruleOf } from '../../core/taxonomy.js';
import type { Invocation, Machine } from '../machine.js';
import { CHECK, type Fact, type Facts, NO_FACTS } from '../state/facts.js';
import { INJECTION_RULES, type Taint } from '../state/taint.js';
import { mapTaints, onlyConstant, tainted, type Value } from '../state/value.js';
import { argumentsAt } from './arguments.js';
import { namesCleaner, namesValidator } from './names.js';
import { charactersMatched } from './patterns.js';

// The engine trusts only guards that it can prove, so it may see the same flow with a project's own check and without.
// Such a check becomes a fact about a made-up part of the input. That clears nothing, and holds where the check has passed.
const AND = '\x01';
const LACKS = 'lacks ';
const PUNCTUATION = [...'\'";|&$`<>\\/.:(){}=!%-\n'];
const MAX_CHECKS = 60;
/** Starts a check whose code was not read. Its name follows. */
export const PASSED = 'passed ';
/** Starts a check whose meaning is known, and which does not protect against every rule. */
const KNOWN = 'known ';
export const ABSOLUTE_TEST = /^is_?abs(olute)?$/i;
export const UNREAD_PATTERN = 'fits some pattern';
export const UNREAD_TEXT = 'lacks some text';
export const UNREAD_LIST = 'in some list';
export const IN_A_LOOP = 'in a loop';

export function checkFact(subject: string, checks: string[]): Fact {
  return { id: `${subject}${CHECK}${checks.join(AND)}${CHECK}`, rules: INJECTION_RULES };
}

/** Notes that the value is tested, and returns what holds where it passes. */
export function passing(m: Machine, value: Value, checks: string[]): Facts {
  const inputs = checks.length === 0 ? [] : value.taints.filter(({ rules }) => rules & INJECTION_RULES);
  const facts = inputs.map(({ id }) => checkFact(id, checks));
  for (const { id } of facts) m.tests.add(id);
  // What a loop makes of its answers is often lost to us, so a test in one may stand for any.
  if (m.frame.loopDepth > 0) for (const { id } of inputs) m.tests.add(checkFact(id, [IN_A_LOOP]).id);
  return facts.length === 0 ? NO_FACTS : facts;
}

/** The checks that a value passes if it does not hold a text. A plain word is no sign of an attack. */
export function lacking(text: Value, where = ''): string[] {
  const only = onlyConstant(text);
  if (only === undefined) return [UNREAD_TEXT];
  return /[^\w ]/.test(String(only)) ? [`${LACKS}${only}${where}`] : [];
}

/** The checks that a value passes where a pattern is found in it, or where it is not. */
export function matching(value: Value, source: string | undefined, isFound: boolean): string[] {
  if (value.taints.length === 0) return [];
  if (source === undefined) return [isFound ? UNREAD_PATTERN : UNREAD_TEXT];
  const matched = charactersMatched(source, PUNCTUATION);
  return PUNCTUATION.filter((each) => matched.includes(each) !== isFound).map((each) => `${LACKS}${each}`);
}

/** The value after something was taken out of it. */
export function cleaned(value: Value, checks: string[]): Value {
  if (checks.length === 0) return value;
  return mapTaints(value, (taint) => ({
    ...taint,
    cleanings: [...new Set([...taint.cleanings, ...checks])].slice(0, MAX_CHECKS),
  }));
}

/** For a call whose code we cannot read, and whose name says that it cleans or checks its input. */
export function checkedByName(m: Machine, name: string, result: Value, invocation: Invocation, hasRow: boolean): Value {
  const check = `${hasRow || ABSOLUTE_TEST.test(name) ? KNOWN : PASSED}${name}`;
  if (result.taints.length > 0 && namesCleaner(name)) return cleaned(result, [check]);
  if (invocation.args.some(({ taints }) => taints.length > 0) && namesValidator(name)) {
    const inputs = argumentsAt(invocation).flatMap(({ taints }) => taints);
    m.store.learn(passing(m, tainted(inputs), [check]));
  }
  return result;
}

/** Taking the dashes out of a value is no defence against a rule whose attacks need none. */
function mattersTo(rule: RuleId, check: string): boolean {
  const character = check.length === LACKS.length + 1 && check.startsWith(LACKS) ? check.slice(-1) : undefined;
  return !character || (ruleOf(rule).taint?.safeWhen.lacks?.join('').includes(character) ?? false);
}

/** The checks that some input has passed on the way here, and all that were tried on it. */
export function checksOn(m: Machine, taint: Taint, rule: RuleId): { guards: string[]; tests: string[] } {
  const among = (ids: Iterable<string>): string[] => {
    const checks = [...ids].flatMap((id) => {
      const [subject = '', check] = id.split(CHECK);
      return check && (subject.startsWith(taint.whole) || taint.id.startsWith(subject)) ? check.split(AND) : [];
    });
    return [...new Set([...taint.cleanings, ...checks])].filter((check) => mattersTo(rule, check)).sort();
  };
  return { guards: among(m.store.facts.map(({ id }) => id)), tests: among(m.tests) };
}
