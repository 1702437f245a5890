import type { TaintKind, Wording } from './rule.js';

interface Injection {
  /** What the data becomes, such as `an SQL statement`. */
  sink: string;
  invariant: string;
  /** Completes "The input …". */
  attack: string;
  remedy: string;
  /** What happens to a public function's parameter. */
  verb?: string;
}

/** The subject of a finding's first sentence. */
export function describeData(kind: TaintKind, source: string): string {
  if (kind === 'parameter') return `The parameter ${source} of a public function`;
  if (kind === 'stored') return `Stored text from ${source}, which a user may have written,`;
  return kind === 'request' ? `Untrusted input from ${source}` : `The archive entry's name ${source}`;
}

/** The wording of a rule against untrusted data that reaches a sink. */
export function injectionWording({
  sink: what,
  invariant,
  attack,
  remedy,
  verb = 'is spliced into',
}: Injection): Wording {
  return ({ kind, source, sink }) => {
    const fault = `${describeData(kind, source)} ${kind === 'parameter' ? verb : 'reaches'}`;
    return { claim: `${fault} ${what} at ${sink}. ${remedy}`, invariant, violatingCondition: `${source} ${attack}.` };
  };
}
