import {
  appended,
  elementOf,
  extended,
  isTracked,
  knownItems,
  overlaid,
  readKey,
  rearranged,
  soleObject,
  update,
  withField,
  withKey,
  withoutKey,
} from '../interpret/heap.js';
import { membership } from '../judge/guards.js';
import { judgeName } from '../judge/uses.js';
import type { Machine } from '../machine.js';
import { type Contents, contentsOf, EMPTY, listContents } from '../state/contents.js';
import { type HeapObject, isCallable, objectsOf } from '../state/refs.js';
import {
  constant,
  join,
  joinAll,
  NULL,
  onlyConstant,
  onlyNumber,
  onlyString,
  refTo,
  UNKNOWN,
  type Value,
} from '../state/value.js';
import { pairsOf, partsOf } from './iteration.js';
import { type Method, table } from './table.js';
import { asText, BUILT, concatenate, joinWith } from './text.js';

export const isMap = (self: Value): boolean => objectsOf(self).some(({ shape }) => shape === 'map');

export function newCollection(m: Machine, shape: HeapObject['shape'], source?: Value): Value {
  if (shape === 'builder') {
    const start = source && onlyNumber(source) === undefined ? asText(source) : constant('');
    return refTo(m.newObject(shape, { fields: new Map([[BUILT, start]]) }));
  }
  const from = source && onlyNumber(source) === undefined ? source : undefined;
  if (shape === 'list' || shape === 'set') {
    const items = from && m.semantics.iteratesMapKeys && isMap(from) ? partsOf(m, from, 0) : from;
    return refTo(m.newObject(shape, items ? extended(m, listContents([]), items) : listContents([])));
  }
  const pairs = from && !isMap(from) ? knownItems(m, from) : undefined;
  const addPair = (contents: Contents, pair: Value): Contents =>
    withKey(contents, readKey(m, pair, constant(0), m.line), readKey(m, pair, constant(1), m.line));
  return refTo(m.newObject(shape, pairs ? pairs.reduce(addPair, EMPTY) : from ? overlaid(EMPTY, from) : EMPTY));
}

export function sliceOf(m: Machine, self: Value, from: Value | undefined, to: Value | undefined): Value {
  const [items, start, end] = [knownItems(m, self), from ? onlyNumber(from) : 0, to ? onlyNumber(to) : Infinity];
  return items && start !== undefined && end !== undefined
    ? m.newList(items.slice(start, end))
    : m.newList([], elementOf(m, self));
}

export function joined(m: Machine, self: Value, separator: Value): Value {
  const items = knownItems(m, self);
  if (items) return joinWith(separator, items);
  const sole = soleObject(self);
  const known = sole ? [...contentsOf(sole).fields.values()] : [];
  const rest = sole ? (contentsOf(sole).rest ?? UNKNOWN) : elementOf(m, self);
  // Where the text begins is unknown, but the parts are all in it.
  return joinWith(separator, [...known, rest, ...(known.length === 0 ? [rest] : [])]);
}

export function sizeOf(m: Machine, self: Value): Value {
  const length = knownItems(m, self)?.length ?? onlyString(self)?.length;
  return length === undefined ? UNKNOWN : constant(length);
}

function change(m: Machine, self: Value, edit: (contents: Contents) => Contents): Value {
  update(m, self, edit);
  return self;
}

export function takeAt(m: Machine, self: Value, index: number | undefined): Value {
  const taken = (index !== undefined && knownItems(m, self)?.at(index)) || elementOf(m, self);
  update(m, self, (contents) =>
    rearranged(contents, (items) => (index === undefined ? undefined : items.toSpliced(index, 1))),
  );
  return taken;
}

export function insertAt(m: Machine, self: Value, index: number | undefined, values: Value[]): Value {
  return change(m, self, (contents) =>
    rearranged(contents, (items) => (index === undefined ? undefined : items.toSpliced(index, 0, ...values)), values),
  );
}

export function get(m: Machine, self: Value, [key, fallback]: Value[]): Value {
  if (!key) return elementOf(m, self);
  const value = readKey(m, self, key, m.line);
  const [sole, only] = [soleObject(self), onlyConstant(key)];
  const isPresent = sole && only !== undefined && isTracked(m, sole) && contentsOf(sole).fields.has(String(only));
  if (fallback && !isPresent) return join(value, fallback);
  // What a table of the program's own has an entry for is on its list.
  return key.taints.length > 0 ? { ...value, implies: membership(m, self, key).implies } : value;
}

export const add: Method = (m, self, args, { spread }) => {
  update(m, self, (contents) => args.reduce(appended, contents));
  if (spread) update(m, self, (contents) => extended(m, contents, m.newList([], spread)));
  return self;
};

const put: Method = (m, self, [key = UNKNOWN, value]) => {
  if (!value)
    return change(m, self, (contents) => (isMap(self) ? withField(contents, 'value', key) : appended(contents, key)));
  judgeName(m, value, onlyString(key) ?? '', m.line);
  return change(m, self, (contents) => withKey(contents, key, value));
};

export const remove: Method = (m, self, args) => {
  const [key] = args;
  if (key && isMap(self)) {
    const value = get(m, self, args);
    update(m, self, (contents) => withoutKey(contents, key));
    return value;
  }
  if (!key) return takeAt(m, self, 0);
  const isSame = (item: Value): boolean =>
    onlyConstant(key) === undefined
      ? item.taints.length > 0 && item.taints[0]?.id === key.taints[0]?.id
      : onlyConstant(item) === onlyConstant(key);
  const at = knownItems(m, self)?.findIndex(isSame) ?? -1;
  takeAt(m, self, at < 0 ? undefined : at);
  return UNKNOWN;
};

