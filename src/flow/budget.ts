import type { Machine } from './machine.js';

/** Steps are nodes evaluated and writes merged, so that the same code always gets the same result. */
export const BUDGET = {
  /** Per entry point. Past it, loops run once and only calls that carry untrusted data are followed. */
  thriftySteps: 10_000,
  /** Per entry point. Past it, no call is followed. */
  entrySteps: 250_000,
  fileSteps: 2_500_000,
  callDepth: 48,
  /** Calls in a row that carry no untrusted data. */
  idleDepth: 2,
  /** How often a function may be on the stack. */
  recursion: 3,
  unrolledRounds: 12,
  /** How often the analysis of a file starts again after loading the files that it asked for. */
  loadRounds: 300,
  stepsOfAllRounds: 4_000_000,
} as const;

export class OverBudget extends Error {}

export function stepsOfEntry(m: Machine): number {
  return m.steps + m.store.work - m.entryStart;
}

export function isThrifty(m: Machine): boolean {
  return stepsOfEntry(m) > BUDGET.thriftySteps;
}
