export interface Span {
  start: number;
  end: number;
}

/** The place of the first group that took part in a match of a pattern with the `d` flag. */
export function groupSpan(match: RegExpExecArray | RegExpMatchArray | null): Span | undefined {
  const range = match?.indices?.slice(1).find(Boolean);
  return range && { start: range[0], end: range[1] };
}

/** A quoted literal, also with escaped quotes as in a notebook. Its groups are the alternatives for its content. */
export const QUOTED = String.raw`(?:"""([^"]{1,4000})"""|'''([^']{1,4000})'''|"((?:[^"\\\n]|\\.){1,4000})"|'((?:[^'\\\n]|\\.|''){1,4000})'|\x60([^\x60\n]{1,4000})\x60|\\"((?:[^"\\\n]|\\[^"\n]){1,4000})\\")`;

/** What stands between two literals that are joined by code, as in `"password='" + password + "'"`. */
export const CODE_BETWEEN = /^\\?["'`]{1,3}\s*(?:[+.,%&)]|\|\||<<)|^\s*[+.,]\s.*[\s+.,(]$|^\+.*\+$/;
