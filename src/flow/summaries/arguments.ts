import { distinct } from '../../core/collections.js';
import type { Invocation } from '../machine.js';
import type { Facts } from '../state/facts.js';
import { INJECTION_RULES, type Placeholder, type Taint } from '../state/taint.js';
import type { Value } from '../state/value.js';
import { carriesData, type Piece, piecesOf } from './describe.js';
import { type Link, RECEIVER, SOURCE } from './effects.js';

/** One input of a call, as a summary sees it. */
export interface Argument {
  /** The callee's name for it; undefined where that cannot be told, as for a spread. */
  slot: string | undefined;
  value: Value;
  pieces: Piece[];
  /** Those that carry data. */
  taints: Taint[];
}

export function placeholdersOf(args: readonly Argument[]): Placeholder[] {
  return distinct(args.flatMap(({ taints }) => taints.flatMap(({ placeholder }) => placeholder ?? [])));
}

export function inputsOf(placeholders: readonly Placeholder[]): string[] {
  return distinct(placeholders.flatMap(({ inputs }) => inputs));
}

/** `parameters` are the names of the callee's, up to one that takes the rest. */
export function argumentsOf(call: Invocation, facts: Facts, parameters?: readonly string[]): Argument[] {
  const slotAt = (index: number): string | undefined =>
    index >= 0 && index < (parameters?.length ?? Number.POSITIVE_INFINITY) ? String(index) : undefined;
  const given = [
    { slot: RECEIVER, value: call.receiver },
    ...call.args.map((value, index) => ({ slot: slotAt(index), value })),
    ...[...(call.keywords ?? [])].map(([name, value]) => ({ slot: slotAt(parameters?.indexOf(name) ?? -1), value })),
    { slot: undefined, value: call.spread },
  ];
  return given.flatMap(({ slot, value }) => {
    const pieces = value ? piecesOf(value, facts) : [];
    const taints = pieces.flatMap((piece) => piece.value.taints.filter(carriesData));
    return value ? [{ slot, value, pieces, taints }] : [];
  });
}

/** Whether the call is made on something that the receiver holds, such as a service, and not on the receiver itself. */
export function isCollaborator({ slot, value }: Argument): boolean {
  const isPart = ({ placeholder, id }: Taint): boolean =>
    placeholder?.inputs.includes(RECEIVER) === true && id !== `$${RECEIVER}/`;
  return slot === RECEIVER && value.taints.some(isPart);
}

export function linksOf({ placeholder, rules }: Taint, to: string, slot?: string): Link[] {
  return (placeholder?.inputs ?? [SOURCE]).map((from) => ({
    from,
    to,
    slot,
    rules: placeholder ? rules & INJECTION_RULES : rules,
  }));
}

/** What a collaborator holds is its own business: else every method would lead to every other. */
export function linksOfCall(args: readonly Argument[], to: string): Link[] {
  return args.flatMap((argument) =>
    argument.taints
      .flatMap((taint) => linksOf(taint, to, argument.slot))
      .filter(({ from }) => from !== SOURCE && !(from === RECEIVER && isCollaborator(argument))),
  );
}
