import { groupBy } from '../../core/collections.js';
import { baseName } from '../../core/file-names.js';
import { isTestPath, type Role } from '../../core/paths.js';
import { languageOf } from '../../languages/registry.js';
import { holds } from '../../program/change/edited-file.js';
import { isDocument } from '../../program/file-kinds.js';
import { symbolsAt } from '../../syntax/outline.js';
import { renderEdit } from '../excerpt.js';
import { type Chunk, maxLineLengthOf, narrowContextOf } from './chunks.js';
import { showsDocumentation } from './documentation.js';

// What each reviewer is shown of a bundle's chunks.

const COMMENT_REACH = 10;

export function renderChunks(chunks: Chunk[], maxChunkSize: number): string {
  return [...groupBy(chunks, ({ file }) => file)]
    .map(([file, own]) =>
      renderEdit(
        file,
        own.flatMap(({ hunks }) => hunks),
        own.flatMap(({ context }) => context),
        maxLineLengthOf(maxChunkSize),
      ),
    )
    .join('\n\n');
}

/** Without the tests, unless there is nothing else. */
export function productOf(chunks: Chunk[]): Chunk[] {
  const product = chunks.filter(({ file }) => file.role !== 'test');
  return product.length > 0 ? product : chunks;
}

/** MDX is left out, since it runs code. */
export function isProse({ file }: Chunk): boolean {
  return isDocument(file.path) && !file.path.toLowerCase().endsWith('.mdx');
}

/** A folder's name is not enough to rule out source code: `api/test/route.ts` answers requests. */
export function mayShip(chunk: Chunk, role: Role): boolean {
  const { path } = chunk.file;
  const isTest = role === 'test' && (!languageOf(path) || isTestPath(baseName(path)));
  return !isProse(chunk) && !isTest;
}

/** The changed lines with little around them, the doc comments above them, and each comment nearby with its line. */
function withCommentsOnly(chunk: Chunk): Chunk {
  const { file, hunks, context } = chunk;
  const near = new Set(hunks.flatMap((hunk) => narrowContextOf(file, hunk)));
  const { outline } = file.head;
  const reaches = hunks.flatMap(({ newStart, newLines }) => [
    { startLine: newStart - COMMENT_REACH, endLine: newStart + newLines + COMMENT_REACH },
    ...symbolsAt(outline, newStart).flatMap(({ doc }) => doc ?? []),
  ]);
  const isComment = (line: number): boolean =>
    outline?.commentLines.has(line) === true && reaches.some((reach) => holds(reach, line));
  return { ...chunk, context: context.filter((line) => near.has(line) || isComment(line) || isComment(line - 1)) };
}

/** The chunks that may disagree with some documentation. A changed page is held against all of them. */
export function chunksForDocs(chunks: Chunk[], isNamedInPage: (chunk: Chunk) => boolean): Chunk[] {
  const product = productOf(chunks);
  const changesPage = product.some(({ file }) => isDocument(file.path));
  return product
    .map(withCommentsOnly)
    .filter((chunk, index) => changesPage || showsDocumentation(chunk) || isNamedInPage(product[index] ?? chunk));
}
