import { isNoValue, looksRandom } from './literals.js';
import { groupSpan, QUOTED, type Span } from './span.js';
import { searched } from './text-kind.js';

/** What another scanner says about the place of a secret on a line. Columns count from 1. */
export interface Region {
  startColumn?: number;
  endColumn?: number;
  snippet?: string;
}

const LITERAL = new RegExp(QUOTED, 'dg');
const AFTER_NAME = /^[\w .#-]{1,100}?(?:=|: )\s*([^\s=].*?)\s*$/d;
const WORD = /[^\s"'`<>=(),;]+={0,2}(?![^\s"'`<>(),;])/g;

/** Scanners differ on whether a column counts from 0, and on whether the last one is included. */
function within(spans: Span[], { startColumn = 1, endColumn }: Region): Span[] {
  const isGiven = endColumn !== undefined && endColumn - startColumn > 1;
  return spans.filter(({ start, end }) => end >= startColumn + 1 && (!isGiven || start < endColumn - 2));
}

/**
 * The values that a scanner means on a line. Some give the secret itself as the snippet, some the columns of the whole
 * assignment, and some only the line. The name and the code around the value stay readable.
 */
export function locatedValues(path: string, line: string, region: Region): Span[] {
  const isValue = ({ start, end }: Span): boolean => !isNoValue(line.slice(start, end));
  const snippet = region.snippet?.trim() ?? '';
  const at = /^[^\s"'`=(]+=*$/.test(snippet) ? line.indexOf(snippet) : -1;
  const { syntax } = searched(path, '');
  const isName = syntax === 'code' && !looksRandom(snippet, 10) && !/["'`]/.test(line[at - 1] ?? '');
  if (at >= 0 && !isName) return [{ start: at, end: at + snippet.length }];

  const isKey = ({ end }: Span): boolean => /^\\?["'`]\]?\s*(?::|=)/.test(line.slice(end, end + 12));
  const literals = [...line.matchAll(LITERAL)]
    .flatMap((match) => groupSpan(match) ?? [])
    .filter((span) => !isKey(span));
  const words = [...line.matchAll(WORD)].map(({ index, 0: word }) => ({ start: index, end: index + word.length }));
  const random = words.filter(({ start, end }) => looksRandom(line.slice(start, end)));
  const assigned = syntax === 'code' || literals.length > 0 ? [] : [groupSpan(AFTER_NAME.exec(line)) ?? []].flat();
  const values = [...literals, ...random, ...assigned].filter(isValue);
  const inRegion = within(values, region);
  if (inRegion.length > 0) return inRegion;
  if (values.length > 0 || syntax === 'code') return values;
  return region.endColumn ? within(words, region) : words.slice(-1);
}
