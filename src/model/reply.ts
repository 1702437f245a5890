/** Bounds the work on a reply that is full of braces. */
const MAX_OBJECTS_TRIED = 100;

export interface Parsed {
  json: unknown;
  cutOff: boolean;
}

function parse(text: string): unknown {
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
  for (let at = start; at < text.length; at++) {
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

/** The JSON values in a reply that may be fenced, follow thinking or be cut off. The last comes first, as drafts precede it. */
export function jsonIn(reply: string): Parsed[] {
  const whole = parse(reply);
  if (whole !== undefined) return [{ json: whole, cutOff: false }];

  const text = reply.replace(/^\s*<(think|thinking|reasoning)>[\s\S]*?(<\/\1>|$)/, '');
  const found: Parsed[] = [];
  const opening = /\{\s*"/g;
  for (let tried = 0; tried < MAX_OBJECTS_TRIED; tried++) {
    const start = opening.exec(text)?.index;
    if (start === undefined) break;
    const { source, end } = objectAt(text, start);
    const json = parse(source);
    if (json === undefined) continue;
    found.unshift({ json, cutOff: end === undefined });
    if (end !== undefined) opening.lastIndex = end;
  }
  return found;
}
