// These bound the work on a reply that is full of braces.
const MAX_OBJECTS_TRIED = 100;
const MAX_DEPTH = 32;

export interface Parsed {
  json: unknown;
  cutOff: boolean;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Follows the object that opens at `start`. If the text ends first, it is closed after its last whole inner object or
 * array, so that no half-written item is kept.
 */
function objectAt(text: string, start: number): { source: string; end: number | undefined } {
  const closers: string[] = [];
  let lastWhole = { end: start, closers: '' };
  let inString = false;
  for (let at = start; at < text.length && closers.length < MAX_DEPTH; at++) {
    const char = text[at];
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') inString = false;
    } else if (char === '"') {
      inString = true;
    } else if (char === '{' || char === '[') {
      closers.push(char === '{' ? '}' : ']');
      if (char === '[' && closers.length === 2) lastWhole = { end: at + 1, closers: ']}' };
    } else if (char === '}' || char === ']') {
      closers.pop();
      if (closers.length === 0) return { source: text.slice(start, at + 1), end: at + 1 };
      if (closers.length <= 2) lastWhole = { end: at + 1, closers: closers.toReversed().join('') };
    }
  }
  return { source: text.slice(start, lastWhole.end) + lastWhole.closers, end: undefined };
}

/** The JSON values in a reply that may be fenced, follow thinking or be cut off, the last one first. */
export function jsonIn(reply: string): Parsed[] {
  const text = reply.replace(/^\s*<(think|thinking|reasoning)>[\s\S]*?(<\/\1>|$)/, '').trim();
  const whole = parseJson(text.replace(/^```\w*|```$/g, ''));
  // Each round takes off a pair of quotes, so this ends.
  if (typeof whole === 'string') return jsonIn(whole);
  if (whole !== undefined) return [{ json: whole, cutOff: false }];

  let found: (Parsed & { firstKey: string | undefined })[] = [];
  const opening = /\{\s*"(?=(\w*))/g;
  for (let tried = 0; tried < MAX_OBJECTS_TRIED; tried++) {
    const match = opening.exec(text);
    if (!match) return found;
    const firstKey = match[1];
    // An earlier object of the same shape was a draft. It does not count, even if this one cannot be read.
    found = found.filter((earlier) => earlier.firstKey !== firstKey);
    const { source, end } = objectAt(text, match.index);
    const json = parseJson(source);
    if (json === undefined) continue;
    found.unshift({ json, cutOff: end === undefined, firstKey });
    if (end !== undefined) opening.lastIndex = end;
  }
  return found.filter(({ cutOff }) => cutOff);
}

/** A tool's arguments, also where they are fenced, encoded twice or followed by control tokens. */
export function argumentsIn(text: string): unknown {
  const found = [text, text.replace(/<\|.*/s, '')].flatMap(jsonIn).find(({ cutOff }) => !cutOff)?.json;
  // Servers refuse a history in which the arguments are no object.
  return typeof found === 'object' && found !== null && !Array.isArray(found) ? found : {};
}
