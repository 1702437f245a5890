import { asText } from '../builtins/text.js';
import { readKey } from '../interpret/heap.js';
import { ownMember } from '../interpret/members.js';
import { uncertain } from '../judge/certainty.js';
import type { Machine } from '../machine.js';
import { contentsOf } from '../state/contents.js';
import { isCallable, objectsOf } from '../state/refs.js';
import { constant, mapTaints, UNKNOWN, type Value } from '../state/value.js';

/** What a template's variable holds; undefined if it is not known to be given. */
export type Variables = (name: string) => Value | undefined;

const TYPE_NAME = /^[A-Z]/;
const VIEWS = new Set(['items', 'values', 'keys']);
const CLEANING_HELPER = /saniti[sz]|clean|bleach|purif|nh3|(?<!un|no)escape|encode|^for[A-Z]|json|strip_?(html|tags)/i;

/** `object.name` in a template, which may be a key, a field or a getter. */
export function readProperty(m: Machine, object: Value, name: string, line: number, callsMembers = false): Value {
  const objects = objectsOf(object);
  if (objects.length > 0 && objects.every(({ shape }) => shape === 'map' || shape === 'list')) {
    const isView = VIEWS.has(name) && !objects.some((each) => contentsOf(each).fields.has(name));
    return isView ? m.callMethod(object, name, { args: [] }) : readKey(m, object, constant(name), line);
  }
  const getter = `get${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  if (m.semantics.separateMethodNames && ownMember(m, object, getter, true))
    return m.callMethod(object, getter, { args: [] });
  const value = m.member(object, name, line);
  return callsMembers && isCallable(value) ? m.call(value, { args: [] }) : value;
}

/** The keys or fields of a value, as variables. */
export function variablesIn(m: Machine, data: Value, line: number): Variables {
  const objects = objectsOf(data);
  return (name) => {
    const isGiven = objects.some((object) => contentsOf(object).fields.has(name));
    const value = readProperty(m, data, name, line);
    if (isGiven) return value;
    // Where any name may be given, these still mean what they do in embedded code.
    if (value.taints.length === 0 || TYPE_NAME.test(name) || m.library.knows(name)) return undefined;
    // The whole of a request's parameters gives any name. A key that was not worked out may be any other.
    if (objects.every((object) => !contentsOf(object).keys?.isOpen || contentsOf(object).keys?.taints.length))
      return value;
    return mapTaints(value, (taint) => uncertain(taint, 'the name under which it is passed could not be worked out'));
  };
}

/** The result of a filter or helper whose code is not read. */
export function throughHelper(name: string, inputs: Value[]): Value {
  if (CLEANING_HELPER.test(name)) return UNKNOWN;
  const reason = `it passes through \`${name}\`, whose code was not read`;
  return { ...UNKNOWN, taints: inputs.flatMap((input) => asText(input).taints).map((each) => uncertain(each, reason)) };
}
