import { BUDGET, isPastSoftLimit } from '../budget.js';
import type { Each, Loop } from '../ir.js';
import type { Exit, Machine } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { commonFacts, type Facts } from '../state/facts.js';
import type { Cell, Moment } from '../state/store.js';
import { constant, truthOf, UNKNOWN, type Value } from '../state/value.js';
import { branch } from './control.js';
import { ELEMENT, elementOf, entriesOf, keyOf } from './heap.js';
import { land, liveEnd, meet } from './paths.js';

const MAX_ROUNDS = 3;

function landsAt(kind: Exit['kind'], loop: Loop | Each): (exit: Exit) => boolean {
  return (exit) => exit.kind === kind && (!exit.label || exit.label === loop.label);
}

function runBody(m: Machine, loop: Loop | Each): void {
  const since = m.exits.length;
  m.evaluate(loop.body);
  const continued = land(m, since, landsAt('continue', loop));
  if (continued.length > 0) meet(m, [...liveEnd(m), ...continued.map(({ at }) => at)]);
}

/** Whether a round changed something that was there before it. */
function hasChanged(m: Machine, head: Moment): boolean {
  const isOld = new Map<Cell, boolean>();
  for (let at = m.store.now; at.depth > head.depth; at = at.parent as Moment)
    isOld.set(at.cell, at.before !== undefined);
  return [...isOld.values()].includes(true);
}

/** Repeats a round until the state at the loop's head covers any number of rounds. Ends in that state. */
function repeat(m: Machine, round: () => void): void {
  for (let count = 1; count <= MAX_ROUNDS && m.isLive; count++) {
    const head = m.store.now;
    round();
    m.store.merge([head, ...liveEnd(m)], 'widen');
    m.isLive = true;
    // To save steps, a loop in another runs once: the outer one's second round is its second too.
    const isSparing = m.recorder !== undefined || isPastSoftLimit(m);
    if (!hasChanged(m, head) || (isSparing && (count > 1 || m.frame.loopDepth > 1)) || m.frame.loopDepth > 4) return;
  }
}

function finish(m: Machine, loop: Loop | Each, since: number, ends: Moment[]): Value {
  meet(m, ends);
  const breaks = land(m, since, landsAt('break', loop));
  if (m.isLive && loop.otherwise) m.evaluate(loop.otherwise);
  meet(m, [...liveEnd(m), ...breaks.map(({ at }) => at)]);
  m.frame.loopDepth--;
  return UNKNOWN;
}

export function runLoop(m: Machine, loop: Loop): Value {
  const since = m.exits.length;
  m.frame.loopDepth++;
  let ends: Moment[] = [];
  const test = (): Value => (loop.test ? m.evaluate(loop.test) : constant(true));
  const stop = (): Value => {
    ends = [m.store.now];
    m.isLive = false;
    return UNKNOWN;
  };
  const pass = (): Value => {
    runBody(m, loop);
    return m.isLive && loop.update ? m.evaluate(loop.update) : UNKNOWN;
  };
  if (loop.testsLast) pass();
  // While the test is known, the loop runs as it would.
  const rounds = loop.test && loop.test.op !== 'const' && m.frame.loopDepth <= 2 ? BUDGET.unrolledRounds : 0;
  for (let count = 0; count < rounds && m.isLive && !isPastSoftLimit(m); count++) {
    const before = m.store.now;
    const truth = truthOf(test());
    if (truth === false) return finish(m, loop, since, liveEnd(m));
    if (truth) pass();
    else {
      m.store.goTo(before);
      break;
    }
  }
  repeat(m, () => branch(m, test(), pass, stop));
  if (m.isLive) branch(m, test(), () => meetNowhere(m), stop);
  return finish(m, loop, since, ends);
}

function meetNowhere(m: Machine): Value {
  m.isLive = false;
  return UNKNOWN;
}

/** What every round proved about its element holds for the whole collection once the loop has run to its end. */
function factsOfWhole(over: Value, proved: Facts): Facts {
  const ids = new Set(deepTaints(over).map(({ id }) => id));
  const own = proved.map(({ id, rules }) => ({
    id: id.endsWith(`/${ELEMENT}/`) ? id.slice(0, -ELEMENT.length - 1) : id,
    rules,
  }));
  return own.filter(({ id }) => ids.has(id));
}

export function runEach(m: Machine, loop: Each): Value {
  const since = m.exits.length;
  const given = m.evaluate(loop.over);
  const over = m.semantics.iterated?.(m, given) ?? given;
  m.frame.loopDepth++;
  const round = (key: Value, value: Value): void =>
    m.within(m.semantics.blockScopes ? m.scope.child('block') : m.scope, () => {
      if (loop.key) m.assign(loop.key, key, { declares: 'block' });
      if (loop.value) m.assign(loop.value, value, { declares: 'block', type: loop.type });
      runBody(m, loop);
    });
  const shapes = over.refs.map((ref) => ref.kind === 'object' && ref.shape);
  const pick = (key: Value, value: Value): [Value, Value] => {
    if (m.semantics.channels && shapes.includes('set')) return [value, value];
    return m.semantics.iteratesMapKeys && shapes.includes('map') ? [key, key] : [key, value];
  };
  const entries = isPastSoftLimit(m) || m.frame.loopDepth > 3 ? undefined : entriesOf(m, over);
  if (entries && entries.length <= BUDGET.unrolledRounds) {
    for (const [key, value] of entries) if (m.isLive) round(...pick(key, value));
  } else {
    let proved: Facts | undefined;
    repeat(m, () => {
      round(...pick(keyOf(m, over), elementOf(m, over)));
      if (m.isLive) proved = proved ? commonFacts(proved, m.store.facts) : m.store.facts;
    });
    if (proved) m.store.learn(factsOfWhole(over, proved));
  }
  return finish(m, loop, since, liveEnd(m));
}
