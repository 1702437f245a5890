/**
 * How much a name says about its value. `sure`: any literal is a credential, as with `db_password`. `likely`: one that
 * is not plain words is, as with `token`, which a parser has too. `possible`: only a random one is, as with `key`.
 */
export type Hint = 'sure' | 'likely' | 'possible';

/** Every name with a hint holds one of these. */
export const NAME_PART =
  /pass|pw|secret|token|key|cred|auth|salt|pepper|psk|dsn|cookie|session|sig|bearer|licen[cs]e|mnemonic|seed|p(?:in|at)(?![a-z])/gi;

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().replace(/\s+/g, '|')})$`);

const SURE_WORD = oneOf(String.raw`
  \w*pass(?:word|wd|phrase|code) (?:db|pg|my?sql|ssh|ftp|smtp|mail|root|admin|user|store|key|src|dest|require|bind)(?:pass|pwd?)
  pass pwd? psk \w*secret (?:secret|api|access|private|app|auth|master)key (?:access|auth|api)token masterauth mnemonic`);
const LIKELY_WORD = oneOf(String.raw`\w*token credentials? creds? auth salt pepper pin pat passwords secrets bearer`);
const POSSIBLE_WORD = oneOf(
  String.raw`\w*keys? tokens authorization dsn cookie session(?:id)? sig signature seed licen[cs]e`,
);
const KIND_OF_KEY = oneOf(`
  api secret access private priv signing sign encryption encrypt crypto cipher jwt hmac aes master auth
  account consumer license licence subscription deploy webhook`);
/** In code, these as often name the key of a map. */
const OWNER_OF_KEY = oneOf('app application client service shared admin');
const KIND_OF_TOKEN = oneOf('api access auth bearer bot refresh secret personal private oauth admin service deploy');
/** After the credential's word, these make it the name of something about a credential. */
const ABOUT = oneOf(`
  id ids name names ref key keys field fields file files filename path dir url uri endpoint host port route page link
  header prefix suffix param params attr attribute property prop column col table var env config arn type kind class
  label title text hint help placeholder prompt message msg error errors description doc template subject input button
  form length len size min max count limit rate ttl timeout lifetime age expiry expires expiration duration interval
  seconds minutes hours days ms policy pattern regex rules format mode method strategy scheme provider backend driver
  store storage manager engine encoder encoders hasher hashers backends providers classes algorithm alg version enabled required reset changed change strength
  user username email domain issuer audience scope scopes location source from through authentication validators`);
/** Before it, these make it a question, an action or a message. */
const NOT_HELD = oneOf(`
  is has use uses no errors needs require requires show hide ask allow enable disable skip forgot reset change invalid wrong
  missing incorrect empty existing err error msg label title min max persist`);
/** These only tell one credential from another. */
const WHICH = oneOf(
  'prod production live dev development staging test local old new previous default value plain primary',
);
const PUBLIC = oneOf('public pub publishable');

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|[A-Z]/g) ?? []).map((word) => word.toLowerCase());
}

function hintOfWord(word: string, previous: string, isVariable: boolean): Hint | undefined {
  if (SURE_WORD.test(word)) return 'sure';
  if (word === 'key' && OWNER_OF_KEY.test(previous)) return isVariable ? 'sure' : 'likely';
  if (word === 'key') return KIND_OF_KEY.test(previous) ? 'sure' : isVariable && previous ? 'likely' : 'possible';
  if (word === 'token' && KIND_OF_TOKEN.test(previous)) return 'sure';
  if (LIKELY_WORD.test(word)) return 'likely';
  return POSSIBLE_WORD.test(word) ? 'possible' : undefined;
}

/** The hint that a name gives, if any. Its last telling word decides: `SECRET_KEY_PROD` is a key, `key_file` a file. */
export function hintOf(name: string): Hint | undefined {
  const words = wordsOf(name);
  const isVariable = name === name.toUpperCase();
  const hints = words.map((word, index) => hintOfWord(word, words[index - 1] ?? '', isVariable));
  const at = hints.findLastIndex(Boolean);
  const hint = hints[at];
  if (!hint || (words[at] === 'key' && PUBLIC.test(words[at - 1] ?? ''))) return undefined;
  // In `reset.password` the first word is an owner, and says nothing about the value.
  const own = wordsOf(name.slice(name.lastIndexOf('.') + 1));
  const after = words.slice(at + 1).filter((word) => !WHICH.test(word));
  if (/^errors?\./.test(name) || after.some((word) => ABOUT.test(word))) return 'possible';
  if (hint !== 'sure') return after.length > 0 && !isVariable ? 'possible' : hint;
  return NOT_HELD.test(own[0] ?? '') || (after.length > 0 && !isVariable) ? 'likely' : 'sure';
}

/** Whether words hold one that names a credential, as a label or the name of a setting does. */
export function mentionsCredential(words: string[]): boolean {
  return words.some((word) => hintOfWord(word, '', false));
}