/** Methods of lists, sets and maps, by the names that mean the same in several languages. */
export const COLLECTIONS = table<Method>({
  'add append push offer addLast offerLast addElement put_nowait': add,
  'unshift addFirst offerFirst appendleft': (m, self, args) => insertAt(m, self, 0, args),
  insert: (m, self, args) => insertAt(m, self, onlyNumber(args[0]), args.slice(1)),
  'extend addAll putAll update': (m, self, args, { keywords }) => {
    const more = args.at(-1) ?? refTo(m.newObject('map', { fields: keywords ?? new Map() }));
    return change(m, self, (contents) => (isMap(self) ? overlaid(contents, more) : extended(m, contents, more)));
  },
  'get at getOrDefault elementAt get_nowait Load': get,
  'put set replace setProperty Store __setitem__': put,
  'setdefault putIfAbsent computeIfAbsent': (m, self, [key = UNKNOWN, given = NULL]) => {
    const value = get(m, self, [key, isCallable(given) ? m.call(given, { args: [key] }) : given]);
    update(m, self, (contents) => withKey(contents, key, value));
    return value;
  },
  pop: (m, self, args, invocation) =>
    isMap(self) ? remove(m, self, args, invocation) : takeAt(m, self, args[0] ? onlyNumber(args[0]) : -1),
  'shift poll take popleft pollFirst removeFirst next nextElement __next__': (m, self) => takeAt(m, self, 0),
  'pollLast removeLast': (m, self) => takeAt(m, self, -1),
  'getFirst getKey': (m, self) => readKey(m, self, constant(0), m.line),
  'getLast getValue': (m, self) => readKey(m, self, constant(-1), m.line),
  'peek element findFirst findAny orElse orElseThrow': (m, self) => elementOf(m, self),
  'remove delete discard': remove,
  clear: (m, self) => change(m, self, () => (isMap(self) ? EMPTY : listContents([]))),
  splice: (m, self, [start, count, ...added]) => {
    const [at, length] = [onlyNumber(start), count ? onlyNumber(count) : Infinity];
    const isKnown = at !== undefined && length !== undefined;
    const removed = isKnown ? sliceOf(m, self, start, constant(at + length)) : sliceOf(m, self, UNKNOWN, UNKNOWN);
    update(m, self, (contents) =>
      rearranged(contents, (items) => (isKnown ? items.toSpliced(at, length, ...added) : undefined), added),
    );
    return removed;
  },
  fill: (m, self, [value = UNKNOWN]) => change(m, self, (contents) => withKey(contents, UNKNOWN, value)),
  reverse: (m, self) => change(m, self, (contents) => rearranged(contents, (items) => items.toReversed())),
  sort: (m, self) => change(m, self, (contents) => rearranged(contents, () => undefined)),
  'slice subList': (m, self, [from, to]) => sliceOf(m, self, from, to),
  'concat union': (m, self, args) => {
    const addOne = (contents: Contents, more: Value): Contents =>
      more.refs.length > 0 ? extended(m, contents, more) : appended(contents, more);
    return refTo(m.newObject('list', [self, ...args].reduce(addOne, listContents([]))));
  },
  flat: (m, self) => m.newList([], joinAll([elementOf(m, self), elementOf(m, elementOf(m, self))])),
  'copy clone iterator listIterator toArray toList stream parallelStream': (m, self) =>
    newCollection(m, isMap(self) ? 'map' : 'list', self),
  'sorted distinct limit skip toSorted toReversed intersection difference': (m, self) =>
    m.newList([], elementOf(m, self)),
  collect: (m, self, [collector]) =>
    collector?.names.some(({ text }) => text.endsWith('joining')) ? joined(m, self, constant(' ')) : self,
  join: (m, self, [separator = constant(',')]) => joined(m, self, separator),
  'keys keySet': (m, self) => partsOf(m, self, 0),
  values: (m, self) => partsOf(m, self, 1),
  'items entries entrySet': pairsOf,
  'includes contains containsKey has __contains__': (m, self, [item = UNKNOWN]) => membership(m, self, item),
  size: sizeOf,
  'isEmpty empty hasNext hasMoreElements count': () => UNKNOWN,
  'toString __str__': (_m, self) => asText(self),
});

export function appendText(m: Machine, self: Value, ...parts: Value[]): Value {
  return change(m, self, (contents) =>
    withField(contents, BUILT, concatenate([contents.fields.get(BUILT) ?? UNKNOWN, ...parts])),
  );
}

/** Methods of string builders and buffers. */
export const BUILDERS = table<Method>({
  'append add write print println Write WriteString WriteByte WriteRune': (m, self, [text = UNKNOWN]) =>
    appendText(m, self, text),
  'insert replace': (m, self, args) =>
    change(m, self, (contents) =>
      withField(contents, BUILT, concatenate([UNKNOWN, contents.fields.get(BUILT) ?? UNKNOWN, args.at(-1) ?? UNKNOWN])),
    ),
  'delete deleteCharAt reverse': (m, self) => appendText(m, self, UNKNOWN),
  'setLength Reset': (m, self, [length]) =>
    length && onlyNumber(length) !== 0
      ? appendText(m, self, UNKNOWN)
      : change(m, self, (contents) => withField(contents, BUILT, constant(''))),
  'toString String Bytes getvalue read': (_m, self) => asText(self),
});
