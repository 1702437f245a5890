import { sha256 } from '../../core/digest.js';
import { nearestFirst } from '../../core/file-names.js';
import type { LineRange, Location } from '../../core/location.js';
import { isTestOrExamplePath } from '../../core/paths.js';
import { indentWidth } from '../../core/text.js';
import { languageOf } from '../../languages/registry.js';
import type { CodeTree } from '../../program/code-tree.js';

/** A stretch of a source file, about a function long. Its id is a hash of its text alone, so it survives a move. */
export interface Passage extends Location {
  id: string;
}

/** Small embedding models read about 256 tokens. */
export const MAX_PASSAGE_SIZE = 1000;
const MIN_PASSAGE_SIZE = 60;
const MAX_PASSAGES = 10_000;
const MAX_MEMBER_INDENT = 4;
const DOCUMENTED_OR_DECLARED = /^\s*(\/\*\*|\/\/\/|@|(def|fn|pub|fun|public|private|protected|static|async) )/;
const PREAMBLE =
  /^\s*($|import\b|from \S+ import\b|package\b|using\b|use\b|#include|require\b|\/\/|\/?\*|#|[\w ]*"[\w./-]+"$|\)$)/;

/** Cuts by layout, not by syntax: parsing every file would cost more than all else in a review. */
function rangesOf(lines: string[]): LineRange[] {
  const ranges: LineRange[] = [];
  let [size, indent] = [0, 0];
  let previous = '';
  for (const [index, text] of lines.entries()) {
    if (text.trim() === '') continue;
    const range = ranges.at(-1);
    const depth = indentWidth(text);
    // After an empty line, a definition starts at the passage's own level, or as the next member of a type.
    const isNextMember =
      depth <= MAX_MEMBER_INDENT && (depth < indentWidth(previous) || DOCUMENTED_OR_DECLARED.test(text));
    const opens = lines[index - 1]?.trim() === '' && (isNextMember || (depth <= indent && depth <= MAX_MEMBER_INDENT));
    if (!range || opens || size + text.length > MAX_PASSAGE_SIZE) {
      ranges.push({ startLine: index + 1, endLine: index + 1 });
      [size, indent] = [0, depth];
    } else range.endLine = index + 1;
    size += text.length + 1;
    previous = text;
  }
  return ranges;
}

export function passagesIn(path: string, text: string): Passage[] {
  const lines = text.split(/\r?\n/);
  return rangesOf(lines).flatMap((range) => {
    const own = lines.slice(range.startLine - 1, range.endLine);
    const body = own.join('\n');
    const saysLittle = body.length < MIN_PASSAGE_SIZE || own.every((line) => PREAMBLE.test(line));
    return saysLittle ? [] : { path, ...range, id: sha256(body, 20) };
  });
}

/** The passages of the product's source: those of the `changed` files first, then the nearest to them. */
export async function passagesOf(tree: CodeTree, changed: string[]): Promise<{ passages: Passage[]; wasCut: boolean }> {
  const paths = [...changed, ...nearestFirst(tree.paths, changed[0] ?? '')];
  const passages: Passage[] = [];
  for (const path of new Set(paths.filter((each) => languageOf(each) && !isTestOrExamplePath(each)))) {
    for (const passage of passagesIn(path, await tree.peek(path))) {
      if (passages.push(passage) > MAX_PASSAGES) return { passages: passages.slice(0, MAX_PASSAGES), wasCut: true };
    }
  }
  return { passages, wasCut: false };
}
