import type { Machine } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { afterFacts, bothFacts, condition, type Facts, type Implications, NO_FACTS, negated } from '../state/facts.js';
import {
  INDIRECT,
  INJECTION_RULES,
  NORMALISED,
  PATH_RULE,
  type RuleSet,
  ruleBit,
  type Taint,
  URL_RULES,
} from '../state/taint.js';
import {
  closedConstants,
  constant,
  implying,
  onlyConstant,
  onlyString,
  outlineOf,
  truthOf,
  UNKNOWN,
  type Value,
} from '../state/value.js';
import { unreadOutcome } from './certainty.js';
import { lacking, passing, UNREAD_LIST } from './checks.js';

const NOTHING: Implications = { ifTrue: NO_FACTS, ifFalse: NO_FACTS };
/** Allows `options/raw/`, with its closing slash. */
const MAX_FLAG_SEGMENTS = 3;
const HOST = /\/(get)?(host(_?name)?|netloc|origin|authority)\/$/i;
const PARENT = /\/(get)?(parents?|parentFile|dirname|dir|commonpath|commonprefix)\/$/i;
const RELATIVE = /\/(relative|relpath|rel|relativize)\/$/i;
/** Text after which nothing can change the host of an address. */
const FIXES_HOST = /[^/:]\/|[?#]|^\/[^/\\]/;

export function fixesHost(outline: string): boolean {
  return FIXES_HOST.test(outline);
}

/** The value itself is safe for some rules. */
export function vouchFor(value: Value, rules: RuleSet = INJECTION_RULES): Facts {
  return rules === 0 ? NO_FACTS : value.taints.map(({ id }) => ({ id, rules }));
}

function vouchForWhole(value: Value, rules: RuleSet, test: (taint: Taint) => unknown = () => true): Facts {
  return value.taints.filter(test).map(({ whole }) => ({ id: whole, rules }));
}

function hostIsKnown(value: Value): Facts {
  return vouchForWhole(value, URL_RULES, ({ id }) => HOST.test(id));
}

/** The value is one of the program's own. */
function isListed(value: Value): Facts {
  const parentIsKnown = vouchForWhole(value, PATH_RULE, ({ id, marks }) => marks & NORMALISED && PARENT.test(id));
  return [...vouchFor(value), ...hostIsKnown(value), ...parentIsKnown];
}

function isTrusted(m: Machine, value: Value): boolean {
  return deepTaints(value, m.store.facts).every(
    ({ kind, placeholder }) => placeholder || (kind !== 'request' && kind !== 'archive-entry'),
  );
}

/** A caller may pass a constant for a parameter or an option, and so decide a test of it. */
function flagIs(value: Value, outcome: string): Facts {
  const [{ placeholder, id = '', marks } = {}] = value.taints.length === 1 && !value.implies ? value.taints : [];
  const isFlag = placeholder && marks === 0 && id.split('/').length <= MAX_FLAG_SEGMENTS;
  return isFlag ? [condition(placeholder, `${id} ${outcome}`)] : NO_FACTS;
}

/** What a test of the value proves. Input that is false is empty, and an address with no host stays on this site. */
export function implicationsOf(value: Value): Implications {
  if (value.taints.length === 0) return value.implies ?? NOTHING;
  const { ifTrue, ifFalse } = value.implies ?? NOTHING;
  return {
    ifTrue: bothFacts(ifTrue, [...flagIs(value, 'true'), ...unreadOutcome(value, true)]),
    ifFalse: bothFacts(ifFalse, [
      ...vouchFor(value),
      ...hostIsKnown(value),
      ...flagIs(value, 'false'),
      ...unreadOutcome(value, false),
    ]),
  };
}

export function negation(value: Value): Value {
  const truth = truthOf(value);
  if (truth !== undefined) return constant(!truth);
  const implies = negated(implicationsOf(value));
  return implying(implies?.ifTrue ?? NO_FACTS, implies?.ifFalse);
}

function equalsConstant(value: Value, other: Value): Value | undefined {
  const [only, implies] = [onlyConstant(other), value.implies];
  if (only === undefined || !implies) return undefined;
  if (implies.ifZero)
    return only === -1
      ? implying(implies.ifFalse, implies.ifTrue)
      : implying([...implies.ifTrue, ...(only === 0 ? implies.ifZero : [])]);
  if (only === true) return implying(implies.ifTrue, implies.ifFalse);
  return only ? undefined : implying(implicationsOf(value).ifFalse, implies.ifTrue);
}

/** `url[1] != '/'` says what a test for a leading `//` does. */
function secondIsNoSlash({ taints }: Value): Facts {
  return taints.flatMap(({ id }) =>
    id.endsWith('/1/') ? { id: id.slice(0, -2), rules: ruleBit('open-redirect') } : [],
  );
}

export function equality(m: Machine, a: Value, b: Value): Value {
  const [left, right] = [closedConstants(a), closedConstants(b)];
  if (left && right) {
    // Loose comparison may equate values of different types.
    const mayEqual = left.some((x) =>
      right.some((y) => x === y || (x !== null && y !== null && typeof x !== typeof y)),
    );
    if (!mayEqual) return constant(false);
    if (left.length === 1 && right.length === 1 && left[0] === right[0]) return constant(true);
  }
  const isSurelySet = (value: Value): boolean =>
    !value.isOpen && value.refs.length > 0 && !value.constants.includes(null);
  if ((onlyConstant(b) === null && isSurelySet(a)) || (onlyConstant(a) === null && isSurelySet(b)))
    return constant(false);
  const notSlash = onlyString(b) === '/' ? secondIsNoSlash(a) : NO_FACTS;
  if (notSlash.length > 0) return implying(vouchFor(a), notSlash);
  const byTruth = equalsConstant(a, b) ?? equalsConstant(b, a);
  if (byTruth) return byTruth;
  const proved = (value: Value, other: Value): Facts => {
    if (value.taints.length === 0) return NO_FACTS;
    if (isTrusted(m, other)) return isListed(value);
    // The request's own host, or the same input less its folders.
    const isOwnBaseName = other.taints.some(
      (taint) => !(taint.rules & PATH_RULE) && value.taints.some(({ whole }) => whole === taint.whole),
    );
    return [...hostIsKnown(value), ...(isOwnBaseName ? vouchFor(value, PATH_RULE) : [])];
  };
  const [flag, only] = right ? [a, onlyConstant(b)] : [b, onlyConstant(a)];
  const outcome = (word: string): Facts => ((only ?? null) === null ? NO_FACTS : flagIs(flag, `${word} ${only}`));
  return implying([...proved(a, b), ...proved(b, a), ...outcome('is')], outcome('is not'));
}

/** `position < 0` and its kind, where the position comes from `indexOf`. */
export function ordering(operator: string, position: Value, bound: Value): Value {
  const { implies } = position;
  const test = `${operator} ${onlyConstant(bound)}`;
  if (!implies?.ifZero) return UNKNOWN;
  if (test === '>= 0' || test === '> -1') return implying(implies.ifTrue, implies.ifFalse);
  return test === '< 0' || test === '<= -1' ? implying(implies.ifFalse, implies.ifTrue) : UNKNOWN;
}

/** Whether a library made it from the input, as it does the listing of a folder that the input names. */
function isListing(container: Value): boolean {
  return deepTaints(container).every(({ marks }) => marks & INDIRECT);
}

/** `item in container`, where the container is a collection or a text. */
export function membership(m: Machine, container: Value, item: Value): Value {
  const part = onlyString(item);
  if (part !== undefined) {
    const text = onlyString(container);
    if (text !== undefined) return constant(text.includes(part));
    const proved = /^(\.\.[/\\]?|\/)$/.test(part) ? vouchForWhole(container, PATH_RULE) : NO_FACTS;
    return implying(NO_FACTS, [...proved, ...passing(m, container, lacking(item))]);
  }
  if (isTrusted(m, container)) return implying([...isListed(item), ...passing(m, item, ['listed'])]);
  return implying(
    [
      ...vouchForWhole(container, PATH_RULE, ({ id, marks }) => marks & NORMALISED && PARENT.test(id)),
      ...(isListing(container) ? passing(m, item, [UNREAD_LIST]) : []),
    ],
    passing(m, container, lacking(item)),
  );
}

function provedByPrefix(m: Machine, text: Value, prefix: Value): Value {
  const [whole, start] = [onlyString(text), onlyString(prefix)];
  if (whole !== undefined && start !== undefined) return constant(whole.startsWith(start));
  if (!isTrusted(m, prefix)) return UNKNOWN;
  const outline = outlineOf(prefix);
  if (outline.startsWith('..')) {
    return implying(
      NO_FACTS,
      vouchForWhole(text, PATH_RULE, ({ id, marks }) => marks & NORMALISED || RELATIVE.test(id)),
    );
  }
  if (start === '//') return implying(NO_FACTS, vouchFor(text, ruleBit('open-redirect')));
  if (start === '/') return UNKNOWN;
  const isContained = vouchForWhole(text, PATH_RULE, ({ marks }) => marks & NORMALISED);
  return implying([...isContained, ...(start === undefined || fixesHost(start) ? vouchFor(text, URL_RULES) : [])]);
}

/** `/srv/files` also starts `/srv/files-old`. That only opens the folders beside it, so the check still counts. */
export function reportLoosePrefix(m: Machine, path: Value, folder: Value): void {
  const outline = outlineOf(folder);
  if (!/\w$/.test(outline) || !outlineOf(path).startsWith(`${outline}/`)) return;
  const isOpen = ({ kind, marks, rules }: Taint): unknown =>
    (kind === 'request' || kind === 'archive-entry') && marks & NORMALISED && rules & PATH_RULE;
  if (!afterFacts(path.taints, m.store.facts).some(isOpen)) return;
  const message =
    'this folder is tested as a prefix with no separator after it, so a path can climb into a neighbouring folder whose name starts the same. Add the separator.';
  const name = outline.slice(outline.search(/[\w.-]+$/));
  m.report(
    { rule: 'path-traversal', message, severity: 'medium', name, line: m.line, endLine: m.line },
    { sink: 'prefix' },
  );
}

function provedBySuffix(m: Machine, text: Value, suffix: Value): Value {
  // `evil-example.com` ends in `example.com` too.
  return isTrusted(m, suffix) && !/^\w/.test(outlineOf(suffix)) ? implying(hostIsKnown(text)) : UNKNOWN;
}

/** Adds to the answer of a test of one end of a text that the test was made. */
function withEndChecked(m: Machine, answer: Value, text: Value, part: Value, end: string): Value {
  if (text.taints.length === 0) return answer;
  const { ifTrue, ifFalse } = answer.implies ?? NOTHING;
  const fixed = lacking(part).length > 0 ? [`has a fixed ${end}`] : [];
  return implying(
    [...ifTrue, ...passing(m, text, fixed)],
    [...ifFalse, ...passing(m, text, /\w/.test(outlineOf(part)) ? [] : lacking(part, ` at its ${end}`))],
  );
}

export function prefixTest(m: Machine, text: Value, prefix: Value): Value {
  return withEndChecked(m, provedByPrefix(m, text, prefix), text, prefix, 'start');
}

export function suffixTest(m: Machine, text: Value, suffix: Value): Value {
  return withEndChecked(m, provedBySuffix(m, text, suffix), text, suffix, 'end');
}
