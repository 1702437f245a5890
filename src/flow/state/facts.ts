import type { RuleSet, Taint } from './taint.js';
import { ALL_RULES } from './taint.js';

/** A check has shown that a piece of input, and every part of it, is safe for some rules. */
export interface Fact {
  id: string;
  rules: RuleSet;
}

export type Facts = readonly Fact[];

/** What follows from a value being true, and from its being false. */
export interface Implications {
  ifTrue: Facts;
  ifFalse: Facts;
  /** Present if the value is a position, which is true from 0 up. */
  ifZero?: Facts;
}

export const NO_FACTS: Facts = [];
/** The id that covers every piece of input, since every id starts with it. */
export const ALL_INPUT = '';
/** What follows from something that cannot happen: all input is safe. */
export const IMPOSSIBLE: Facts = [{ id: ALL_INPUT, rules: ALL_RULES }];
/** Sets off, in the id of a fact, a check that proves nothing; see `judge/checks.ts`. */
export const CHECK = '\0';
export const isProof = ({ id }: Fact): boolean => !id.endsWith(CHECK);
const MAX_FACTS = 200;

function rulesClearedFor(id: string, facts: Facts): RuleSet {
  let rules = 0;
  for (const fact of facts) if (id.startsWith(fact.id)) rules |= fact.rules;
  return rules;
}

/** Returns `known` itself when `more` adds nothing. */
export function bothFacts(known: Facts, more: Facts): Facts {
  const added = more.filter((fact) => fact.rules & ~rulesClearedFor(fact.id, known));
  if (added.length === 0) return known;
  const all = [...known, ...added];
  return all.length <= MAX_FACTS ? all : all.filter(isProof).slice(-MAX_FACTS);
}

/** What holds whichever of the two does. */
export function commonFacts(a: Facts, b: Facts): Facts {
  if (a === b) return a;
  if (a.length === 0 || b.length === 0) return NO_FACTS;
  const shared = (own: Facts, other: Facts): Facts =>
    own.map(({ id, rules }) => ({ id, rules: rules & rulesClearedFor(id, other) })).filter(({ rules }) => rules);
  return bothFacts(shared(a, b), shared(b, a));
}

/** Returns `taints` itself when no fact applies. */
export function afterFacts(taints: readonly Taint[], facts: Facts): readonly Taint[] {
  if (!taints.some((taint) => taint.rules & rulesClearedFor(taint.id, facts))) return taints;
  return taints
    .map((taint) => ({ ...taint, rules: taint.rules & ~rulesClearedFor(taint.id, facts) }))
    .filter(({ rules }) => rules);
}

export function negated(implies: Implications | undefined): Implications | undefined {
  return implies && { ifTrue: implies.ifFalse, ifFalse: implies.ifTrue };
}
