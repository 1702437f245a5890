import type { ClassDefinition, FunctionDefinition } from '../ir.js';
import type { Invocation } from '../machine.js';
import type { Contents } from './contents.js';
import type { Scope } from './scope.js';
import type { Cell } from './store.js';
import type { Value } from './value.js';

/** Something with an identity, which several variables may share. */
export type Ref = HeapObject | Closure | Bound | ClassRef | Namespace | Pointer | Native | Regex;

export interface HeapObject {
  kind: 'object';
  /** A `builder` holds one growing text. */
  shape: 'list' | 'set' | 'map' | 'instance' | 'builder';
  cell: Cell<Contents>;
  type?: ClassRef;
  /** Where a JavaScript object finds the members that it lacks. */
  prototype?: Value;
  /** It was made by code that we have not seen, so its fields are worked out on first use. */
  isAssumed?: boolean;
  /** The entry point during which it was made. Any other may have changed an older object. */
  epoch: number;
}

/** The epoch of an object that stands for one which some unknown code made. */
export const UNKNOWN_EPOCH = -1;

export interface Closure {
  kind: 'function';
  definition: FunctionDefinition;
  scope: Scope;
  owner?: ClassRef;
  /** For a method on a JavaScript prototype: the constructor function. */
  maker?: Closure;
  properties?: HeapObject;
}

/** A method, or its overloads, with the receiver. */
export interface Bound {
  kind: 'bound';
  methods: Closure[];
  self: Value | undefined;
}

export interface ClassRef {
  kind: 'class';
  definition: ClassDefinition;
  /** Holds the static fields. */
  scope: Scope;
  methods: Map<string, Closure[]>;
  properties?: HeapObject;
}

/** A module or package. */
export interface Namespace {
  kind: 'namespace';
  get(name: string): Value | undefined;
  set?(name: string, value: Value): void;
}

export interface Pointer {
  kind: 'pointer';
  get(): Value;
  set(value: Value): void;
}

/** A function that the engine supplies, such as a promise's `resolve`. */
export interface Native {
  kind: 'native';
  call(invocation: Invocation): Value;
}

export interface Regex {
  kind: 'regex';
  source: string;
  flags: string;
  /** The text that a Java matcher is for. */
  subject?: Value;
}

export function objectsOf(value: Value): HeapObject[] {
  return value.refs.filter((ref) => ref.kind === 'object');
}

export function isCallable(value: Value): boolean {
  return value.refs.some((ref) => ref.kind === 'function' || ref.kind === 'bound' || ref.kind === 'native');
}

export function closuresOf(value: Value): Closure[] {
  return value.refs.flatMap((ref) => (ref.kind === 'function' ? [ref] : ref.kind === 'bound' ? ref.methods : []));
}
