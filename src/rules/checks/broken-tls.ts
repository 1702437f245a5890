import type { Node } from 'web-tree-sitter';
import type { Check, Hit, SourceFile, Span } from './check.js';
import { calleeOf, closest, conditionsAround, field, hitsAt, isFunction, namesAround, statementsOf } from './nodes.js';
import { hitFor, type Setting } from './settings.js';

interface TlsSetting extends Setting {
  /** Whether it allows a broken protocol version, rather than skipping verification. */
  oldProtocol?: true;
}

// An option that the operator must turn on by name is a feature.
const OPT_IN =
  /insecure|unsafe|unverified|(?:skip|no|ignore|disable)_?(?:tls|ssl|cert|host|verif|check)|verif(?:y|ication)|validate|self_?signed|trust_?all|check_?(?:cert|host)|ssl_?mode|cert_?req|reject_?unauth/i;
const SWITCH_NAME = /^_?(?:with|set|use|allow|enable|disable|skip|ignore|no_?verif|insecure_?skip)/i;
const HTTP_LIBRARY = /\b(?:requests|httpx|boto3|botocore|hvac|niquests|curl_cffi)\b/;
const HTTP_CALL =
  /(?:^|\.)(?:get|post|put|patch|delete|head|options|request|send|stream|\w*Client|client|resource|Session|\w*Transport)$/;

const isArgument = (node: Node): boolean => node.parent?.type === 'keyword_argument';
const isHttpArgument = (node: Node, { text }: SourceFile): boolean =>
  isArgument(node) &&
  HTTP_CALL.test(calleeOf(node)) &&
  (HTTP_LIBRARY.test(text) || /session|client|http/i.test(calleeOf(node)));

