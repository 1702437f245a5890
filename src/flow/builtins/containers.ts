import { elementOf, readKey, update, withKey, withoutKey } from '../interpret/heap.js';
import type { Machine } from '../machine.js';
import { contentsOf } from '../state/contents.js';
import { type HeapObject, isCallable } from '../state/refs.js';
import { join, joinAll, onlyString, opened, UNKNOWN, type Value } from '../state/value.js';
import { newCollection } from './collections.js';
import { mapped, pairsOf } from './iteration.js';
import type { Builtin } from './table.js';

export const collection =
  (shape: HeapObject['shape']): Builtin =>
  (m, [source]) =>
    newCollection(m, shape, source);

export function copyOf(m: Machine, value: Value, depth: number): Value {
  const copy = (object: HeapObject): HeapObject => {
    const contents = contentsOf(object);
    const fields = new Map(
      [...contents.fields].map(([key, field]) => [key, depth > 0 ? copyOf(m, field, depth - 1) : field]),
    );
    return Object.assign(m.newObject(object.shape, { ...contents, fields }), {
      type: object.type,
      isAssumed: object.isAssumed,
    });
  };
  m.steps += value.refs.length;
  return { ...value, refs: value.refs.map((ref) => (ref.kind === 'object' ? copy(ref) : ref)) };
}

export const toList: Builtin = (m, [source, callback]) =>
  source && callback && isCallable(callback) ? mapped(m, source, callback) : newCollection(m, 'list', source);

export const listOfArguments: Builtin = (m, args, { spread }) => m.newList(args, spread);

export const deleteKey: Builtin = (m, [map = UNKNOWN, key = UNKNOWN]) => {
  update(m, map, (contents) => withoutKey(contents, key));
  return UNKNOWN;
};

export const nextOrExtreme: Builtin = (m, args) =>
  args.length > 1 && args[0]?.refs.length === 0
    ? opened(joinAll(args))
    : args[0] && m.callMethod(args[0], '__next__', { args: [] });

export const toPairs: Builtin = (m, [source = UNKNOWN]) => pairsOf(m, source);

export const deepCopy: Builtin = (m, [value = UNKNOWN]) => copyOf(m, value, 3);

export const getByName: Builtin = (m, [object = UNKNOWN, key = UNKNOWN, fallback]) => {
  const name = onlyString(key);
  const value = name === undefined ? readKey(m, object, key, m.line) : m.member(object, name, m.line);
  return fallback && value.isOpen ? join(value, fallback) : value;
};

export const setByName: Builtin = (m, [object = UNKNOWN, key = UNKNOWN, value = UNKNOWN]) => {
  update(m, object, (contents) => withKey(contents, key, value));
  return UNKNOWN;
};

export function copyInto(m: Machine, target = UNKNOWN, source = UNKNOWN): Value {
  update(m, target, (contents) => withKey(contents, UNKNOWN, elementOf(m, source)));
  return UNKNOWN;
}
