import { BUDGET, isPastSoftLimit } from '../budget.js';
import { elementOf, entriesOf, keyOf, knownItems } from '../interpret/heap.js';
import { perhaps } from '../interpret/paths.js';
import { PASSED, passing } from '../judge/checks.js';
import { implicationsOf, negation } from '../judge/guards.js';
import type { Machine } from '../machine.js';
import { isCallable, objectsOf } from '../state/refs.js';
import { constant, implying, join, joinAll, opened, settled, truthOf, UNKNOWN, type Value } from '../state/value.js';
import { type Method, table } from './table.js';

function fewItems(m: Machine, self: Value): Value[] | undefined {
  const items = isPastSoftLimit(m) ? undefined : knownItems(m, self);
  return items && items.length <= BUDGET.unrolledRounds ? items : undefined;
}

/** An optional and its kin stand for the value that they hold. */
function anyElement(m: Machine, self: Value): Value {
  const isWrapper = m.semantics.mapsOverWrappers && objectsOf(self).some(({ shape }) => shape === 'instance');
  return isWrapper ? self : elementOf(m, self);
}

function listOf(m: Machine, self: Value, element: Value): Value {
  return m.semantics.mapsOverWrappers && !objectsOf(self).some(({ shape }) => shape !== 'instance')
    ? opened(element)
    : m.newList([], element);
}

export function mapped(m: Machine, self: Value, callback: Value): Value {
  const items = fewItems(m, self);
  const apply = (item: Value, index: Value): Value =>
    m.call(callback, { args: m.semantics.callbacksTakeIndex && isCallable(callback) ? [item, index, self] : [item] });
  if (items) return m.newList(items.map((item, index) => apply(item, constant(index))));
  return listOf(
    m,
    self,
    perhaps(m, () => apply(anyElement(m, self), UNKNOWN)),
  );
}

/** The elements that pass a test, with what the test proves about them. */
export function filtered(m: Machine, self: Value, callback: Value, verdicts?: Value[]): Value {
  const kept = (item: Value): Value[] => {
    const verdict = perhaps(m, () => m.call(callback, { args: [item] }));
    verdicts?.push(verdict);
    return truthOf(verdict) === false ? [] : [settled(item, implicationsOf(verdict).ifTrue)];
  };
  return listOf(m, self, joinAll((fewItems(m, self) ?? [anyElement(m, self)]).flatMap(kept)));
}

/** Where an element is found, its test has held. */
function found(m: Machine, self: Value, callback: Value): Value {
  const verdicts: Value[] = [];
  const element = elementOf(m, filtered(m, self, callback, verdicts));
  const implies = element.taints.length === 0 ? implying(joinAll(verdicts).implies?.ifTrue ?? []).implies : undefined;
  return implies ? { ...element, implies } : element;
}

export function reduced(m: Machine, self: Value, callback: Value, start: Value | undefined): Value {
  const items = fewItems(m, self);
  const step = (total: Value, item: Value): Value => m.call(callback, { args: [total, item] });
  if (items)
    return (
      (start ? [start, ...items] : items).reduce<Value | undefined>(
        (total, item) => (total ? step(total, item) : item),
        undefined,
      ) ?? UNKNOWN
    );
  const first = start ?? elementOf(m, self);
  return opened(
    join(
      first,
      perhaps(m, () => step(opened(first), elementOf(m, self))),
    ),
  );
}

export function pairsOf(m: Machine, self: Value): Value {
  const entries = entriesOf(m, self);
  return entries
    ? m.newList(entries.map((pair) => m.newList(pair)))
    : m.newList([], m.newList([keyOf(m, self), elementOf(m, self)]));
}

export function partsOf(m: Machine, self: Value, side: 0 | 1): Value {
  const entries = entriesOf(m, self);
  return entries
    ? m.newList(entries.map((pair) => pair[side]))
    : m.newList([], side === 0 ? keyOf(m, self) : elementOf(m, self));
}

/** What a test proved about the collection's one abstract element holds for all of them. */
function quantifier(isAll: boolean): Method {
  return withCallback((m, self, callback) => {
    const { ifTrue, ifFalse } = implicationsOf(
      perhaps(m, () =>
        m.call(callback, {
          args: [{ ...anyElement(m, self), ...(self.refs.length === 0 && { taints: self.taints }) }],
        }),
      ),
    );
    if (self.taints.length === 0 && self.refs.length > 0 && !isAll) return implying(ifTrue, ifFalse);
    // What holds of all pieces of a text, or of all its characters, may well hold of the text.
    const ofWhole = isAll && ifTrue.length > 0 && !m.recorder ? passing(m, self, [`${PASSED}every`]) : [];
    return isAll ? implying([...ofWhole, ...ifTrue]) : implying(self.taints.length === 0 ? ifTrue : [], ifFalse);
  });
}

function withCallback(run: (m: Machine, self: Value, callback: Value, args: Value[]) => Value): Method {
  return (m, self, args) => {
    const callback =
      args.find(isCallable) ??
      (m.semantics.libraryCallbacks && self.refs.length + self.taints.length > 0
        ? args.find(({ names, taints }) => names.length > 0 && taints.length === 0)
        : undefined);
    return (
      callback &&
      run(
        m,
        self,
        callback,
        args.filter((each) => each !== callback),
      )
    );
  };
}

/** Methods that take a function, on any receiver. A promise stands for its value. */
export const ITERATION = table<Method>({
  'map mapToObj mapToInt mapToLong': withCallback(mapped),
  flatMap: withCallback((m, self, callback) => {
    const element = anyElement(m, mapped(m, self, callback));
    return listOf(m, self, element.refs.length > 0 ? anyElement(m, element) : element);
  }),
  'forEach each ifPresent peek forEachOrdered': withCallback((m, self, callback) => {
    if (!objectsOf(self).some(({ shape }) => shape === 'map')) mapped(m, self, callback);
    else {
      const pair = [keyOf(m, self), elementOf(m, self)];
      perhaps(m, () => m.call(callback, { args: m.semantics.callbacksTakeKeyFirst ? pair : pair.toReversed() }));
    }
    return self;
  }),
  'filter takeWhile': withCallback((m, self, callback) => filtered(m, self, callback)),
  'find findLast': withCallback(found),
  'reduce reduceRight': withCallback((m, self, callback, [start]) => reduced(m, self, callback, start)),
  'every allMatch': quantifier(true),
  'some anyMatch': quantifier(false),
  noneMatch: (m, self, args, invocation) => {
    const any = quantifier(false)(m, self, args, invocation);
    return any && negation(any);
  },
  'then thenApply thenAccept thenCompose thenApplyAsync thenAcceptAsync thenRun': withCallback(
    (m, self, callback, [failed]) =>
      joinAll([
        perhaps(m, () => m.call(callback, { args: [self] })),
        failed && isCallable(failed) ? perhaps(m, () => m.call(failed, { args: [self] })) : undefined,
      ]),
  ),
  'catch finally exceptionally orElseGet': withCallback((m, self, callback) =>
    join(
      self,
      perhaps(m, () => m.call(callback, { args: [UNKNOWN] })),
    ),
  ),
  'submit run_in_executor': (m, _self, args, invocation) => {
    const at = args.findIndex(isCallable);
    return at < 0
      ? undefined
      : perhaps(m, () => m.call(args[at] as Value, { ...invocation, node: undefined, args: args.slice(at + 1) }));
  },
});
