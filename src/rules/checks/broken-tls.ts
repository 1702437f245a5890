import type { SyntaxNode } from '../../syntax/tree.js';
import type { Check, Hit, Span } from './check.js';
import type { Code } from './code.js';
import { outwards, wordsIn } from './nodes.js';
import { findSettings, type Setting } from './settings.js';

// An option that the operator must turn on by name is a feature.
const OPT_IN =
  /insecure|unsafe|unverified|(?:skip|no|ignore|disable)_?(?:tls|ssl|cert|host|verif|check)|verif(?:y|ication)|validate|self_?signed|trust_?all|check_?(?:cert|host)|ssl_?mode|cert_?req|reject_?unauth/i;
const SWITCH_NAME = /^_?(?:with|set|use|allow|enable|disable|skip|ignore|no_?verif|insecure_?skip)/i;

function unverified(at: Span): Hit {
  return {
    ruleId: 'broken-tls',
    severity: 'medium',
    at,
    claim:
      "The server's TLS certificate is not verified. Keep verification on; for a private authority, trust its certificate instead.",
    invariant: 'A TLS client checks that the certificate is valid and belongs to the host that it asked for.',
    violatingCondition:
      'Someone on the network path presents their own certificate, then reads and alters the traffic.',
  };
}

function outdated(at: Span): Hit {
  return {
    ...unverified(at),
    claim: 'A protocol version older than TLS 1.2 is allowed. Require TLS 1.2 or later.',
    invariant: 'Connections use TLS 1.2 or later.',
    violatingCondition:
      'A peer, or someone on the network path, picks the old version and exploits its known weaknesses.',
  };
}

function isOptIn(node: SyntaxNode, code: Code): boolean {
  const names = [...outwards(node)]
    .filter((around) => code.is('functions', around) || code.is('classes', around))
    .map((around) => around.textOf('name'));
  return (
    code
      .conditionsAround(node)
      .flatMap(wordsIn)
      .some((word) => OPT_IN.test(word)) || names.some((name) => SWITCH_NAME.test(name) && OPT_IN.test(name))
  );
}

export function brokenTls(settings: { noVerification: Setting[]; oldProtocol: Setting[] }): Check {
  return (code) => {
    const isFault = (node: SyntaxNode): boolean => !isOptIn(node, code);
    return [
      ...findSettings(code, settings.noVerification, isFault, unverified),
      ...findSettings(code, settings.oldProtocol, isFault, outdated),
    ];
  };
}
