import type { SyntaxNode } from '../../syntax/tree.js';
import { type Check, spanOf } from './check.js';
import type { Code } from './code.js';

export const FORGERY = {
  ruleId: 'csrf',
  severity: 'medium',
  invariant: "A request that acts on a user's session proves that it comes from the application's own pages.",
  violatingCondition: 'A signed-in user opens a page of another site, which submits a form to this application.',
} as const;

/** `exemptions` gives the places that turn the protection off where a session is used. */
export function csrfTurnedOff(exemptions: (code: Code) => SyntaxNode[]): Check {
  return (code) =>
    exemptions(code).map((node) => ({
      ...FORGERY,
      at: spanOf(node),
      claim:
        'CSRF protection is turned off where callers are known by their session, so another site can act as a signed-in user. Keep it on, and send the CSRF token.',
    }));
}
