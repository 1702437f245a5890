import { isInComment, openQuotes } from './line.js';
import { isEveryday, isIdentifier, isLabel, isSuspect, looksRandom } from './literals.js';
import { atMost, CLOSE, EXPRESSION, hintFor, type Mention, match, sticky } from './mention.js';
import type { Span } from './span.js';
import { DESCRIPTION_PATH } from './text-kind.js';

/** A longer word is judged by its start, which bounds the work on a line of names without spaces. */
const MAX_JUDGED = 120;
const REST_OF_WORD = /[^\s"'`\\<;&,]*/y;

const REST_OF_LINE = sticky(
  String.raw`["']?[ \t]{0,60}(?:[?:+]?=>?|:(?=[ \t])|:(?!:|//))[ \t]{0,60}(?:(?:&\w+|!!\w+) )?([^\s"'][^\n]{0,4000}?)(?=[ \t\r]{0,80}(?:\n|$)|[ \t]{1,80}(?:#|\\\n))`,
);
const SEVERAL_LINES = sticky(String.raw`="([^"\n]{1,400}\n[^"=]{1,4000}={0,2})"`);
const ONE_WORD = sticky(String.raw`=([^\s"'\x60=\\<(](?:[^\s"'\x60\\<]|\\[^\s"'n]){0,${MAX_JUDGED}})`);
const LOOSE_WORD = sticky(
  String.raw`${CLOSE}(?:[ \t]{0,40}(?::(?:\*\*)?|=>?|\|)[ \t]{0,40}|[ \t]{1,40}(?:(?:is|was|to|now):? |for [\w@.-]{1,40}(?::| is) ){0,2}|:?\n[ \t]{0,40}(?:- )?)([^\s"'\x60=\\<(|][^\s"'\x60\\<]{0,${MAX_JUDGED}})`,
);

const OPENS_LINE = /^[ \t]*(?:(?:#|;|\/\/|-|\+|!|REM|export|ENV|ARG|set|readonly|local|declare -\w)[ \t]*)*["']?$/i;
/** Formats with no lists, blocks or calls, where all after the name is the value. */
const FLAT_SETTINGS = /(?:^|\/)\.env[^/]*$|\.(?:env|properties|ini|cnf)$/i;
const STRUCTURE = /^[[{|>]|^[\w$.]+[([].*[)\]],?$/;

/** Leaves out the punctuation of the sentence, the list or the connection string around a word. */
function trimmed(text: string, { start, end }: Span): Span {
  const word = text.slice(start, end).replace(/[;&,][\w ]+=.*$|;[A-Za-z]+$|&amp;.*$|&quot;.*$/, '');
  return { start, end: start + word.replace(/(?:[.,;:)\]}]|\*\*){1,4}$/, '').length };
}

/** A value that is the rest of its line, as in YAML or an env file. */
export function settingValue(mention: Mention): Span | undefined {
  const { path, text, name, hint, end, before, syntax } = mention;
  const isMakeVariable = syntax === 'script' && /^[ \t]/.test(text[end] ?? '');
  if ((syntax !== 'settings' && !isMakeVariable && path !== DESCRIPTION_PATH) || !OPENS_LINE.test(before))
    return undefined;
  const span = match(REST_OF_LINE, text, end) ?? match(SEVERAL_LINES, text, end);
  if (!span) return undefined;
  const value = text.slice(span.start, span.end);
  // In a CI file, `PGPASSWORD=… psql` is a command. In a comment, `Password: ask the team` is a sentence.
  const mayGoOn = (text[end] === '=' && /\.(?:ya?ml|md)$/.test(path)) || /[#;/]/.test(before);
  const isFlat = FLAT_SETTINGS.test(path);
  if (value.includes(' ') && (mayGoOn || (!isFlat && isLabel(value, name)))) return undefined;
  if (!isFlat && STRUCTURE.test(value) && !looksRandom(value, 10)) return undefined;
  const isLoose = hint === 'likely' && name === name.toUpperCase() && (isFlat || /TOKEN|SALT|PEPPER/.test(name));
  // Only YAML has tags and aliases.
  const judged = isFlat ? value.replace(/^[!*&:]/, '') : value;
  return isSuspect(judged, isLoose ? 'sure' : hintFor(mention, value)) ? span : undefined;
}

/** Whether even a plain word is a value here, and not a variable or the rest of a sentence. */
function takesAnyWord({ path, text, name, end, before, syntax }: Mention, span: Span, isCommented: boolean): boolean {
  const [separator, value] = [text.slice(end, span.start), text.slice(span.start, span.end)];
  const isVariable = name === name.toUpperCase();
  const isFlag = name.startsWith('-') && !value.startsWith('-');
  const isArgument = /[(,] ?$/.test(before) || (syntax === 'code' && isCommented);
  if (separator === '=') return isVariable || isFlag || !isArgument;
  if (/(?:-H|--header) ['"]$/.test(before)) return true;
  const endsLine = /^[.\s]?[ \t\r]*(?:\n|$)/.test(text.slice(span.end, span.end + 20));
  if (syntax === 'settings' && separator === ': ' && /[{,] ?$/.test(before)) return true;
  if (syntax === 'prose' && /^\S{0,2} ?[:=]\S{0,2} +$/.test(separator))
    return (endsLine || path === DESCRIPTION_PATH) && !isEveryday(value);
  if (syntax === 'output' || !/^[ \t]+$/.test(separator)) return false;
  if (isFlag) return syntax === 'script' || syntax === 'settings' || (/\w -/.test(before + name[0]) && endsLine);
  return (
    syntax !== 'prose' &&
    syntax !== 'code' &&
    !isCommented &&
    endsLine &&
    (isVariable || /^\s*$|\blogin \S+ $/.test(before))
  );
}

/** A word without quotes: in a command, a connection string, a comment or a sentence. */
export function bareValue(mention: Mention): Span | undefined {
  const { text, name, end, before, syntax } = mention;
  const found = match(ONE_WORD, text, end) ?? match(LOOSE_WORD, text, end);
  if (!found) return undefined;
  // The next line holds the value only after `password:` or `--password`. In output it is another record.
  const mayWrap = syntax !== 'output' && (text[end] === ':' || name.startsWith('-'));
  if (!mayWrap && text.slice(end, found.start).includes('\n')) return undefined;
  const span = trimmed(text, found);
  const value = text.slice(span.start, span.end);
  const isRandom = looksRandom(value, 10);
  if (/\]\(|:\/\/|^![01],/.test(value)) return undefined;
  if (EXPRESSION.test(value) && (!isRandom || /^[\w$.]+\(\w*$/.test(value))) return undefined;

  const isInString = openQuotes(before) !== '' && !/["'`]/.test(text[end] ?? '');
  const isCommented = isInComment(before);
  if (syntax === 'code' && !isInString && !isCommented) {
    // Unless the line is part of a longer string, this is an expression.
    const isNoExpression = looksRandom(value, 12) || /^[A-Za-z]+\d{2,}[!#@]+$/.test(value);
    return isNoExpression && isSuspect(value, mention.hint) && !/[(.[]/.test(value) ? span : undefined;
  }
  const isShell = syntax === 'script' || syntax === 'settings';
  const isPlain = takesAnyWord(mention, span, isCommented);
  const isOwnName = isIdentifier(value) && isLabel(value, name) && !isShell;
  if (!isSuspect(value, atMost(mention.hint, isPlain && !isOwnName ? 'sure' : 'likely'))) return undefined;
  if (span.end - span.start > MAX_JUDGED - 4) {
    REST_OF_WORD.lastIndex = found.end;
    return { ...span, end: found.end + (REST_OF_WORD.exec(text)?.[0].length ?? 0) };
  }
  // A generated password may end in what looks like punctuation.
  return isRandom && isShell
    ? { ...span, end: /[;&,]\w+=/.test(text.slice(span.end, found.end)) ? span.end : found.end }
    : span;
}
