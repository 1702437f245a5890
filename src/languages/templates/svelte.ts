import type { Template } from '../../flow/templates/template.js';
import { CodeWriter } from './embedded.js';
import { after, Tokens } from './tokens.js';

/** What Svelte does not search for expressions. */
const INERT = [
  ['<!--', '-->'],
  ['<script', '</script'],
  ['<style', '</style'],
] as const;

/** `list as item, index (key)`, which the tokens are about to give. */
function loopOf(text: string, tokens: Tokens, start: number, end: number): string {
  let [alias, key] = [end, end];
  for (let token = tokens.next(); token; token = tokens.next()) {
    if (token.kind === 'word' && token.text === 'as') [alias, key] = [token.offset, end];
    else if (token.text === '(' && token.kind === 'sign' && key === end) key = token.offset;
  }
  if (alias === end) return '{';
  return `for (const $item of (${text.slice(start, alias)})) { const [${text.slice(alias + 2, key)}] = [$item];`;
}

function writeTag(writer: CodeWriter, text: string, at: number): number {
  const tokens = new Tokens(text, at + 1, ['}'], writer.lineAt);
  const sign = tokens.take('@', '#', ':', '/') ?? '';
  let tag = sign + (tokens.next()?.text ?? '');
  if (tag === ':else' && tokens.take('if')) tag = ':else if';
  const [start, end] = [tokens.peek()?.offset ?? tokens.end - 1, tokens.end - 1];
  const code = text.slice(start, end);
  const statements: Record<string, () => string> = {
    '@const': () => `;const ${code};`,
    '#if': () => `if (${code}) {`,
    ':else if': () => `} else if (${code}) {`,
    // It ends an `if` or a loop.
    ':else': () => '} {',
    '#each': () => loopOf(text, tokens, start, end),
    '#snippet': () => `function ${code} {`,
    '@render': () => `;${code};`,
    ':then': () => `} { const ${code || '$value'} = $awaited;`,
    ':catch': () => `} { const ${code || '$error'} = $awaited;`,
  };
  if (tag === '@html') writer.raw(at, code, '{@html}');
  else if (sign && Object.hasOwn(statements, tag)) writer.write(at, statements[tag]?.() ?? '');
  else if (sign === '#') writer.write(at, '{');
  else if (['/if', '/each', '/await', '/key', '/snippet'].includes(tag)) writer.write(at, '}');
  return tokens.end;
}

export function parseSvelte(text: string): Promise<Template | undefined> {
  const writer = new CodeWriter(text);
  for (let at = 0; at < text.length; ) {
    const inert = text[at] === '<' ? INERT.find(([start]) => text.startsWith(start, at)) : undefined;
    if (inert) at = after(text, inert[1], at);
    else at = text[at] === '{' ? writeTag(writer, text, at) : at + 1;
  }
  return writer.asScript();
}
