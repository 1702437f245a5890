import type { EmbeddedCode } from '../language.js';

// As the compilers of Vue and Svelte do, it ends a script at the first closing tag, whatever that stands in.
const COMMENT_OR_SCRIPT =
  /<!--[\s\S]*?(?:-->|$)|(<script(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'>]){0,500}>)([\s\S]*?)(?=<\/script\s*>|$)/gi;
const GRAMMAR_OF_LANG = new Map([
  ['js', 'javascript'],
  ['jsx', 'javascript'],
  ['javascript', 'javascript'],
  ['ts', 'typescript'],
  ['typescript', 'typescript'],
  ['tsx', 'tsx'],
]);

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([\\w/+-]+)`, 'i').exec(tag)?.[1]?.toLowerCase();
}

/** The scripts of a single-file component, each character in its place. Undefined if one is in another language. */
export function scriptsOfComponent(source: string): EmbeddedCode | undefined {
  let text = '';
  let grammar = 'javascript';
  for (const { index, 1: tag, 2: code = '' } of source.matchAll(COMMENT_OR_SCRIPT)) {
    if (!tag || attributeOf(tag, 'type')?.endsWith('json')) continue;
    const own = GRAMMAR_OF_LANG.get(attributeOf(tag, 'lang') ?? 'js');
    if (!own) return undefined;
    if (own !== 'javascript') grammar = own;
    // The semicolon keeps one script's last statement from running on into the next script.
    text += `${blank(source.slice(text.length, index + tag.length - 1))};${code}`;
  }
  return { grammar, text: text + blank(source.slice(text.length)) };
}
