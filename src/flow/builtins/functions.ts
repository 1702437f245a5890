import { equality, implicationsOf, membership, vouchFor } from '../judge/guards.js';
import type { Invocation } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { derivedFrom, partOf } from '../state/taint.js';
import { constant, implying, mapTaints, onlyConstant, tainted, UNKNOWN, type Value } from '../state/value.js';
import { sizeOf } from './collections.js';
import { compile } from './strings.js';
import type { Builtin } from './table.js';
import { asNumber, asText } from './text.js';

export const identity: Builtin = (_m, [value]) => value ?? UNKNOWN;
export const inputs = ({ args, spread }: Invocation): Value[] => (spread ? [...args, spread] : args);

export function toNumber(values: Value[]): Value {
  const only = values.length === 1 ? onlyConstant(values[0]) : undefined;
  if (/^\d{1,9}$/.test(String(only))) return constant(Number(only));
  return { ...asNumber(...values), implies: implying(values.flatMap((value) => vouchFor(value))).implies };
}

/** A conversion that throws on anything but a number. */
export const parseNumber: Builtin = (m, args) => {
  m.store.learn(args[0] && vouchFor(args[0]));
  return { ...toNumber(args.slice(0, 1)), implies: undefined };
};

/** Serialising keeps the data, and parsing the result gives an object that is tainted throughout. */
export const serialise: Builtin = (_m, [value = UNKNOWN]) => tainted(deepTaints(value));

export const segment =
  (name: string): Builtin =>
  (_m, args) =>
    tainted(args.flatMap((value) => deepTaints(value)).map((taint) => partOf(taint, name)));

export const toText: Builtin = (_m, [value]) => (value ? asText(value) : constant(''));

export const numberFrom: Builtin = (_m, args) => asNumber(...args);

export const numberTest: Builtin = (_m, [value = UNKNOWN]) => implying(value.implies?.ifTrue ?? vouchFor(value));

export const assertTrue: Builtin = (m, [test = UNKNOWN]) => {
  m.store.learn(implicationsOf(test).ifTrue);
  return UNKNOWN;
};

export const toBoolean: Builtin = (_m, [value = UNKNOWN]) => ({ ...UNKNOWN, implies: value.implies });

export const length: Builtin = (m, [value = UNKNOWN]) => sizeOf(m, value);

export const unknownResult: Builtin = () => UNKNOWN;

export const compilePattern: Builtin = (_m, [pattern, flags]) => compile(pattern, flags);

export const relativePath: Builtin = (_m, args) =>
  mapTaints(tainted(args.flatMap(({ taints }) => taints)), (taint) => derivedFrom(taint, 'relative'));

export const areEqual: Builtin = (m, [a = UNKNOWN, b = UNKNOWN]) => equality(m, a, b);

export const isMember: Builtin = (m, [container = UNKNOWN, item = UNKNOWN]) => membership(m, container, item);
