import type { Machine } from '../machine.js';
import type { HeapObject } from '../state/refs.js';
import type { Value } from '../state/value.js';
import { onlyString, refTo, UNKNOWN } from '../state/value.js';
import { update, withField } from './heap.js';

// A framework keeps values by name for the length of a request, so that middleware can hand them to a handler.

export function attributesOf(m: Machine): HeapObject {
  return m.remember(m.root, '#attributes', () => m.store.forAllPaths(() => m.newObject('map'))) as HeapObject;
}

export function storeAttribute(m: Machine, key: Value | undefined, value: Value | undefined): Value {
  const name = onlyString(key);
  if (value) m.recorder?.write(undefined, name ?? '', value);
  if (name !== undefined && value) update(m, refTo(attributesOf(m)), (contents) => withField(contents, name, value));
  return UNKNOWN;
}
