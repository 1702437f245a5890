import { nearestFirst } from '../../core/file-names.js';
import { numbersIn } from '../../core/location.js';
import { isTestOrExamplePath } from '../../core/paths.js';
import { escapeRegExp } from '../../core/regexp.js';
import { isDistinctive, wordPattern } from '../../core/words.js';
import { languageOf } from '../../languages/registry.js';
import type { ChangedSymbol } from '../../program/change/changed-symbols.js';
import { addedRange, deletedRange, linesIn } from '../../program/change/edited-file.js';
import type { Study } from '../../program/change/study.js';
import { around, isDocument, isHistory } from '../../program/file-kinds.js';
import { type Excerpt, oneLine } from '../excerpt.js';
import type { WordIndex } from '../retrieval/word-index.js';
import type { Chunk } from './chunks.js';
import { interleave } from './neighbours.js';

const MAX_PAGES = 3;
const MAX_PAGES_TRIED = 60;
const MAX_MENTIONS_IN_PAGE = 2;
const MAX_UNDOCUMENTED = 30;

/** An everyday word means the symbol only where it is written as code. */
function mentionPattern(name: string): RegExp {
  const word = escapeRegExp(name);
  return isDistinctive(name) ? wordPattern(name) : new RegExp(`\`(?:[\\w~]+\\.)*${word}\`|(?<!\\w)${word}\\(`);
}

const pagesOfHolders = new WeakMap<readonly string[], string[]>();

/** Remembered, since a common name is asked about for many symbols and is in most files. */
function pagesAmong(holders: readonly string[]): string[] {
  const pages = pagesOfHolders.get(holders) ?? holders.filter((path) => isDocument(path) && !isHistory(path));
  pagesOfHolders.set(holders, pages);
  return pages;
}

/** The passages of documentation pages that name any of the words, which must have been loaded. */
export async function pagesNaming(study: Study, words: WordIndex, names: string[], origin: string): Promise<Excerpt[]> {
  const lists: Excerpt[][] = [];
  for (const name of new Set(names)) {
    const pattern = mentionPattern(name);
    const pages = pagesAmong(await words.holders(name));
    const mentions: Excerpt[][] = [];
    for (const path of nearestFirst(around(pages, origin, MAX_PAGES_TRIED), origin)) {
      if (mentions.length >= MAX_PAGES) break;
      const file = pattern.test(await study.tree.peek(path)) ? await study.tree.file(path) : undefined;
      if (!file) continue;
      const lines = file.lines.flatMap((text, index) => (pattern.test(text) ? index + 1 : []));
      mentions.push(
        lines.slice(0, MAX_MENTIONS_IN_PAGE).map((focus) => {
          const passage = numbersIn({ startLine: focus - 1, endLine: focus + 3 });
          return { file, lines: passage, focus, why: `names ${name}` };
        }),
      );
    }
    lists.push(interleave(mentions));
  }
  return interleave(lists);
}

/** Without a grammar there is no telling what is a comment, so any such file may hold documentation. */
export function showsDocumentation({ file, hunks, context }: Chunk): boolean {
  const { head, base } = file;
  if (!languageOf(file.path) || !head.outline) return true;
  const shown = [...context, ...hunks.flatMap((hunk) => numbersIn(addedRange(hunk)))];
  const deleted = hunks.flatMap((hunk) => linesIn(base, deletedRange(hunk)));
  return (
    shown.some(
      (line) => head.outline?.commentLines.has(line) || /\s(\/\/|#|\/\*)\s/.test(head.lines[line - 1] ?? ''),
    ) || deleted.some(({ line }) => base.outline?.commentLines.has(line))
  );
}

export function undocumentedAmong(changed: ChangedSymbol[]): string[] {
  return changed
    .filter(({ impact, file }) => impact === 'new' && !isTestOrExamplePath(file.path))
    .filter(({ symbol }) => symbol.isPublic && !symbol.doc && symbol.kind !== 'value' && !symbol.isConstructor)
    .filter(({ symbol }) => !symbol.isExtension)
    .slice(0, MAX_UNDOCUMENTED)
    .map(({ symbol, file }) => oneLine(`${symbol.qualifiedName} in ${file.path}`));
}
