import stripJsonComments from 'strip-json-comments';
import { firstIndex } from '../../../core/collections.js';
import { messageOf } from '../../../core/errors.js';
import type { SyntaxFault } from '../../../languages/validity.js';

/** Read by programs that take nothing but JSON. */
const STRICT = /(^|\/)(package|composer)\.json$/;
/** Read by programs that allow a trailing comma. */
const WITH_COMMAS =
  /\.jsonc$|(^|\/)(\.[^/]+\/([^/]+\/)*|\.|[jt]sconfig|appsettings|launchSettings|devcontainer|biome|deno|turbo|wrangler|nx\.|project\.|angular\.|api-extractor|typedoc|cspell|pyrightconfig|language-configuration|rush)[^/]*$/;
/** Read as JSON5, whatever their extension. */
const JSON5 = /(^|\/)\.?(renovate(rc)?|babelrc|babel\.config)\.json$/;
/** A template's tag or placeholder, or a number that Python writes, outside strings. */
const NOT_JSON = /\{\{|\{%|<%|\$[{(\w]|@\w+@|%\w+%|\b(NaN|Infinity|__\w+__)\b/;

function errorOf(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** The parser names no place for some errors, so this finds the first line after which no ending could make it valid. */
function errorLine(text: string): number {
  const lines = text.trimEnd().split('\n');
  const index = firstIndex(lines.length, (last) => {
    const start = `${lines.slice(0, last + 1).join('\n')}\n`;
    const error = errorOf(start);
    const position = Number(/at position (\d+)/.exec(error ?? '')?.[1] ?? 0);
    return error !== undefined && !error.includes('end of JSON input') && position < start.length;
  });
  return Math.min(index + 1, lines.length);
}

export function findJsonFault(path: string, text: string): SyntaxFault | undefined {
  if (!errorOf(text) || JSON5.test(path)) return undefined;
  const bare = stripJsonComments(text);
  const lines = bare.split('\n').filter((line) => line.trim() !== '');
  const isOnePerLine = lines.every((line) => !errorOf(line));
  if (isOnePerLine || NOT_JSON.test(bare.replace(/"(?:[^"\\\n]|\\.)*"/g, '""'))) return undefined;

  const lenient = stripJsonComments(text, { trailingCommas: true });
  if (errorOf(lenient)) return { line: errorLine(lenient), problem: 'it stops being JSON here', isCertain: true };
  if (STRICT.test(path))
    return { line: errorLine(text), problem: 'this file allows no comment and no trailing comma', isCertain: true };
  if (bare !== text || WITH_COMMAS.test(path)) return undefined;
  return { line: errorLine(text), problem: 'JSON allows no comma before this closing bracket', isCertain: false };
}
