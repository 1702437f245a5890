import { transform } from 'sucrase';
import type { Node } from 'web-tree-sitter';
import { withTree } from '../../syntax/parser.js';
import { TreeText } from '../../syntax/tree.js';
import type { Parseable } from '../registry.js';
import type { SyntaxFault } from '../validity.js';

/** Proposals and dialects that a build may compile, and that neither parser knows. */
const DIALECT = /\|>|::|#[{[]|\?\.\.|\b(?:do|match|module)\s*[{(]|\bthrow\b|^\s*(?:import|component|hook|declare)\b|@/;
const TYPESCRIPT_ONLY = /\.[cm]?ts$/;

/** A second opinion, from a parser that shares nothing with the grammar. */
function rejection(path: string, text: string): { offset: number; message: string } | undefined {
  const dialect = /\.([cm]?tsx?|vue|svelte)$/.test(path) ? 'typescript' : 'flow';
  try {
    transform(text, { transforms: TYPESCRIPT_ONLY.test(path) ? [dialect] : [dialect, 'jsx'] });
    return undefined;
  } catch (error) {
    const { pos, message } = error as { pos?: number; message: string };
    return pos === undefined ? undefined : { offset: pos, message: message.replace(/ \(\d+:\d+\)$/, '') };
  }
}

/** Counts the brackets that the grammar has read, wherever it has put them. */
function isUnbalanced(root: Node): boolean {
  const count = (...types: string[]): number =>
    root.descendantsOfType(types).filter((token) => !token?.isMissing).length;
  return count('(') !== count(')') || count('[') !== count(']') || count('{', '${') !== count('}');
}

/** For a file that the grammar rejects. */
export async function findSyntaxFault(path: string, { grammar, text }: Parseable): Promise<SyntaxFault | undefined> {
  const rejected = rejection(path, text);
  if (!rejected) return undefined;
  const line = new TreeText(text).lineAt(Math.min(rejected.offset, text.trimEnd().length));
  if (rejected.message.startsWith('Unterminated'))
    return { line, problem: rejected.message.toLowerCase(), isCertain: true };
  if (await withTree(grammar, text, isUnbalanced))
    return { line, problem: 'its brackets do not pair up, which shows here', isCertain: true };
  if (DIALECT.test(text.split('\n')[line - 1] ?? '')) return undefined;
  return { line, problem: `two parsers reject it, one with \`${rejected.message}\``, isCertain: false };
}
