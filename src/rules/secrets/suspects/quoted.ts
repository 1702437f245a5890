import { lineBefore, openQuotes } from './line.js';
import { isLabel, isSuspect } from './literals.js';
import { atMost, CLOSE, hintFor, type Mention, match, sticky } from './mention.js';
import type { Hint } from './names.js';
import { CODE_BETWEEN, QUOTED, type Span } from './span.js';

const TYPE = String.raw`(?:[?!]?[ \t]{0,4}:[ \t]{0,4}[&\w.[\]<>|?' ]{1,40}?| {1,40}(?:string|\[\]byte|As String|text|varchar\(\d+\))|\[\w{0,20}\]| \{ get; (?:\w{1,9}; )?\})?`;
const OPERATOR = String.raw`[ \t]{0,60}(?::=|=>|<-|(?:\?\??|\|\|?|\+)?=|[!=]==?|\?:|:(?:\*\*)?|\|\||\?\?|or(?= )|-(?:eq|ne)(?= ))`;
const GAP = String.raw`(?:\s|\\\n){0,80}`;
const PREFIX = '(?:[bBrRuUfFLN@]{1,2}#?|u8)?';
/** Calls that only change a literal's type. */
const WRAPPER = String.raw`(?:[([]${GAP}|(?:new )?(?:[\w.:]{0,30}(?:Secret\w{0,10}|String|[sS]tr|bytes|Some|Ptr|from|of|valueOf|encode|sensitive|Text)|\[\]byte|c|Field)\(${GAP}(?:default ?= ?)?){0,3}`;

const ASSIGNED = sticky(
  `${CLOSE}${TYPE}${OPERATOR}${GAP}(?:\\{(?=["'][^:\\n]{1,400}\\})|&\\w+ )?${WRAPPER}${PREFIX}${QUOTED}`,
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
/** C++ initialises with braces, and Ruby and the shell have quotes of their own. */
const OTHER_QUOTES = sticky(
  String.raw`\{${QUOTED}|${OPERATOR} ?(?:%[qQ]?[({]([^\s)}]{1,400})|<<[-~<]?["']?[A-Z]{1,20}["']?\n[ \t]{0,80}(\S{1,4000})\n)`,
);
const NEXT_IN_TUPLE = sticky(`["'], ${QUOTED}`);
const CONTINUED = sticky(String.raw`["'](?:\s|[+\\]){1,80}${PREFIX}${QUOTED}`);
const TAKES_SETTING =
  /(?:define|env\w*|\b(?:get|fetch|set|put|add|append|with|config|header|option|default|str|var|of|entry|String)\w*|Property|Header|Of)\(\s*\\?["']$/i;

/** The most that each quoted form can say here. */
function quotedForms({ text, name, end, before, syntax }: Mention): [RegExp, Hint][] {
  const isQuoted = /["']$/.test(before);
  // In `ok ? "password" : "text"` the colon assigns nothing.
  if (/\?\s*["']?$|case ["']?$|typeof $/.test(before)) return [[ASSIGNED, 'possible']];
  const isSetter = /(?:^|\.)(?:set|with)[A-Z_]|\.(?:password|secret|token|apiKey)$/i.test(name);
  const isDirective =
    before.trim() === '' || name.startsWith('-') || /\b(?:define|with|set\w*|ENV) $|[{ ]:$/i.test(before);
  const forms: [RegExp, Hint][] = [
    [ASSIGNED, 'sure'],
    [OTHER_QUOTES, 'sure'],
    [SET_BY_CALL, isSetter || /\bstring $/.test(before) ? 'sure' : 'likely'],
  ];
  if (isQuoted) forms.push([PAIRED, TAKES_SETTING.test(before) || name.startsWith('--') ? 'sure' : 'likely']);
  else forms.push([AFTER_SPACE, (syntax === 'prose' ? text.startsWith(' is ', end) : isDirective) ? 'sure' : 'likely']);
  return [...forms, [LATER_IN_EXPRESSION, 'likely']];
}

/** The literal that is given to a name, and those that are joined to it. */
export function quotedValue(mention: Mention): Span[] {
  const { text, name, end, syntax } = mention;
  for (const [form, limit] of quotedForms(mention)) {
    const span = match(form, text, end);
    if (!span) continue;
    const value = text.slice(span.start, span.end);
    const isEscaped = text[span.start - 2] === '\\';
    const closesString =
      !isEscaped && openQuotes(lineBefore(mention, span.start - 1)).includes(text[span.start - 1] ?? '');
    if (CODE_BETWEEN.test(value)) return [];
    const isSigningKey = /(?:SECRET(?:_KEY)?|PASSPHRASE)$/.test(name) && value.includes(' ');
    const isInDoubt =
      closesString || (syntax !== 'settings' && !isSigningKey && isLabel(value, name)) || /^\s|\s$/.test(value);
    if (!isSuspect(value, atMost(hintFor(mention, value), isInDoubt ? 'possible' : limit))) continue;
    const spans = [span];
    // In `user, password = "a", "b"` the first literal is another name's.
    const second = /^\s*(?:var )?[\w.]+, $/.test(mention.before) && match(NEXT_IN_TUPLE, text, span.end);
    if (second) return [second];
    for (let next = match(CONTINUED, text, span.end); next; next = match(CONTINUED, text, next.end)) {
      // The next line of a JSON or YAML file starts with a quote too.
      if (/\s/.test(text.slice(next.start, next.end)) || /^\s*[:=]/.test(text.slice(next.end + 1, next.end + 4))) break;
      spans.push(next);
    }
    return spans;
  }
  return [];
}
