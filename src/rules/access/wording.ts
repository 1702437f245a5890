import type { Hit } from '../checks/check.js';

export type Description = Omit<Hit, 'at'>;

export const UNGUARDED = {
  'missing-auth': {
    invariant: 'A route that is not meant to be public checks who is calling.',
    violatingCondition: 'Someone who has not signed in sends a request to this route.',
  },
  'broken-access-control': {
    invariant: 'A route checks that the caller is allowed to do what it does.',
    violatingCondition: 'A signed-in user without that permission sends a request to this route.',
  },
} as const;

/** A promise is always truthy. One that is dropped may have been started for some other effect. */
export function unawaitedCheck(name: string, isTested: boolean): Description {
  const effect = isTested
    ? 'the condition comes out the same for every caller'
    : 'the code goes on whatever it decides';
  return {
    ruleId: 'broken-access-control',
    severity: isTested ? 'high' : 'medium',
    claim: `The access check \`${name}\` is async and is not awaited, so ${effect}. Add \`await\`.`,
    ...UNGUARDED['broken-access-control'],
  };
}
