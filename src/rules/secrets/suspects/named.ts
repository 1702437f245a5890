import { memoize } from '../../../core/collections.js';
import { bareValue, settingValue } from './bare.js';
import { lineBefore } from './line.js';
import { markedUpValue } from './marked-up.js';
import type { Mention } from './mention.js';
import { hintOf, NAME_PART } from './names.js';
import { quotedValue } from './quoted.js';
import type { Span } from './span.js';
import type { Searched } from './text-kind.js';

const NAME_REST = /[\w-]{0,80}(?:\.[\w-]{1,40}){0,4}?(?=\.(?:equals|value\b)|[^\w.-]|\.(?!\w)|$)/y;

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
