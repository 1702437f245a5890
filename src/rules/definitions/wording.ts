import type { Wording } from './rule.js';

interface Injection {
  /** What the data becomes, such as `an SQL statement`. */
  sink: string;
  invariant: string;
  /** Completes "The input …". */
  attack: string;
  remedy: string;
}

/** The wording of a rule against untrusted data that reaches a sink. */
export function injectionWording({ sink: what, invariant, attack, remedy }: Injection): Wording {
  return ({ kind, source, sink }) => {
    const data = kind === 'request' ? `Untrusted input from ${source}` : `The archive entry's name ${source}`;
    const fault =
      kind === 'parameter' ? `The parameter ${source} of a public function is spliced into` : `${data} reaches`;
    return { claim: `${fault} ${what} at ${sink}. ${remedy}`, invariant, violatingCondition: `${source} ${attack}.` };
  };
}
