import { isLabel, isSuspect } from './literals.js';
import { atMost, EXPRESSION, type Mention, match, sticky } from './mention.js';
import { QUOTED, type Span } from './span.js';

const EXPANSION_DEFAULT = sticky(String.raw`:?[-=]?["']?([^\s{}?"']{1,400})["']?\}`);
const ELEMENT = sticky(
  String.raw`(?: [^<>\n]{0,200})?>\s{0,80}(?:<!\[CDATA\[)?([^\s<>][^<>\n]{0,4000}?)(?:\]\]>)?\s{0,80}</`,
);
/** The name is itself a value, and the credential is in the field beside it. */
const VALUE_FIELD = sticky(
  String.raw`\\?["']?(?:</\w{1,20}>\s{0,80}<(?:value|string)>([^<\n]{1,4000})<|(?:[\s,#]{1,80}(?:(?<=# )[^\n:]{1,200}\n\s{1,80})?| ?\{[^{}]{0,300}?\s)(?:(?:type|description)\b[^\n]{0,200}\n\s{0,80}){0,2}["']?(?:(?:Parameter)?[Vv]alue|[Dd]efault(?:Value)?|content)["']?[ \t]{0,40}[:=][ \t]{0,9}(?:[|>]-?\n\s{1,80})?(?:${QUOTED}|([^\s"'{[|>][^\s,]{0,4000})))`,
);

/** A value in an element, in the field beside its name, or after it in a variable's expansion. */
export function markedUpValue({ text, name, hint, end, before, syntax }: Mention): Span | undefined {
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
