import { ancestry } from '../interpret/classes.js';
import type { Machine } from '../machine.js';
import type { ClassRef, Ref } from '../state/refs.js';
import { INDIRECT } from '../state/taint.js';
import { closedConstants, constant, implying, tainted, UNKNOWN, type Value } from '../state/value.js';
import { vouchFor } from './guards.js';

// Tests of a value's type, which rule out branches.

function classesIn(type: Value): ClassRef[] {
  return type.isOpen ? [] : type.refs.filter((ref) => ref.kind === 'class');
}

/** Undefined for an object whose class is not known, or that may be of a subclass. */
function isInstance(m: Machine, ref: Ref, classes: ClassRef[]): boolean | undefined {
  if (ref.kind !== 'object' || !ref.type) return undefined;
  const names = ancestry(m, ref.type).map(({ definition }) => definition);
  if (classes.some(({ definition }) => names.includes(definition))) return true;
  return ref.isAssumed || classes.some(({ definition }) => definition.isInterface) ? undefined : false;
}

/** `value instanceof Type`, for a class of the project's. */
export function instanceTest(m: Machine, value: Value, type: Value): Value {
  const classes = classesIn(type);
  if (classes.length === 0) return UNKNOWN;
  const answers = new Set(value.refs.map((ref) => isInstance(m, ref, classes)));
  const [only] = answers;
  if (!value.isOpen && value.constants.length === 0 && answers.size === 1 && only !== undefined) return constant(only);
  // Text that was built from a request is of no such class.
  const isText =
    value.refs.length === 0 &&
    value.taints.every(
      ({ kind, marks, placeholder }) =>
        kind === 'request' && !placeholder && !(marks & INDIRECT) && value.outline !== undefined,
    );
  return isText ? implying(vouchFor(tainted(value.taints))) : UNKNOWN;
}

/** The value where it has passed that test. */
export function asInstance(m: Machine, value: Value, type: Value): Value {
  const classes = classesIn(type);
  const refs = classes.length === 0 ? value.refs : value.refs.filter((ref) => isInstance(m, ref, classes) !== false);
  return refs.length === value.refs.length ? value : { ...value, refs, isOpen: value.isOpen || refs.length === 0 };
}

/** What `typeof` gives, if that is known. */
export function typeOf(value: Value): string | undefined {
  const constants = closedConstants(value);
  const kinds = constants
    ? constants.map((each) => (each === null ? undefined : typeof each))
    : value.isOpen || value.constants.length > 0
      ? []
      : value.refs.map((ref) =>
          ref.kind === 'object'
            ? ref.isAssumed
              ? undefined
              : 'object'
            : ref.kind === 'function'
              ? 'function'
              : undefined,
        );
  return new Set(kinds).size === 1 ? kinds[0] : undefined;
}
