import { brokenTls } from '../../../rules/checks/broken-tls.js';
import { spanOf } from '../../../rules/checks/check.js';
import type { Code } from '../../../rules/checks/code.js';
import { debugModeOn } from '../../../rules/checks/debug-mode.js';
import { closest, isIdentifier } from '../../../rules/checks/nodes.js';
import type { Place } from '../../../rules/checks/settings.js';
import { given, passed } from '../../../rules/checks/settings.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

function onlyReturnsTrue(body: SyntaxNode | undefined, code: Code): boolean {
  const [only, ...more] = code.statementsOf(body);
  return more.length === 0 && (only?.has('return') ? only.first : only)?.type === 'true';
}

/** The lambda that is passed to a setter, or that a variable of this type is declared with. */
function lambdaFor(word: SyntaxNode, code: Code): SyntaxNode | undefined {
  const value =
    code.callOf(word)?.args.at(-1) ??
    (word.field === 'type' ? word.parent?.get('declarator')?.get('value') : undefined);
  return value?.type === 'lambda_expression' ? value : undefined;
}

/** Verification is turned off by implementing the check as a method that objects to nothing. */
function emptyVerifier(name: SyntaxNode, code: Code): Place | undefined {
  const method = name.parent;
  const body = method?.type === 'method_declaration' ? method.get('body') : undefined;
  if (!method || !body) return undefined;
  const types = method.inside('parameters').map((parameter) => code.spell(parameter.get('type')));
  const acceptsAll =
    name.text === 'verify'
      ? types[0] === 'String' && types[1]?.endsWith('SSLSession') && onlyReturnsTrue(body, code)
      : code.statementsOf(body).every((statement) => statement.has('return') && !statement.first);
  return acceptsAll ? { node: name, at: spanOf(name, body) } : undefined;
}

export const tls = brokenTls({
  noVerification: [
    {
      words:
        'NoopHostnameVerifier AllowAllHostnameVerifier TrustAllStrategy TrustSelfSignedStrategy InsecureTrustManagerFactory',
      find(word, code) {
        const [member, call] = [code.memberOn(word), code.callOf(word)];
        const node = member?.name.text === 'INSTANCE' ? member.node : undefined;
        if (node) return { node };
        return call?.args.length === 0
          ? { node: call.node, at: spanOf(call.node, call.node.get('arguments')) }
          : undefined;
      },
    },
    {
      words: 'ALLOW_ALL_HOSTNAME_VERIFIER',
      find: (node) =>
        isIdentifier(node) && !closest(node, ({ type }) => type === 'import_declaration') ? { node } : undefined,
    },
    {
      words:
        'hostnameVerifier HostnameVerifier setHostnameVerifier setSSLHostnameVerifier setDefaultHostnameVerifier withHostnameVerifier loadTrustMaterial',
      find(word, code) {
        const node = lambdaFor(word, code);
        return node && onlyReturnsTrue(node.get('body'), code) ? { node, at: spanOf(word, node) } : undefined;
      },
    },
    { words: 'checkServerTrusted verify', find: emptyVerifier },
  ],
  oldProtocol: [passed('SSLContext.getInstance', /^"(?:SSLv[23]|TLSv1(?:\.1)?)"$/, 'TLSv1.2')],
});

export const debug = debugModeOn([
  given('debug', /^true$/, {
    safe: 'false',
    applies: ({ node, isOption }) => isOption && node.parent?.parent?.textOf('name').endsWith('EnableWebSecurity'),
  }),
]);
