import { groupBy } from '../../core/collections.js';
import type { Fact } from '../state/facts.js';
import type { Placeholder, RuleSet } from '../state/taint.js';
import { type Effect, type Gain, type Summary, withoutLines } from './effects.js';

export interface Difference {
  effect: Effect;
  /** The conditions that base had on the same effect, and head has not. */
  lost: Fact[];
  /** The unread calls whose bodies could settle whether it is one. */
  callees: string[];
}

function missingFrom(conditions: readonly Fact[], wanted: readonly Fact[]): Fact[] {
  if (wanted.length === 0) return [];
  const rulesOf = new Map<string, RuleSet>();
  for (const { id, rules } of conditions) rulesOf.set(withoutLines(id), rules | (rulesOf.get(withoutLines(id)) ?? 0));
  return wanted.filter(({ id, rules }) => rules & ~(rulesOf.get(withoutLines(id)) ?? 0));
}

function calleesOf(placeholders: readonly (Placeholder | undefined)[]): string[] {
  return placeholders.flatMap((placeholder) => placeholder?.callee ?? []);
}

function differenceOf(effect: Effect, lost: Fact[]): Difference {
  // A lost condition may prove to be no check at all, which is cheaper to learn than all that follows it.
  const checks = calleesOf(lost.map(({ about }) => about));
  return { effect, lost, callees: checks.length > 0 ? checks : calleesOf(effect.placeholders) };
}

/** The effects of head that base lacks or had only under further conditions, and the proofs and shapes that are gone. */
export function differences(base: readonly Effect[], head: readonly Effect[]): Difference[] {
  const byKey = groupBy(base, ({ key }) => key);
  const gained = head.flatMap((effect) => {
    const twins = (byKey.get(effect.key) ?? []).filter(({ rules }) => (effect.rules & ~rules) === 0);
    const lost = twins.map((twin) => missingFrom(effect.conditions, twin.conditions));
    const isOld = lost.some((conditions) => conditions.length === 0) || (effect.kind === 'proof' && twins.length === 0);
    return isOld ? [] : [differenceOf(effect, lost.flat())];
  });
  const keys = new Set(head.map(({ key }) => key));
  const isNeeded = ({ kind, conditions }: Effect): boolean =>
    kind === 'shape' || (kind === 'proof' && conditions.length > 0);
  const dropped = base.filter((effect) => isNeeded(effect) && !keys.has(effect.key));
  return [...gained, ...dropped.map((effect) => differenceOf(effect, [...effect.conditions]))];
}

export function isUnderWeakenedCheck({ conditions }: Effect): boolean {
  return conditions.some(({ about }) => about?.gain?.weakens);
}

/** Whether an effect involves an unread call whose summary is known to have changed. */
export function involvesChange(effect: Effect): boolean {
  return effect.placeholders.some(({ gain }) => gain) || isUnderWeakenedCheck(effect);
}

export function gainOf(effects: readonly Effect[], { shared }: Summary, weakens: boolean): Gain | undefined {
  const placeholders = effects.flatMap((effect) => effect.placeholders);
  const inputs = new Set(placeholders.flatMap((placeholder) => placeholder.inputs));
  for (const input of inputs) for (const other of shared.get(input) ?? []) inputs.add(other);
  const alters = effects.some(({ kind }) => kind !== 'sink' && kind !== 'call');
  const nesting = Math.min(...placeholders.filter((each) => each.inputs.length > 0).map((each) => each.nesting ?? 0));
  if (!alters && inputs.size === 0) return undefined;
  return { inputs, alters, weakens: alters && weakens, nesting: Number.isFinite(nesting) ? nesting : 0 };
}
