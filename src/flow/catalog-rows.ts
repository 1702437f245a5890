import type { Catalog, Condition, Names, Position, PropagatorRow, SanitizerRow, SinkRow } from '../core/catalog.js';
import { type RuleId, sinkRules } from '../core/taxonomy.js';

/** `members('os', 'system popen')` is `['os.system', 'os.popen']`. */
export function members(owners: Names, names: string): string[] {
  const list = names.trim().split(/\s+/);
  return [owners].flat().flatMap((owner) => list.map((name) => `${owner}.${name}`));
}

/** For a request's own address. Redirecting to it, or passing it on to a fixed backend, picks no new host. */
export const OWN_ADDRESS_RULES = sinkRules(
  ({ sources, safeWhen }) => sources.includes('request') && !safeWhen.is.includes('after-fixed-host'),
);

/** For a tool that is meant to read any file or address that it is given, but not to run it. */
export const EXECUTION_RULES: RuleId[] = [
  'sql-injection',
  'command-injection',
  'code-injection',
  'argument-injection',
  'ldap-injection',
  'xpath-injection',
  'xxe',
];

/** For what a page reads from its own address. A browser has no files, shell or inner network to reach. */
export const BROWSER_RULES = sinkRules(({ inBrowser }) => inBrowser);

/** Percent-encoding leaves no quote, bracket, slash or colon. */
export const URL_ENCODED_RULES = sinkRules(({ safeWhen }) => safeWhen.is.includes('percent-encoded'));

/** For an address that a library builds: its parameters are encoded and its host is fixed. */
export const LOCAL_URL_RULES = sinkRules(
  ({ safeWhen }) => safeWhen.is.includes('percent-encoded') && !safeWhen.is.includes('inside-folder'),
);

/** The first argument names the `Location` header. */
export const LOCATION_HEADER: Condition[] = [{ argument: 0, matches: '^location$' }];

/** A query that is written as text is a program for the database, so what is safe in code is safe in it. */
export function queryText(name: Names, ...positions: Position[]): SinkRow {
  return { rule: 'code-injection', reportAs: 'nosql-injection', name, arguments: positions };
}

const TEXT_FIELDS = `name username nickname title description bio comment message body content text note subject caption
  summary author address email website filename first_name last_name full_name display_name firstName lastName fullName
  displayName`;

/** The records that these calls return are data only in the fields that people type, so nothing else is followed. */
export function storedRecords(name: Names): Catalog {
  return {
    types: [{ name, is: 'stored.Record' }],
    sources: [{ kind: 'stored', name: members('stored.Record', TEXT_FIELDS) }],
  };
}

/** A media type, or its short name, that a browser does not run. */
export const NOT_HTML = '^(?!.*(html|svg|xml))\\S';

/** Libraries' constants for such types. */
export const DATA_MEDIA_TYPES = [
  'APPLICATION_JSON',
  'APPLICATION_JSON_UTF8',
  'APPLICATION_OCTET_STREAM',
  'TEXT_PLAIN',
  'TEXT_EVENT_STREAM',
  'TEXT_PLAIN_UTF_8',
  'TEXT_CSV',
  'PLAIN_TEXT_UTF_8',
  'JSON_UTF_8',
  'OCTET_STREAM',
  'JSON',
  'TEXT',
].flatMap((name) => [name, `${name}_VALUE`, `${name}.toString`, `${name}.getMimeType`, `${name}.asString`]);

/** Once a response is declared to be something else, what is written to it is no page. */
export function contentType(name: Names, argument: Condition['argument'] = 0): SanitizerRow {
  return { name, via: 'setting', rules: ['xss'], when: [{ argument, matches: NOT_HTML, is: DATA_MEDIA_TYPES }] };
}

/** The same, for calls that take a header's name and its value. */
export function contentTypeHeader(name: Names): SanitizerRow {
  const when = [
    { argument: 0, matches: '^content-type$', is: ['CONTENT_TYPE', 'HeaderContentType'] },
    { argument: 1, matches: NOT_HTML, is: DATA_MEDIA_TYPES },
  ];
  return { name, via: 'setting', rules: ['xss'], when };
}

/** A redirect to the `Referer` header sends the browser back to where it was. */
export function refererHeader(name: Names): SanitizerRow {
  return { name, rules: ['open-redirect'], when: [{ argument: 0, matches: '^(http_)?referr?er$' }] };
}

export const WEAK_HASH_NAME = '^(md[245]|sha-?1?)$';
export const MIN_RSA_BITS = 2048;

export const MESSAGES = {
  brokenCipher: 'This cipher is broken or has a 64-bit block. Use AES-GCM or ChaCha20-Poly1305.',
  ecb: 'ECB mode encrypts equal blocks alike, so patterns in the data show. Use an authenticated mode such as GCM.',
  shortKey: `An RSA or DSA key of fewer than ${MIN_RSA_BITS} bits can be broken.`,
  objectLoader: 'This loader builds whatever objects its input names, so a crafted document runs code.',
} as const;

/** The methods by which middleware hands values on to a request's handler, as `set(key, value)` and `get(key)`. */
export function requestAttributes(owner: string, setters: string, getters: string): PropagatorRow[] {
  return [
    { name: members(owner, setters), from: [1], effect: 'store' },
    { name: members(owner, getters), from: [0], effect: 'load' },
  ];
}
