import { groupBy } from '../../core/collections.js';
import { isTestPath } from '../../core/paths.js';
import { languageOf } from '../../languages/registry.js';
import { renderEdit } from '../excerpt.js';
import { baseName, isDocument } from '../paths.js';
import { type Chunk, maxLineLengthOf, narrowContextOf } from './chunks.js';
import { showsDocumentation } from './documentation.js';

// What each reviewer is shown of a bundle's chunks.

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
  const product = chunks.filter(({ file }) => !isTestPath(file.path));
  return product.length > 0 ? product : chunks;
}

/** MDX is left out, since it runs code. */
export function isProse({ file }: Chunk): boolean {
  return isDocument(file.path) && !file.path.toLowerCase().endsWith('.mdx');
}

/** A folder's name is not enough to rule out source code: `api/test/route.ts` answers requests. */
export function mayShip(chunk: Chunk): boolean {
  const { path } = chunk.file;
  return !isProse(chunk) && !isTestPath(languageOf(path) ? baseName(path) : path);
}

/** The changed lines with little around them, and each comment in reach with the line that it describes. */
function withCommentsOnly(chunk: Chunk): Chunk {
  const { file, hunks, context } = chunk;
  const near = new Set(hunks.flatMap((hunk) => narrowContextOf(file, hunk)));
  const isComment = (line: number): boolean => file.head.outline?.commentLines.has(line) ?? false;
  return { ...chunk, context: context.filter((line) => near.has(line) || isComment(line) || isComment(line - 1)) };
}

/** The chunks that may disagree with some documentation. A changed page is held against all of them. */
export function chunksForDocs(chunks: Chunk[], isNamedInPage: (chunk: Chunk) => boolean): Chunk[] {
  const product = productOf(chunks);
  const changesPage = product.some(({ file }) => isDocument(file.path));
  return product
    .filter((chunk) => changesPage || isNamedInPage(chunk) || showsDocumentation(chunk))
    .map(withCommentsOnly);
}
