import { brokenTls } from '../../../rules/checks/broken-tls.js';
import { spanOf } from '../../../rules/checks/check.js';
import type { Code } from '../../../rules/checks/code.js';
import { debugModeOn } from '../../../rules/checks/debug-mode.js';
import { given } from '../../../rules/checks/settings.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

/** A function that returns nothing, and so raises no objection. */
function isSilent(node: SyntaxNode | undefined, code: Code): boolean {
  const body = code.is('functions', node) ? node?.get('body') : undefined;
  return body !== undefined && code.statementsOf(body).every(({ type }) => type === 'undefined' || type === 'null');
}

export const tls = brokenTls({
  noVerification: [
    given('rejectUnauthorized strictSSL', /^false$/, {
      safe: 'true',
      // A server that asks for client certificates judges them itself.
      applies: ({ node, isOption }, code) => !isOption || !code.holds('requestCert', node.parent),
    }),
    given('NODE_TLS_REJECT_UNAUTHORIZED', /^"?0"?$/, {
      safe: '1',
      applies: ({ target }) => /\bprocess\.env\b/.test(target),
    }),
    {
      words: 'checkServerIdentity',
      find: ({ parent: node }, code) =>
        node && code.is('options', node) && isSilent(node.last, code) ? { node } : undefined,
    },
  ],
  oldProtocol: [
    given('minVersion', /^"TLSv1(?:\.1)?"$/, { safe: 'TLSv1.2' }),
    given('secureProtocol', /^"(?:SSLv[23]|TLSv1(?:_1)?)_(?:client_|server_)?method"$/),
  ],
});

export const debug = debugModeOn([
  {
    words: 'errorhandler errorHandler',
    find(word, code) {
      const call = code.callOf(word);
      const use = call?.name === word.text && call.args.length === 0 ? code.callTaking(call.node) : undefined;
      const isImported = (): boolean =>
        [...code.leaves('errorhandler')].some(({ parent }) => code.is('strings', parent));
      const method = code.member(use?.node.first)?.name;
      return use && method?.text === 'use' && isImported()
        ? { node: use.node, at: spanOf(method, use.node) }
        : undefined;
    },
  },
]);