const PYTHON: TlsSetting[] = [
  { pattern: /\bverify ?= ?(False)\b/dg, safe: 'True', applies: isHttpArgument },
  {
    pattern: /\.verify ?= ?(False)\b/dg,
    safe: 'True',
    applies: (node, { text }) => HTTP_LIBRARY.test(text) && !/^self\.verify/.test(node.text),
  },
  {
    pattern: /\b(?:verify_ssl|ssl_verify|verify_certs|validate_certs?) ?= ?(False)\b/dg,
    safe: 'True',
    applies: isArgument,
  },
  { pattern: /\btls(?:AllowInvalidCertificates|Insecure) ?= ?(True)\b/dg, safe: 'False', applies: isArgument },
  {
    pattern: /\bssl ?= ?(False)\b/dg,
    safe: 'True',
    applies: (node, { text }) =>
      isArgument(node) &&
      text.includes('aiohttp') &&
      /(?:TCPConnector|\.(?:get|post|put|patch|delete|request))$/.test(calleeOf(node)),
  },
  { pattern: /\bssl\._create_unverified_context\b/dg },
  {
    // No mend: the host name check, turned off on another line, would stay off.
    pattern: /(?:\.verify_mode|cert_reqs) ?= ?(?:ssl\.|["'])?CERT_NONE\b/dg,
    // A server that asks for no client certificate is ordinary, and so is a parameter's default.
    applies: (node, { text }) =>
      node.parent?.type !== 'default_parameter' && !/PROTOCOL_TLS_SERVER|CLIENT_AUTH|server_side/.test(text),
  },
  { pattern: /\.check_hostname ?= ?(False)\b/dg, safe: 'True', applies: (_, { text }) => !text.includes('CERT_NONE') },
  {
    pattern: /(?:SSLContext\((?:protocol=)?|ssl_version ?= ?)ssl\.PROTOCOL_(?:SSLv[23]|TLSv1(?:_1)?)\b/dg,
    oldProtocol: true,
  },
  { pattern: /\.minimum_version ?= ?ssl\.TLSVersion\.(SSLv3|TLSv1(?:_1)?)\b/dg, safe: 'TLSv1_2', oldProtocol: true },
];

const JAVASCRIPT: TlsSetting[] = [
  {
    pattern: /["']?\b(?:rejectUnauthorized|strictSSL)["']? ?[:=] ?(false)\b/dg,
    safe: 'true',
    // A server that asks for client certificates judges them itself.
    applies: (node) =>
      !/signature/.test(node.parent?.type ?? '') &&
      !/requestCert/.test(closest(node, ({ type }) => type === 'object')?.text ?? ''),
  },
  { pattern: /\bprocess\.env(?:\.|\[["'])NODE_TLS_REJECT_UNAUTHORIZED(?:["']\])? ?= ?["']?(0)["']?/dg, safe: '1' },
  {
    pattern:
      /\bcheckServerIdentity ?: ?(?:\([\w, ]{0,40}\) ?=> ?(?:undefined|null|\{\s*\})|function ?\([\w, ]{0,40}\) ?\{\s*\})/dg,
  },
  { pattern: /\bminVersion ?: ?["'](TLSv1(?:\.1)?)["']/dg, safe: 'TLSv1.2', oldProtocol: true },
  { pattern: /\bsecureProtocol ?: ?["'](?:SSLv[23]|TLSv1(?:_1)?)_(?:client_|server_)?method["']/dg, oldProtocol: true },
];

const GO: TlsSetting[] = [
  {
    pattern: /\bInsecureSkipVerify(?::| =)\s*(true)\b/dg,
    safe: 'false',
    // The documented way to verify certificates by other means.
    applies: (node) =>
      !/Verify(?:PeerCertificate|Connection)/.test((closest(node, isFunction) ?? node.tree.rootNode).text),
  },
  {
    pattern: /\bM(?:in|ax)Version(?::| =)\s*tls\.(Version(?:SSL30|TLS1[01]))\b/dg,
    safe: 'VersionTLS12',
    oldProtocol: true,
  },
];

const isUse = (node: Node): boolean => !closest(node, ({ type }) => type === 'import_declaration');
const JAVA: TlsSetting[] = [
  {
    pattern:
      /\b(?:(?:NoopHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)\.INSTANCE|ALLOW_ALL_HOSTNAME_VERIFIER|new (?:NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy|TrustSelfSignedStrategy)\(\))/dg,
    applies: isUse,
  },
  {
    pattern:
      /(?:[hH]ostnameVerifier(?:\(| \w+ = )|loadTrustMaterial\((?:null, ?)?)\s*\([\w, [\]]{1,80}\) ?-> ?(?:true\b|\{\s*return true;\s*\})/dg,
  },
  { pattern: /\bSSLContext\.getInstance\("(SSLv[23]|TLSv1(?:\.1)?)"\)/dg, safe: 'TLSv1.2', oldProtocol: true },
];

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

function isOptIn(node: Node): boolean {
  return (
    conditionsAround(node).some((text) => OPT_IN.test(text)) ||
    namesAround(node).some((name) => SWITCH_NAME.test(name) && OPT_IN.test(name))
  );
}

function findSettings(file: SourceFile, settings: TlsSetting[]): Hit[] {
  return settings.flatMap((setting) =>
    hitsAt(file, setting.pattern, ({ match, node }) =>
      setting.applies?.(node, file) === false || isOptIn(node)
        ? []
        : [hitFor(match, setting, setting.oldProtocol ? outdated : unverified)],
    ),
  );
}

/** Java turns verification off by implementing the check as a method that objects to nothing. */
function findEmptyVerifiers(file: SourceFile): Hit[] {
  const verifiers =
    /\b(?:checkServerTrusted\s*\(|verify\s*\((?:final )?String \w+, (?:final )?(?:javax\.net\.ssl\.)?SSLSession)/g;
  return hitsAt(file, verifiers, ({ node: name }) => {
    const body = name.parent?.type === 'method_declaration' ? field(name.parent, 'body') : undefined;
    const acceptsAll = body && statementsOf(body).every(({ text }) => /^return(?: true)?;$/.test(text));
    if (!acceptsAll || (name.text === 'verify' && statementsOf(body).length === 0) || isOptIn(name)) return [];
    return [unverified({ startIndex: name.startIndex, endIndex: body.endIndex })];
  });
}

export const brokenTls: Check = {
  python: (file) => findSettings(file, PYTHON),
  javascript: (file) => findSettings(file, JAVASCRIPT),
  go: (file) => findSettings(file, GO),
  java: (file) => [...findSettings(file, JAVA), ...findEmptyVerifiers(file)],
};
