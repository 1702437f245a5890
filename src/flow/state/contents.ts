import { afterFacts, type Facts } from './facts.js';
import type { HeapObject } from './refs.js';
import { VALUES } from './scope.js';
import type { Lattice } from './store.js';
import { type Taint, uniteTaints } from './taint.js';
import { joinAll, opened, settled, type Value } from './value.js';

/** What an object holds at one moment. Never changed once made. */
export interface Contents {
  /** By field name, constant key or index. */
  readonly fields: ReadonlyMap<string, Value>;
  /** What is stored at places that we cannot tell. */
  readonly rest?: Value;
  /** The keys of those places. */
  readonly keys?: Value;
  /** A list's length, while it is known. */
  readonly length?: number;
}

/** Further fields and elements are pooled. */
export const MAX_FIELDS = 128;
export const EMPTY: Contents = { fields: new Map() };
const MAX_TAINT_DEPTH = 16;

function combine(a: Contents, b: Contents, both: (a: Value, b: Value) => Value): Contents {
  if (a === b) return a;
  const fields = new Map<string, Value>();
  for (const [key, value] of a.fields) {
    const other = b.fields.get(key) ?? b.rest;
    fields.set(key, other ? both(value, other) : opened(value));
  }
  for (const [key, value] of b.fields)
    if (!fields.has(key)) fields.set(key, opened(a.rest ? both(a.rest, value) : value));
  const either = (x?: Value, y?: Value): Value | undefined => (x && y ? both(x, y) : (x ?? y));
  const length = a.length === b.length ? a.length : undefined;
  return { fields, rest: either(a.rest, b.rest), keys: either(a.keys, b.keys), length };
}

export function mapContents(contents: Contents, change: (value: Value, key?: string) => Value): Contents {
  const fields = new Map([...contents.fields].map(([key, value]) => [key, change(value, key)]));
  return { ...contents, fields, rest: contents.rest && change(contents.rest) };
}

export const CONTENTS: Lattice<Contents> = {
  join: (a, b) => combine(a, b, VALUES.join),
  widen: (a, b) => combine(a, b, VALUES.widen),
  settle: (contents, facts) => {
    const keys = contents.keys && settled(contents.keys, facts);
    let isAffected =
      keys !== contents.keys || (contents.rest !== undefined && settled(contents.rest, facts) !== contents.rest);
    for (const value of contents.fields.values()) isAffected ||= settled(value, facts) !== value;
    return isAffected ? mapContents({ ...contents, keys }, (value) => settled(value, facts)) : contents;
  },
};

export function contentsOf(object: HeapObject): Contents {
  return object.cell.value ?? EMPTY;
}

export function listContents(items: readonly Value[], rest?: Value): Contents {
  const fields = new Map(items.slice(0, MAX_FIELDS).map((item, index) => [String(index), item]));
  if (!rest && items.length <= MAX_FIELDS) return { fields, length: items.length };
  return { fields, rest: joinAll([rest, ...items.slice(MAX_FIELDS)]) };
}

/** A list's elements in order, if all are known. */
export function itemsOf({ fields, length, rest }: Contents): Value[] | undefined {
  return length === fields.size && !rest ? [...fields.values()] : undefined;
}

/** Any one of the elements or field values; undefined if there is none. */
export function anyOf({ fields, rest }: Contents): Value | undefined {
  return fields.size === 0 ? rest : joinAll([...fields.values(), rest]);
}

/** Whether a test holds for the value or for anything in it. It stops at the first for which it does. */
export function someHeld(value: Value, test: (held: Value) => boolean): boolean {
  if (value.refs.length === 0) return test(value);
  const seen = new Set<unknown>();
  const visit = (held: Value | undefined, depth: number): boolean => {
    if (!held) return false;
    if (test(held)) return true;
    for (const ref of depth < MAX_TAINT_DEPTH ? held.refs : []) {
      if (seen.has(ref)) continue;
      seen.add(ref);
      if (ref.kind === 'pointer' && visit(ref.get(), depth + 1)) return true;
      if (ref.kind !== 'object') continue;
      const { fields, rest, keys } = contentsOf(ref);
      for (const field of fields.values()) if (visit(field, depth + 1)) return true;
      if (visit(rest, depth + 1) || visit(keys, depth + 1)) return true;
    }
    return false;
  };
  return visit(value, 0);
}

/** The taints of a value and of all that it holds, less what the facts clear. */
export function deepTaints(value: Value, facts?: Facts): readonly Taint[] {
  let taints = value.taints;
  if (value.refs.length > 0)
    someHeld(value, (held) => {
      taints = uniteTaints(taints, held.taints);
      return false;
    });
  return facts ? afterFacts(taints, facts) : taints;
}
