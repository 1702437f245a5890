import type { Hint } from './names.js';
import { groupSpan, type Span } from './span.js';
import type { Searched } from './text-kind.js';

/** A name that hints at a credential, where it stands. */
export interface Mention extends Searched {
  name: string;
  hint: Hint;
  /** The offset after the name. */
  end: number;
  /** Its line, up to the name. */
  before: string;
}

/** What may end a name: its quote, its bracket, or bold type. */
export const CLOSE = String.raw`(?:\\?["'\x60]|\*\*)?[\])]?`;

export const sticky = (pattern: string): RegExp => new RegExp(pattern, 'dy');

export const EXPRESSION = /^[\w$.]+[([]|^[A-Za-z_$]\w*(?:(?:\??\.|->|::)[A-Za-z_$]\w*)+\W*$|^[[{&*!|>]/;

/** The value that a form finds right at an offset. */
export function match(form: RegExp, text: string, offset: number): Span | undefined {
  form.lastIndex = offset;
  return groupSpan(form.exec(text));
}

/** A name such as `token` says more when it is given a phrase, which no parser's token is. */
export function hintFor({ name, hint }: Mention, value: string): Hint {
  return hint === 'likely' && /token$/i.test(name) && value.length >= 12 && /^\w+(?:-\w+)+$/.test(value)
    ? 'sure'
    : hint;
}

export const atMost = (hint: Hint, limit: Hint): Hint => (hint === 'possible' || limit === 'sure' ? hint : limit);
