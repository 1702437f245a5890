import type { Exit, Machine } from '../machine.js';
import type { Moment } from '../state/store.js';
import { join, settled, UNKNOWN, type Value } from '../state/value.js';

/** Continues from wherever the paths ended; with none, the code that follows is dead. */
export function meet(m: Machine, ends: Moment[]): void {
  m.isLive = ends.length > 0;
  if (m.isLive) m.store.merge(ends);
}

export function liveEnd(m: Machine): Moment[] {
  return m.isLive ? [m.store.now] : [];
}

/** Runs each path from the present state, and joins those that come to an end. */
export function either(m: Machine, paths: (() => Value)[]): Value {
  if (!m.isLive) return UNKNOWN;
  if (paths.length === 1) return (paths[0] as () => Value)();
  const start = m.store.now;
  const ends: Moment[] = [];
  let result: Value | undefined;
  for (const path of paths) {
    m.store.goTo(start);
    m.isLive = true;
    const value = settled(path(), m.store.facts);
    if (!m.isLive) continue;
    ends.push(m.store.now);
    result = result ? join(result, value) : value;
  }
  meet(m, ends);
  return result ?? UNKNOWN;
}

/** Runs something that may or may not happen. Its result is that of the case in which it does. */
export function perhaps(m: Machine, run: () => Value): Value {
  if (!m.isLive) return UNKNOWN;
  const start = m.store.now;
  const result = settled(run(), m.store.facts);
  meet(m, [start, ...liveEnd(m)]);
  return result;
}

export function leave(m: Machine, kind: Exit['kind'], value = UNKNOWN, label?: string): Value {
  const { facts, now } = m.store;
  if (m.isLive && m.frame.loopDepth > 0 && kind !== 'continue') m.hasLeftLoop = true;
  if (m.isLive) m.exits.push({ kind, label, value: settled(value, facts), facts, at: now });
  m.isLive = false;
  return UNKNOWN;
}

/** Notes that the call about to be made may throw into an enclosing `try`. */
export function mayThrow(m: Machine): void {
  if (m.throwsWanted === 0 || !m.isLive || m.exits.at(-1)?.at === m.store.now) return;
  m.throwsWanted--;
  m.exits.push({ kind: 'throw', value: UNKNOWN, facts: m.store.facts, at: m.store.now });
}

/** Removes and returns those of the exits after the first `since` that land here. */
export function land(m: Machine, since: number, landsHere: (exit: Exit) => boolean): Exit[] {
  if (m.exits.length <= since) return [];
  const recent = m.exits.splice(since);
  for (const exit of recent) if (!landsHere(exit)) m.exits.push(exit);
  return recent.filter(landsHere);
}
