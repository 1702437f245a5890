import type { Machine } from '../../../flow/machine.js';
import { constant, joinAll, onlyString, opened, UNKNOWN, type Value } from '../../../flow/state/value.js';

/** What the project's `.properties` files set a key to, or else the default. It may be set otherwise at run time. */
export function setting(m: Machine, key: string | undefined, fallback: Value = UNKNOWN): Value {
  const found = (!m.skips() && key !== undefined && m.project.properties()?.get(key)) || [];
  for (const { path } of found) m.consulted.add(path);
  return opened(found.length > 0 ? joinAll(found.map(({ value }) => constant(value))) : fallback);
}

/** Spring's `${key:default}`. */
export function placeholder(m: Machine, expression: Value): Value {
  const [, key, fallback] = /^\$\{([\w.-]+)(?::(.*))?\}$/.exec(onlyString(expression) ?? '') ?? [];
  return setting(m, key, fallback === undefined ? UNKNOWN : constant(fallback));
}
