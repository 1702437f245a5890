import type { Invocation, Machine } from '../machine.js';
import { refTo, type Value } from '../state/value.js';

/** A builtin that returns undefined leaves the call to the general rules. */
export type Method = (m: Machine, self: Value, args: Value[], invocation: Invocation) => Value | undefined;
export type Builtin = (m: Machine, args: Value[], invocation: Invocation) => Value | undefined;

export function native(call: (invocation: Invocation) => Value): Value {
  return refTo({ kind: 'native', call });
}

/** Each key lists names, with white space between them. The rows add to those of `base`, or replace them. */
export function table<T>(rows: Record<string, T>, base: Iterable<readonly [string, T]> = []): Map<string, T> {
  const own = Object.entries(rows).flatMap(([names, row]) => names.split(/\s+/).map((name) => [name, row] as const));
  return new Map([...base, ...own]);
}
