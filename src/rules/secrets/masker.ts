import type { Masker } from '../../core/snapshot.js';
import { detectSecrets } from './detect.js';
import { hide, KnownTexts } from './known-texts.js';
import { findSuspects } from './suspects/find.js';
import { isDistinctive, isEveryday, isIdentifier, looksRandom } from './suspects/literals.js';
import type { Span } from './suspects/span.js';
import { OUTPUT_PATH } from './suspects/text-kind.js';
import { isCommonText } from './values.js';

/** What people give as the key of a server that checks none: `ollama`, `not-needed`, `sk-no-key-required`. */
const STAND_IN_KEY = /(?:^|[-_ ])(?:no|not|none|dummy|placeholder|unused|empty|fake|anything|local)(?:$|[-_ ])/i;
const MIN_KEY_LENGTH = 6;
const MIN_WORDS_KEY_LENGTH = 13;
const MAX_WORDS_LENGTH = 18;

/** The value as programs print it: as it is, without and with the escapes of a string literal, and in an address. */
export function spellingsOf(value: string): Set<string> {
  const plain = value.replace(/\\(["'\\/$])/g, '$1');
  const spellings = [
    value,
    plain,
    JSON.stringify(plain).slice(1, -1),
    new URLSearchParams({ '': plain }).toString().slice(1),
  ];
  if (/%[\da-f]{2}/i.test(value))
    spellings.push(new URLSearchParams(`=${value.replaceAll('&', '%26')}`).get('') ?? value);
  return new Set(spellings);
}

/** Output may be a test runner's report in lines, JSON or XML, which must still parse. */
function withinField<Found extends Span>(text: string, found: Found): Found {
  const length = text.slice(found.start, found.end).search(/\\*(?:"|$)|\n|<\/|\]\]>/);
  return { ...found, end: found.start + length };
}

function addOperatorKey(known: KnownTexts, key: string): void {
  const isWords = isIdentifier(key) && !/\d\d/.test(key);
  if (key.length < MIN_KEY_LENGTH || isEveryday(key) || (isWords && STAND_IN_KEY.test(key))) return;
  if (isWords ? key.length >= MIN_WORDS_KEY_LENGTH : isDistinctive(key) || looksRandom(key, MIN_KEY_LENGTH))
    known.add(key);
  // A server that refuses a key may repeat the header.
  else if (key.length > MIN_KEY_LENGTH) known.addInContext(`Bearer ${key}`, 0, { start: 7, end: 7 + key.length });
}

/** `operatorKeys` are hidden wherever they turn up, unless they are mere words. */
export function createMasker(operatorKeys: readonly string[]): Masker {
  const known = new KnownTexts();
  for (const line of operatorKeys.flatMap((key) => key.split('\n'))) addOperatorKey(known, line.trim());

  function rememberEverywhere(value: string): void {
    for (const spelling of spellingsOf(value)) known.add(spelling);
  }

  function remember(text: string, span: Span, contextStart: number): void {
    const value = text.slice(span.start, span.end);
    if (isCommonText(value) || isEveryday(value)) known.addInContext(text, contextStart, span);
    else rememberEverywhere(value);
  }

  return {
    async scan(path, text) {
      const limit = <Found extends Span>(found: Found): Found =>
        path === OUTPUT_PATH ? withinField(text, found) : found;
      const secrets = (await detectSecrets(path, text)).map((found) =>
        found.kind === 'private-key' ? found : limit(found),
      );
      for (const secret of secrets) {
        if (secret.kind === 'private-key') known.addPrivateKey(text.slice(secret.start, secret.end));
        else remember(text, secret, secret.contextStart);
      }
      const suspects = findSuspects(path, text).map(limit);
      // A wrong guess must cost one literal, not a word throughout the code.
      for (const value of suspects.map(({ start, end }) => text.slice(start, end)))
        if (isDistinctive(value)) rememberEverywhere(value);
      return hide(text, [...secrets, ...suspects, ...known.spansIn(text)]);
    },
    remember(text, span) {
      const value = text.slice(span.start, span.end);
      // Another scanner's guess may be a mere word too.
      if (isDistinctive(value) || value.length > MAX_WORDS_LENGTH) rememberEverywhere(value);
      else known.addInContext(text, 0, span);
    },
    mask: (text) => hide(text, known.spansIn(text)),
  };
}
