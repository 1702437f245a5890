import { MASK } from '../../../core/snapshot.js';
import { isWellKnown } from '../values.js';
import { type Hint, mentionsCredential, wordsOf } from './names.js';

/** Stands for a value that is kept elsewhere: a variable, a template's slot, a query's parameter. */
const REFERENCE =
  /\$\{[\w{#!(]|\$\([\w .-]+(?:\)|$| )|\{\{|#\{|<%|<\?|\{%|\{\$|\\\(\w|%\(\w+\)[sd]|^\{[\w.[\]'"()!:]*\}?$|[:=/ _-]\{[\w.]*\}|^%\w*%?$|(?:^|\W)%[sdvq](?:\W|$)|^<[^>]*>?$|^\[[\w .-]*\]$|^\$+(?:[A-Za-z_]+\d?|[A-Z_\d]+|\d)(?:$|[[.:/]|->)|^[:@*&!][A-Za-z_]+$|^(@|__)\w+\1$/;
const STAND_IN = /^(?:<?your[-_ ]|(?:\w{1,8}[-_])?(?:x{3,}|\*{3,}|\.{3}|…)[-_x*.]*$)|[-_ ]here$|\.{3}$/i;
const LOCATION =
  /^(?:\.{0,2}\/[a-z_.][\w.-]*(?:\/[\w.:*-]*)*$|~\/|[a-z][a-z+]*:\/\/|[A-Z]:\\|(?:arn|vault|env|file|classpath|urn):)|\.(?:pem|key|crt|p12|jks|json|txt|ya?ml|html?|[jt]sx?|py|png|svg|md)$/;
const RULES_OR_VERSION = /^(?:required|nullable|sometimes|string)\||^[~v]?\d+\.\d+\.\d+$/;
const PATTERN = /^\^|^\(\?|\[[^[]{0,40}(?:a-z|A-Z|0-9)|\\[wdsS][+*{]/;
const KEYWORD =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|str|string|text|bytes|bool|boolean|int|integer|number|any|object|required|optional|enabled|disabled|hidden|hashed|encrypted|masked|redacted|inherit|include|omit|same-origin|auto|always|never|read|write|basic|bearer|n\/a|todo|tbd)$/i;
/** Passwords that are also everyday words of code and of test output. */
const EVERYDAY =
  /^(?:admin(?:istrator)?|root|guest|user(?:name)?|postgres(?:ql)?|mysql|mariadb|oracle|redis|mongo(?:db)?|rabbitmq|elastic|pass(?:word|wd|ed)?\d?|secret|token|default|master|welcome|dev(?:elopment)?|production|local(?:host)?|insecure|example|test(?:s|ing)?|failed|failure|error|skipped|success|unknown|invalid)$/i;
const ALGORITHM = /^(?:[a-z]+[-_]?)?(?:sha|base|[hrep]s|aes|rsa|int|float|utf|ed|x|md|oauth|v)[-_]?\d+$/i;
const PLAIN_WORD = /^(?=.*[aeiouyAEIOU])[A-Za-z][a-z]{2,14}$/;
/** Finds the first letter of each pair that words seldom hold. */
const RARE_PAIR =
  /[jqzv](?=[^aeiouy\s\d])|q(?=[aeioy])|[^aeiounrl\s\d](?=[jqzvx])|([bdfghkmpw])(?=[bcfgkw])(?!\1)|x(?=[^aeiocpt\s\d])/gi;
/** Runs and rare pairs for each character. Names in code score about 0.25, and random text about 0.65. */
const RANDOM_ODDNESS = 0.39;
const IDENTIFIER =
  /^[_$@#-]{0,2}[A-Za-z]+(?:\d{1,3}[A-Z][a-z]{2}[A-Za-z]*)?\d{0,3}(?:[-_.:/]{1,2}(?:[A-Za-z]+(?:\d{1,3}[A-Z][a-z]{2}[A-Za-z]*)?\d{0,3}|\d{1,3}))*[_:=-]?$/;

/** Whether a machine made it up: it changes between digits, capitals and small letters, or cannot be pronounced. */
export function looksRandom(value: string, minLength = 16): boolean {
  if (value.length < minLength || /[^!-~]/.test(value) || new Set(value).size < 6) return false;
  if (/^[\da-f-]+$/i.test(value)) return /\d/.test(value) && /[a-f]/i.test(value);
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  // Names in one case of letters have separators, and seldom digits in the middle.
  if (/^(?:[a-z\d]+|[A-Z\d]+)$/.test(value) && runs.length >= (value.length >= 20 ? 3 : 5)) return true;
  if (runs.length >= 3 && runs.every((run) => PLAIN_WORD.test(run))) return false;
  const separators = value.match(/[-_./:,=()[\]]+/g)?.length ?? 0;
  const rarePairs = runs.join(' ').match(RARE_PAIR)?.length ?? 0;
  const oddness = runs.length - separators + 2 * rarePairs;
  const isLongRun = runs.length === 1 && value.length >= 20;
  return oddness >= 5 && oddness / runs.join('').length >= (isLongRun ? RANDOM_ODDNESS * 0.6 : RANDOM_ODDNESS);
}

/** Whether it reads as a name in code or in settings: `resetToken`, `db.password`, `oauth2-client`. */
export function isIdentifier(value: string): boolean {
  return value.length <= 120 && IDENTIFIER.test(value) && !looksRandom(value, 10);
}

export const isEveryday = (value: string): boolean => [EVERYDAY, KEYWORD, ALGORITHM].some((words) => words.test(value));

/** Whether no credential can be behind it, whatever its name. */
export function isNoValue(value: string): boolean {
  if (!/[\p{L}\d]/u.test(value) || value.includes(MASK) || KEYWORD.test(value) || RULES_OR_VERSION.test(value))
    return true;
  if (STAND_IN.test(value) || (LOCATION.test(value) && !(value[0] === '/' && looksRandom(value)))) return true;
  // A generated password may hold `{{` or `%s` by chance. A template has no such run of mixed characters.
  const isByChance = !/\s|^<.*>$|\$\{\w+[}:]|\{\{.*\}\}|\$\(\w+\)/.test(value) && looksRandom(value, 12);
  return (REFERENCE.test(value) || PATTERN.test(value)) && !isByChance;
}

/** Whether the value is the name of a field, a header or a setting, or a label for one. */
export function isLabel(value: string, name: string): boolean {
  if (!/^[\p{L}\s_.:,'’!?*()/-]+\d?$/u.test(value)) return false;
  const words = wordsOf(value);
  if (/\s/.test(value)) return /^\P{Ll}|[.:!?] ?$/u.test(value) || mentionsCredential(words);
  if (/[^ -~]|:$/.test(value)) return true;
  if (!mentionsCredential(words)) return false;
  const isSettingName = /\.|^[A-Z]+(?:_[A-Z]+)+$|^[Xx]-|^[a-z]+(?:[A-Z][a-z]+)+$|^--/.test(value);
  return (
    isSettingName || wordsOf(name).join('').includes(words.join('')) || words.join('').endsWith(wordsOf(name).join(''))
  );
}

/** Whether a literal is to be hidden, given how much its place says. */
export function isSuspect(value: string, hint: Hint): boolean {
  if (isNoValue(value)) return false;
  if (hint === 'sure') return value.length >= 3;
  if (hint === 'possible') return looksRandom(value);
  if (/\s/.test(value) || value.length < 6) return false;
  if (looksRandom(value, 10) || /^\d{6,}$/.test(value)) return true;
  if (ALGORITHM.test(value) || !/[A-Za-z]/.test(value) || /[=/,(]/.test(value)) return false;
  return /[A-Za-z]\d{2,}$/.test(value) || (/\d/.test(value) && !isIdentifier(value));
}

/** Whether code is unlikely to hold the same text for another reason, so that it can be hidden wherever it stands. */
export function isDistinctive(value: string): boolean {
  if (value.length < 6 || isEveryday(value)) return false;
  if (/^[\d.-]+$/.test(value)) return value.length > 12;
  if (looksRandom(value, 10)) return true;
  if (!/^[\p{L}\s_.:/()[\],=-]+\d?$/u.test(value)) return !/[/(]|\.[a-z]{3}/.test(value) || /[!#%^&*@]/.test(value);
  // Of plain words, only a passphrase: a shorter run of them may be the name of a function, a package or a service.
  const isPassphrase = /^[a-z]{16,}\d?$|^[A-Za-z]+(?:[- ][A-Za-z]+){2,}\d?$/.test(value);
  return isPassphrase && value.length > 12 && !isWellKnown(value) && !mentionsCredential(wordsOf(value));
}
