import { type LineRange, splitLines } from '../core/location.js';
import { squeeze } from '../core/text.js';

const MAX_MATCHES = 1000;
// What a model may copy from its prompt along with the code: a fence, then line numbers and change marks.
const FENCE = /^\s*```\w*\n|\n```\s*$/g;
const GUTTER = /^[ \t]*(?:[+-]?[ \t]*\d+[ \t]*[|:]?[ \t]?[+-]?|[+-])/gm;

/** Returns a function that finds every place of a quote in a text, white space aside. */
export function quoteFinder(text: string): (quote: string) => LineRange[] {
  const lines = splitLines(text).map(squeeze);
  const squeezed = lines.join('');

  function placesOf(quote: string): LineRange[] {
    const places: LineRange[] = [];
    let [line, lineEnd] = [0, 0];
    const lineAt = (offset: number): number => {
      while (lineEnd <= offset) lineEnd += lines[line++]?.length ?? Number.POSITIVE_INFINITY;
      return line;
    };
    let at = quote === '' ? -1 : squeezed.indexOf(quote);
    for (; at >= 0 && places.length < MAX_MATCHES; at = squeezed.indexOf(quote, at + quote.length)) {
      places.push({ startLine: lineAt(at), endLine: lineAt(at + quote.length - 1) });
    }
    return places;
  }

  return (quote) => {
    const exact = placesOf(squeeze(quote));
    return exact.length > 0 ? exact : placesOf(squeeze(quote.replace(FENCE, '').replace(GUTTER, '')));
  };
}
