import { newCollection, sliceOf } from '../../../flow/builtins/collections.js';
import { concatenate, format } from '../../../flow/builtins/text.js';
import { extended, knownItems, overlaid, readKey, update } from '../../../flow/interpret/heap.js';
import { hasShape, isText } from '../../../flow/interpret/operators.js';
import type { Machine } from '../../../flow/machine.js';
import type { Value } from '../../../flow/state/value.js';
import { constant, onlyNumber, opened, tainted, UNKNOWN, withNames } from '../../../flow/state/value.js';

/** Formatting with `%`, joining paths with `/`, repetition, and the operators of sets and dictionaries. */
export function operation(m: Machine, operator: string, left: Value, right: Value): Value | undefined {
  if (operator === '%' && (isText(left) || onlyNumber(right) === undefined)) {
    return format(left, knownItems(m, right) ?? [right], (name) => readKey(m, right, constant(name), m.line));
  }
  if (operator === '/' && onlyNumber(right) === undefined)
    return withNames(opened(concatenate([left, constant('/'), right])), m.library.resolve('pathlib.Path'));
  if (operator === '*')
    return left.refs.length > 0 ? sliceOf(m, left, UNKNOWN, UNKNOWN) : tainted([...left.taints, ...right.taints]);
  if (!hasShape(left, 'map', 'set')) return undefined;
  if (operator !== '|') return sliceOf(m, left, UNKNOWN, UNKNOWN);
  const union = newCollection(m, hasShape(left, 'map') ? 'map' : 'set', left);
  update(m, union, (contents, { shape }) =>
    shape === 'map' ? overlaid(contents, right) : extended(m, contents, right),
  );
  return union;
}
