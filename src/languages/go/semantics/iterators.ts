import { newCollection } from '../../../flow/builtins/collections.js';
import { identity } from '../../../flow/builtins/functions.js';
import { partsOf } from '../../../flow/builtins/iteration.js';
import type { Builtin } from '../../../flow/builtins/table.js';
import { native, table } from '../../../flow/builtins/table.js';
import { members } from '../../../flow/catalog-rows.js';
import { elementOf, extended, partTaints } from '../../../flow/interpret/heap.js';
import { perhaps } from '../../../flow/interpret/paths.js';
import type { Machine } from '../../../flow/machine.js';
import { listContents } from '../../../flow/state/contents.js';
import { isCallable } from '../../../flow/state/refs.js';
import type { Value } from '../../../flow/state/value.js';
import { joinAll, refTo, settled, tainted, UNKNOWN } from '../../../flow/state/value.js';

// An iterator over single values is a set, as a channel is, so that a loop's first variable gets them.

function sequenceOf(m: Machine, element: Value): Value {
  return refTo(m.newObject('set', listContents([], element)));
}

/** Runs an iterator function with a `yield` that keeps what it is given. */
function yieldsOf(m: Machine, iterator: Value): Value {
  const keys: Value[] = [];
  const values: Value[] = [];
  const keep = native(({ args: [first, second] }) => {
    if (first) (second ? keys : values).push(settled(first, m.store.facts));
    if (second) values.push(settled(second, m.store.facts));
    return UNKNOWN;
  });
  perhaps(m, () => m.call(iterator, { args: [keep] }));
  if (keys.length === 0) return sequenceOf(m, joinAll(values));
  return refTo(m.newObject('map', { fields: new Map(), keys: joinAll(keys), rest: joinAll(values) }));
}

export function iterated(m: Machine, value: Value): Value {
  if (isCallable(value)) return yieldsOf(m, value);
  const isUnread = value.refs.length === 0 && value.names.some(({ text }) => text === 'iter.Seq');
  return isUnread ? sequenceOf(m, elementOf(m, tainted(value.taints))) : value;
}

const pieces: Builtin = (m, [text = UNKNOWN, ...args], invocation) =>
  newCollection(m, 'set', m.semantics.textMethods.get('Split')?.(m, text, args, invocation) ?? text);

/** The functions that make iterators, or drain them. */
export const ITERATOR_FUNCTIONS = table<Builtin>({
  'strings.SplitSeq bytes.SplitSeq': pieces,
  [members(['strings', 'bytes'], 'SplitAfterSeq FieldsSeq FieldsFuncSeq Lines').join(' ')]: (
    m,
    [text = UNKNOWN],
    call,
  ) => pieces(m, [text], call),
  'slices.Values': (m, [list = UNKNOWN]) => newCollection(m, 'set', list),
  'maps.Values': (m, [map = UNKNOWN]) => newCollection(m, 'set', partsOf(m, map, 1)),
  'maps.Keys': (m, [map = UNKNOWN]) =>
    map.taints.length > 0
      ? sequenceOf(m, tainted(partTaints(map.taints, 'key')))
      : newCollection(m, 'set', partsOf(m, map, 0)),
  'slices.Chunk': (m, [list = UNKNOWN]) => sequenceOf(m, m.newList([], elementOf(m, list))),
  'slices.All maps.All': identity,
  'slices.Collect': (m, [items = UNKNOWN]) => newCollection(m, 'list', iterated(m, items)),
  'slices.Backward slices.Sorted slices.SortedFunc slices.SortedStableFunc': (m, [items = UNKNOWN]) =>
    m.newList([], elementOf(m, iterated(m, items))),
  'slices.AppendSeq': (m, [list = UNKNOWN, items = UNKNOWN]) =>
    refTo(m.newObject('list', extended(m, extended(m, listContents([]), list), iterated(m, items)))),
  'maps.Collect': (m, [pairs = UNKNOWN]) => iterated(m, pairs),
  'iter.Pull': (m, [items = UNKNOWN]) => {
    const element = elementOf(m, iterated(m, items));
    return m.newList([native(() => m.newList([element, UNKNOWN])), UNKNOWN]);
  },
});
