import { groupBy } from '../../core/collections.js';
import { isAtLeast } from '../../core/taxonomy.js';
import type { Fault } from '../fault.js';

/** Faults with equal keys may be the same. One with no key is left for a later round. */
export type Key<T> = (each: T) => unknown[] | undefined;

/**
 * Pairs faults of head with faults of base one to one, so that a second copy of an old fault is left over. The keys go
 * from the surest to the loosest, which decides what is left. A fault that grew more severe pairs with nothing.
 */
export async function pairUp<T extends { fault: Fault }>(
  base: T[],
  head: T[],
  keys: Key<T>[],
  isSame: (before: T, after: T) => Promise<boolean>,
): Promise<Map<T, T>> {
  const pairs = new Map<T, T>();
  const free = new Set(base);
  for (const key of keys) {
    const keyOf = (each: T): string | undefined => {
      const parts = key(each);
      return parts && JSON.stringify([each.fault.ruleId, parts]);
    };
    const waiting = new Map([...groupBy(free, keyOf)].map(([id, alike]) => [id, new Set(alike)]));
    waiting.delete(undefined);
    for (const after of head.filter((each) => !pairs.has(each))) {
      const alike = waiting.get(keyOf(after));
      for (const before of alike ?? []) {
        if (!isAtLeast(before.fault.severity, after.fault.severity) || !(await isSame(before, after))) continue;
        alike?.delete(before);
        free.delete(before);
        pairs.set(after, before);
        break;
      }
    }
  }
  return pairs;
}
