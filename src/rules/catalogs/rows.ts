import type { Condition, Names } from '../../core/catalog.js';
import type { RuleId } from '../../core/taxonomy.js';

/** `members('os', 'system popen')` is `['os.system', 'os.popen']`. */
export function members(owners: Names, names: string): string[] {
  const list = names.trim().split(/\s+/);
  return [owners].flat().flatMap((owner) => list.map((name) => `${owner}.${name}`));
}

/** For a request's own address. Redirecting to it, or passing it on to a fixed backend, picks no new host. */
export const OWN_ADDRESS_RULES: RuleId[] = [
  'sql-injection',
  'command-injection',
  'code-injection',
  'path-traversal',
  'xss',
  'insecure-deserialization',
];

/** For a tool that is meant to read any file or address that it is given, but not to run it. */
export const EXECUTION_RULES: RuleId[] = ['sql-injection', 'command-injection', 'code-injection'];

/** Percent-encoding leaves no quote, bracket, slash or colon. */
export const URL_ENCODED_RULES: RuleId[] = ['xss', 'ssrf', 'open-redirect', 'path-traversal'];

/** For a route that is built from a name: its parameters are encoded and it stays on this site. */
export const LOCAL_URL_RULES: RuleId[] = ['xss', 'ssrf', 'open-redirect'];

/** The first argument names the `Location` header. */
export const LOCATION_HEADER: Condition[] = [{ argument: 0, matches: '^location$' }];

/** A media type, or its short name, that a browser does not run. */
export const NOT_HTML = '^(?!.*(html|svg|xml))\\S';

export const WEAK_HASH_NAME = '^(md[245]|sha-?1?)$';
export const MIN_RSA_BITS = 2048;

export const MESSAGES = {
  brokenCipher: 'This cipher is broken or has a 64-bit block. Use AES-GCM or ChaCha20-Poly1305.',
  ecb: 'ECB mode encrypts equal blocks alike, so patterns in the data show. Use an authenticated mode such as GCM.',
  shortKey: `An RSA or DSA key of fewer than ${MIN_RSA_BITS} bits can be broken.`,
  objectLoader: 'This loader builds whatever objects its input names, so a crafted document runs code.',
} as const;
