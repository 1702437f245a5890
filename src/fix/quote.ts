/** Offsets into a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

const WORD = /\w/;
const MAX_MATCHES = 1000;

function occurrences(text: string, needle: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(needle); at >= 0 && found.length < MAX_MATCHES; at = text.indexOf(needle, at + 1)) {
    found.push(at);
  }
  return found;
}

function looseMatches(text: string, quote: string): Span[] {
  const offsets = Array.from(text.matchAll(/\S/g), (match) => match.index);
  const needle = quote.replace(/\s/g, '');
  return occurrences(text.replace(/\s/g, ''), needle).map((at) => ({
    start: offsets[at] ?? 0,
    end: (offsets[at + needle.length - 1] ?? 0) + 1,
  }));
}

/** Where a quote stands in a text: as it is written or, failing that, white space aside. Never inside a word. */
export function findQuote(text: string, quote: string): Span[] {
  const splitsWord = (at: number): boolean => WORD.test(text[at - 1] ?? '') && WORD.test(text[at] ?? '');
  const isWhole = ({ start, end }: Span): boolean => !splitsWord(start) && !splitsWord(end);
  const trimmed = quote.trim();
  const exact = occurrences(text, trimmed)
    .map((start) => ({ start, end: start + trimmed.length }))
    .filter(isWhole);
  return exact.length > 0 ? exact : looseMatches(text, trimmed).filter(isWhole);
}
