import { memoize } from '../../../core/collections.js';
import { isInComment, lineBefore, openQuotes } from './line.js';
import { isEveryday, isIdentifier, isLabel, isSuspect, looksRandom } from './literals.js';
import { type Hint, hintOf, NAME_PART } from './names.js';
import { CODE_BETWEEN, groupSpan, QUOTED, type Span } from './span.js';
import type { Searched } from './text-kind.js';

/** A name that hints at a credential, where it stands. */
interface Mention extends Searched {
  name: string;
  hint: Hint;
  /** The offset after the name. */
  end: number;
  /** Its line, up to the name. */
  before: string;
}

/** A longer word is judged by its start, which bounds the work on a line of names without spaces. */
const MAX_JUDGED = 120;
const REST_OF_WORD = /[^\s"'`\\<;&,]*/y;

const sticky = (pattern: string): RegExp => new RegExp(pattern, 'dy');
const NAME_REST = /[\w-]{0,80}(?:\.[\w-]{1,40}){0,4}?(?=\.(?:equals|value\b)|[^\w.-]|\.(?!\w)|$)/y;

const CLOSE = String.raw`(?:\\?["'\x60]|\*\*)?[\])]?`;
const TYPE = String.raw`(?:[?!]?[ \t]{0,4}:[ \t]{0,4}[&\w.[\]<>|?' ]{1,40}?| {1,40}(?:string|\[\]byte|As String|text|varchar\(\d+\))|\[\w{0,20}\]| \{ get; (?:\w{1,9}; )?\})?`;
const OPERATOR = String.raw`[ \t]{0,60}(?::=|=>|<-|(?:\?\??|\|\|?|\+)?=|[!=]==?|\?:|:(?:\*\*)?|\|\||\?\?|or(?= )|-(?:eq|ne)(?= ))`;
const GAP = String.raw`(?:\s|\\\n){0,80}`;
const PREFIX = '(?:[bBrRuUfFLN@]{1,2}#?|u8)?';
/** Calls that only change a literal's type. */
const WRAPPER = String.raw`(?:[([]${GAP}|(?:new )?(?:[\w.:]{0,30}(?:Secret\w{0,10}|String|[sS]tr|bytes|Some|Ptr|from|of|valueOf|encode|sensitive|Text)|\[\]byte|c|Field)\(${GAP}(?:default ?= ?)?){0,3}`;

const ASSIGNED = sticky(
  `${CLOSE}${TYPE}${OPERATOR}${GAP}(?:\\{(?=["'][^:\\n]*\\})|&\\w+ )?${WRAPPER}${PREFIX}${QUOTED}`,
);
const SET_BY_CALL = sticky(String.raw`${CLOSE}(?:\.equals\w{0,10})?\(${GAP}${WRAPPER}${PREFIX}${QUOTED}`);
const PAIRED = sticky(
  String.raw`\\?["'](?:,|\)?(?: to|\.orElse\(|\.unwrap_or\(|\) ?\{))${GAP}(?:default(?:Value)? ?[=:] ?)?${WRAPPER}${PREFIX}${QUOTED}`,
);
/** `password = decode("…")`, or `password = options.password || "…"`. */
const LATER_IN_EXPRESSION = sticky(
  String.raw`${CLOSE}${TYPE}${OPERATOR}[^\n;]{1,100}?(?:\|\||\?\?|\?:| or| else|default ?[=:]|\(|,) ?${PREFIX}${QUOTED}`,
);
const AFTER_SPACE = sticky(String.raw`[ \t]{1,40}(?:(?:is|was|to):? |\| )?${PREFIX}${QUOTED}`);
const CONTINUED = sticky(String.raw`["'](?:\s|[+\\]){1,80}${PREFIX}${QUOTED}`);
const EXPANSION_DEFAULT = sticky(String.raw`:?[-=]?["']?([^\s{}?"']{1,400})["']?\}`);
const ELEMENT = sticky(
  String.raw`(?: [^<>\n]{0,200})?>\s{0,80}(?:<!\[CDATA\[)?([^\s<>][^<>\n]{0,4000}?)(?:\]\]>)?\s{0,80}</`,
);
/** The name is itself a value, and the credential is in the field beside it. */
const VALUE_FIELD = sticky(
  String.raw`\\?["']?(?:</\w{1,20}>\s{0,80}<(?:value|string)>([^<\n]{1,4000})<|(?:[\s,]{1,80}| ?\{[^{}]{0,300}?\s)(?:(?:type|description)\b[^\n]{0,200}\n\s{0,80}){0,2}["']?(?:(?:Parameter)?[Vv]alue|[Dd]efault(?:Value)?|content)["']?[ \t]{0,40}[:=][ \t]{0,9}(?:${QUOTED}|([^\s"'{[|>][^\s,]{0,4000})))`,
);
const REST_OF_LINE = sticky(
  String.raw`["']?[ \t]{0,60}(?:[?:+]?=>?|:(?=[ \t])|:(?!:|//))[ \t]{0,60}(?:(?:&\w+|!!\w+) )?([^\s"'][^\n]{0,4000}?)(?=[ \t\r]{0,80}(?:\n|$)|[ \t]{1,80}(?:#|\\\n))`,
);
const ONE_WORD = sticky(String.raw`=([^\s"'\x60=\\<(](?:[^\s"'\x60\\<]|\\[^\s"'n]){0,${MAX_JUDGED}})`);
const LOOSE_WORD = sticky(
  String.raw`${CLOSE}(?:[ \t]{0,40}(?::(?:\*\*)?|=>?|\|)[ \t]{0,40}|[ \t]{1,40}(?:(?:is|was|to|now):? ){0,2})([^\s"'\x60=\\<(|][^\s"'\x60\\<]{0,${MAX_JUDGED}})`,
);

const OPENS_LINE = /^[ \t]*(?:(?:#+|;|\/\/|-|\+|!|REM|export|ENV|ARG|set|readonly|local|declare -\w)[ \t]*)*["']?$/i;
const TAKES_SETTING =
  /(?:define|env\w*|\b(?:get|fetch|set|put|add|append|with|config|header|option|default|str|var|of|entry|String)\w*|Property|Header|Of)\(\s*\\?["']$/i;
const EXPRESSION = /^[\w$.]+[([]|^[A-Za-z_$]\w*(?:(?:\??\.|->|::)[A-Za-z_$]\w*)+\W*$|^[[{&*!|>]/;

function match(form: RegExp, text: string, offset: number): Span | undefined {
  form.lastIndex = offset;
  return groupSpan(form.exec(text));
}

const atMost = (hint: Hint, limit: Hint): Hint => (hint === 'possible' || limit === 'sure' ? hint : limit);

/** The most that each quoted form can say here. */
function quotedForms({ name, before, syntax }: Mention): [RegExp, Hint][] {
  const isQuoted = /["']$/.test(before);
  // In `ok ? "password" : "text"` the colon assigns nothing.
  if (/\?\s*["']?$|case ["']?$|typeof $/.test(before)) return [[ASSIGNED, 'possible']];
  const isSetter = /(?:^|\.)(?:set|with)[A-Z_]|\.(?:password|secret|token|apiKey)$/i.test(name);
  const isDirective = before.trim() === '' || name.startsWith('-') || /\b(?:define|with|set\w*|ENV) $/i.test(before);
  const forms: [RegExp, Hint][] = [
    [ASSIGNED, 'sure'],
    [SET_BY_CALL, isSetter ? 'sure' : 'likely'],
  ];
  if (isQuoted) forms.push([PAIRED, TAKES_SETTING.test(before) || name.startsWith('--') ? 'sure' : 'likely']);
  else forms.push([AFTER_SPACE, isDirective && syntax !== 'prose' ? 'sure' : 'likely']);
  return [...forms, [LATER_IN_EXPRESSION, 'likely']];
}

function quotedValue(mention: Mention): Span[] {
  const { text, name, end, syntax } = mention;
  for (const [form, limit] of quotedForms(mention)) {
    const span = match(form, text, end);
    if (!span) continue;
    const value = text.slice(span.start, span.end);
    const isEscaped = text[span.start - 2] === '\\';
    const closesString =
      !isEscaped && openQuotes(lineBefore(mention, span.start - 1)).includes(text[span.start - 1] ?? '');
    if (CODE_BETWEEN.test(value)) return [];
    const isInDoubt = closesString || (syntax !== 'settings' && isLabel(value, name)) || /^\s|\s$/.test(value);
    if (!isSuspect(value, atMost(mention.hint, isInDoubt ? 'possible' : limit))) continue;
    const spans = [span];
    for (let next = match(CONTINUED, text, span.end); next; next = match(CONTINUED, text, next.end)) {
      // The next line of a JSON or YAML file starts with a quote too.
      if (/\s/.test(text.slice(next.start, next.end)) || /^\s*[:=]/.test(text.slice(next.end + 1, next.end + 4))) break;
      spans.push(next);
    }
    return spans;
  }
  return [];
}

function markedUpValue({ text, name, hint, end, before, syntax }: Mention): Span | undefined {
  const isTag = /<(?:\w+:)?$/.test(before);
  const isNamed =
    /(?:\b(?:name|key|id|ParameterKey|variable)["']?\s*[:= ]\s*\\?["']?|<(?:name|key|param-name)>)$/i.test(before);
  const isEntry = /<(?:entry|prop|property|string|setting|item)\b[^<>]*$/.test(before);
  let span: Span | undefined;
  if (before.endsWith('${')) span = text[end] === '}' ? undefined : match(EXPANSION_DEFAULT, text, end);
  else if (isTag) span = match(ELEMENT, text, end);
  else if (isNamed) span = match(VALUE_FIELD, text, end) ?? (isEntry ? match(ELEMENT, text, end + 1) : undefined);
  if (!span) return undefined;
  const value = text.slice(span.start, span.end);
  const isInDoubt = syntax === 'code' && (isLabel(value, name) || !/["'`]/.test(text[span.start - 1] ?? ''));
  if (isInDoubt && EXPRESSION.test(value)) return undefined;
  return isSuspect(value, atMost(hint, isInDoubt ? 'likely' : 'sure')) ? span : undefined;
}

/** Leaves out the punctuation of the sentence, the list or the connection string around a word. */
function trimmed(text: string, { start, end }: Span): Span {
  const word = text.slice(start, end).replace(/[;&,][\w ]+=.*$|;[A-Za-z]+$|&amp;.*$|&quot;.*$/, '');
  return { start, end: start + word.replace(/(?:[.,;:)\]}]|\*\*){1,4}$/, '').length };
}

/** A value that is the rest of its line, as in YAML or an env file. */
function settingValue({ path, text, name, hint, end, before, syntax }: Mention): Span | undefined {
  const isMakeVariable = syntax === 'script' && /^[ \t]/.test(text[end] ?? '');
  if ((syntax !== 'settings' && !isMakeVariable) || !OPENS_LINE.test(before)) return undefined;
  const span = match(REST_OF_LINE, text, end);
  if (!span) return undefined;
  const value = text.slice(span.start, span.end);
  // In a CI file, `PGPASSWORD=… psql` is a command. In a comment, `Password: ask the team` is a sentence.
  const mayGoOn = (text[end] === '=' && /\.ya?ml$/.test(path)) || /[#;/]/.test(before);
  if (/\s/.test(value) && (mayGoOn || isLabel(value, name))) return undefined;
  if (EXPRESSION.test(value) && !looksRandom(value, 10) && /[([{|>]/.test(value)) return undefined;
  const isLoose = hint === 'likely' && name === name.toUpperCase() && /TOKEN|SALT|PEPPER|PIN/.test(name);
  return isSuspect(value, isLoose ? 'sure' : hint) ? span : undefined;
}

/** A word without quotes: in a command, a connection string, a comment or a sentence. */
function bareValue(mention: Mention): Span | undefined {
  const { text, name, end, before, syntax } = mention;
  const joined = match(ONE_WORD, text, end);
  const found = joined ?? match(LOOSE_WORD, text, end);
  if (!found) return undefined;
  const span = trimmed(text, found);
  const value = text.slice(span.start, span.end);
  const isRandom = looksRandom(value, 10);
  if (/\]\(|:\/\/|^![01],/.test(value)) return undefined;
  if (EXPRESSION.test(value) && (!isRandom || /^[\w$.]+\(\w*$/.test(value))) return undefined;

  const isInString = openQuotes(before) !== '' && !/["'`]/.test(text[end] ?? '');
  const isCommented = isInComment(before);
  if (syntax === 'code' && !isInString && !isCommented) {
    // Unless the line is part of a longer string, this is an expression.
    return looksRandom(value, 12) && isSuspect(value, mention.hint) && !/[(.[]/.test(value) ? span : undefined;
  }
  const isVariable = name === name.toUpperCase();
  const isFlag = name.startsWith('-') && !value.startsWith('-');
  const endsLine = /^[.\s]?[ \t\r]*(?:\n|$)/.test(text.slice(span.end, span.end + 20));
  const separator = text.slice(end, span.start);
  const isShell = syntax === 'script' || syntax === 'settings';
  let isPlain: boolean;
  if (joined) isPlain = isVariable || isFlag || (!/[(,] ?$/.test(before) && !(syntax === 'code' && isCommented));
  else if (isInString && /(?:-H|--header) ['"]$/.test(before)) isPlain = true;
  else if (syntax === 'prose')
    isPlain = separator.includes(':') && endsLine && !/[a-z][A-Z]|_/.test(value) && !isEveryday(value);
  else
    isPlain =
      isShell &&
      !isCommented &&
      separator.trim() === '' &&
      (isFlag || (endsLine && (isVariable || /^\s*$|\blogin \S+ $/.test(before))));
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

function valuesOf(mention: Mention): Span[] {
  const quoted = quotedValue(mention);
  if (quoted.length > 0) return quoted;
  const span = markedUpValue(mention) ?? settingValue(mention) ?? bareValue(mention);
  return span ? [span] : [];
}

/** Values that follow a name which hints at a credential. */
export function findNamedSuspects(searched: Searched): Span[] {
  const { text, isTranslation } = searched;
  const hintOfName = memoize(hintOf);
  const spans: Span[] = [];
  let done = 0;
  for (const { index } of text.matchAll(NAME_PART)) {
    if (index < done) continue;
    let start = index;
    while (start > done && index - start < 80 && /[\w.-]/.test(text[start - 1] ?? '')) start--;
    NAME_REST.lastIndex = index;
    const end = index + (NAME_REST.exec(text)?.[0].length ?? 0);
    const name = text.slice(start, end);
    const hint = end > index ? hintOfName(name) : undefined;
    done = Math.max(end, index + 1);
    if (!hint) continue;
    const before = lineBefore(searched, start);
    // Unless it is given a value, this is the verb.
    const isVerb = name.toLowerCase() === 'pass' && !/^["']?(?::|\s*=|>)/.test(text.slice(end, end + 40));
    const values = valuesOf({ ...searched, name, hint: isTranslation || isVerb ? 'possible' : hint, end, before });
    spans.push(...values);
    if ((values[0]?.start ?? Number.POSITIVE_INFINITY) - end < 8) done = values.at(-1)?.end ?? done;
  }
  return spans;
}
