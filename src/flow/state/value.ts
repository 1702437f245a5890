import type { Constant } from '../ir.js';
import type { LibraryName } from '../library.js';
import { afterFacts, commonFacts, type Facts, type Implications, NO_FACTS } from './facts.js';
import type { Ref } from './refs.js';
import { type RuleSet, type Taint, uniteTaints, withoutRules } from './taint.js';

/** All that an expression may be. Never changed once made. */
export interface Value {
  readonly constants: readonly Constant[];
  /** The project's own objects, functions, classes and modules. */
  readonly refs: readonly Ref[];
  /** Whether it may be something other than its constants and refs. */
  readonly isOpen: boolean;
  /** What the catalogs would call it. */
  readonly names: readonly LibraryName[];
  readonly taints: readonly Taint[];
  /** For text that is known in part: the text, with `HOLE` for each unknown stretch. */
  readonly outline: string | undefined;
  readonly implies: Implications | undefined;
}

export const HOLE = '\0';
export const MAX_CONSTANTS = 8;
const MAX_REFS = 8;
const MAX_NAMES = 12;
const NONE: readonly never[] = [];

export const UNKNOWN: Value = {
  constants: NONE,
  refs: NONE,
  isOpen: true,
  names: NONE,
  taints: NONE,
  outline: undefined,
  implies: undefined,
};

export function constant(value: Constant): Value {
  return { ...UNKNOWN, constants: [value], isOpen: false };
}

export const NULL = constant(null);

export function refTo(ref: Ref): Value {
  return { ...UNKNOWN, refs: [ref], isOpen: false };
}

export function named(names: readonly LibraryName[]): Value {
  return names.length === 0 ? UNKNOWN : { ...UNKNOWN, names };
}

export function tainted(taints: readonly Taint[]): Value {
  return taints.length === 0 ? UNKNOWN : { ...UNKNOWN, taints };
}

export function implying(ifTrue: Facts, ifFalse = NO_FACTS): Value {
  return ifTrue.length + ifFalse.length === 0 ? UNKNOWN : { ...UNKNOWN, implies: { ifTrue, ifFalse } };
}

export function opened(value: Value): Value {
  return value.isOpen ? value : { ...value, isOpen: true };
}

export function withNames(value: Value, names: readonly LibraryName[]): Value {
  const all = unite(value.names, names, MAX_NAMES);
  return all === value.names ? value : { ...value, names: all };
}

export function withTaints(value: Value, taints: readonly Taint[]): Value {
  return taints.length === 0 ? value : { ...value, isOpen: true, taints: uniteTaints(value.taints, taints) };
}

export function mapTaints(value: Value, change: (taint: Taint) => Taint): Value {
  return value.taints.length === 0 ? value : { ...value, taints: value.taints.map(change) };
}

export function madeSafe(value: Value, rules: RuleSet): Value {
  return value.taints.length === 0 ? value : { ...value, taints: withoutRules(value.taints, rules) };
}

/** Writes what is known on one path into the value, so that it outlasts the join with other paths. */
export function settled(value: Value, facts: Facts): Value {
  const taints = facts.length === 0 || value.taints.length === 0 ? value.taints : afterFacts(value.taints, facts);
  return taints === value.taints ? value : { ...value, taints };
}

/** The constants, if the value can be nothing else. */
export function closedConstants(value: Value): readonly Constant[] | undefined {
  return value.isOpen || value.refs.length > 0 || value.constants.length === 0 ? undefined : value.constants;
}

export function onlyConstant(value: Value | undefined): Constant | undefined {
  return value?.constants.length === 1 ? closedConstants(value)?.[0] : undefined;
}

export function onlyString(value: Value | undefined): string | undefined {
  const only = onlyConstant(value);
  return typeof only === 'string' ? only : undefined;
}

export function onlyNumber(value: Value | undefined): number | undefined {
  const only = onlyConstant(value);
  return typeof only === 'number' ? only : undefined;
}

/** The value as text, as far as it is known. Of several possible texts, the longest. */
export function outlineOf(value: Value): string {
  if (value.outline !== undefined) return value.outline;
  if (value.taints.length > 0) return HOLE;
  return (
    value.constants.reduce<string | undefined>((a, b) => (b === null ? a : longer(a, String(b))), undefined) ?? HOLE
  );
}

/** Undefined when it may be either. */
export function truthOf(value: Value): boolean | undefined {
  // In Python an empty collection is false.
  if (value.isOpen || value.refs.some((ref) => ref.kind === 'object' && !ref.type)) return undefined;
  if (value.constants.every(Boolean)) return true;
  return value.refs.length === 0 && !value.constants.some(Boolean) ? false : undefined;
}

function longer(a: string | undefined, b: string | undefined): string | undefined {
  return a === undefined || (b !== undefined && b.length > a.length) ? b : a;
}

function unite<T>(a: readonly T[], b: readonly T[], limit: number): readonly T[] {
  if (a === b || b.length === 0 || a.length >= limit) return a;
  if (a.length === 0) return b;
  const added = b.filter((item) => !a.includes(item));
  return added.length === 0 ? a : [...a, ...added].slice(0, limit);
}

function joinImplications(a: Value, b: Value): Implications | undefined {
  if (a.implies === b.implies) return a.implies;
  const side = (truth: boolean, key: 'ifTrue' | 'ifFalse'): Facts => {
    const [left, right] = [a.implies?.[key] ?? NO_FACTS, b.implies?.[key] ?? NO_FACTS];
    if (truthOf(a) === !truth) return right;
    return truthOf(b) === !truth ? left : commonFacts(left, right);
  };
  return implying(side(true, 'ifTrue'), side(false, 'ifFalse')).implies;
}

/** Either value. Returns `a` itself when `b` adds nothing. */
export function join(a: Value, b: Value): Value {
  if (a === b) return a;
  const constants = unite(a.constants, b.constants, MAX_CONSTANTS);
  const refs = unite(a.refs, b.refs, MAX_REFS);
  const isOpen = a.isOpen || b.isOpen || constants.length === MAX_CONSTANTS || refs.length === MAX_REFS;
  const names = unite(a.names, b.names, MAX_NAMES);
  const taints = uniteTaints(a.taints, b.taints);
  const outline = longer(a.outline, b.outline);
  const implies = joinImplications(a, b);
  const isSame = constants === a.constants && refs === a.refs && isOpen === a.isOpen && names === a.names;
  if (isSame && taints === a.taints && outline === a.outline && implies === a.implies) return a;
  return { constants, refs, isOpen, names, taints, outline, implies };
}

export function joinAll(values: Iterable<Value | undefined>): Value {
  let all: Value | undefined;
  for (const value of values) if (value) all = all ? join(all, value) : value;
  return all ?? UNKNOWN;
}
