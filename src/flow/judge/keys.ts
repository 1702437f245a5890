import type { Machine } from '../machine.js';
import { UNDER_SOME_KEY } from '../state/taint.js';
import { closedConstants, mapTaints, type Value } from '../state/value.js';
import { uncertain } from './certainty.js';

// What is stored under a key that is not known may be read under any. That is a guess, unless the sender picks the key.

/** The value as `object[key] = value` stores it. */
export function storedUnder(m: Machine, key: Value, value: Value): Value {
  if (value.taints.length === 0 || m.recorder || closedConstants(key)) return value;
  const isChecked = (id: string): boolean => m.store.facts.some((fact) => fact.id.startsWith(id));
  if (key.taints.some(({ id }) => !isChecked(id))) return value;
  return mapTaints(value, (taint) => ({ ...taint, marks: taint.marks | UNDER_SOME_KEY }));
}

/** The value as it is read under a fixed key, or with none as any element. */
export function readUnder(key: string | undefined, value: Value): Value {
  if (value.taints.length === 0 || !value.taints.some(({ marks }) => marks & UNDER_SOME_KEY)) return value;
  return mapTaints(value, (taint) => {
    if (!(taint.marks & UNDER_SOME_KEY)) return taint;
    const read = { ...taint, marks: taint.marks & ~UNDER_SOME_KEY };
    const isNamed = key !== undefined && Number.isNaN(Number(key));
    return isNamed ? uncertain(read, `it is stored under a key that may not be \`${key}\``) : read;
  });
}
