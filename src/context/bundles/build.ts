import { groupBy } from '../../core/collections.js';
import { isTestPath } from '../../core/paths.js';
import { addedRange, locationOf } from '../edited-file.js';
import { numbersIn, renderEdit } from '../excerpt.js';
import { searchWordsOf } from '../graph/names.js';
import type { Retriever } from '../retrieval/retriever.js';
import type { Study } from '../study.js';
import type { Bundle } from '../types.js';
import { type Chunk, chunksOf, gapsOf, maxLineLengthOf } from './chunks.js';
import { showsDocumentation, undocumentedAmong } from './documentation.js';
import { bundleOfGoneFile } from './gone-files.js';
import { leadersOf, pack, riskOf } from './grouping.js';
import type { Guidance } from './guidance.js';
import { changedInChunk, leadsOf, wordsToSearch } from './leads.js';
import { interleave } from './neighbours.js';
import { NOTHING_RELATED, type Related, relatedTo } from './related.js';
import { Selection } from './selection.js';

export interface Bundling {
  study: Study;
  guidance: Guidance;
  retriever: Retriever;
  note(message: string): void;
  signal?: AbortSignal;
}

// Sizes are in characters. Shares are of a bundle's size.
const CHANGE_SHARE = 0.7;
const GUIDANCE_SHARE = 0.15;
const PAGES_SHARE = 0.08;
const MAX_GUIDANCE_SIZE = 8000;
const MAX_PAGES_SIZE = 2000;
const MAX_AT_RISK_SIZE = 6000;
/** Three reviewers pay for each character, and they can look up more, so explaining code is kept short. */
const HELPFUL_SIZE = { least: 1500, most: 5000, ofChange: 0.3 };
const MIN_BUNDLE_SIZE = 1100;
const OMISSION_ROOM = 80;
/** Far more than a run's token budget pays for. It bounds the work on a huge change. */
const MAX_CHUNKS_FOLLOWED = 1500;

type RelatedOf = (chunk: Chunk) => Related;

function renderChunks(chunks: Chunk[], maxChunkSize: number): string {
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
function productOf(chunks: Chunk[]): Chunk[] {
  const product = chunks.filter(({ file }) => !isTestPath(file.path));
  return product.length > 0 ? product : chunks;
}

function selectionBeside(chunks: Chunk[], label?: string): Selection {
  const selection = new Selection(label);
  for (const { file, hunks, context } of chunks) {
    selection.markShown(file.path, [...context, ...hunks.flatMap((hunk) => numbersIn(addedRange(hunk)))]);
  }
  return selection;
}

function relatedCode(chunks: Chunk[], relatedOf: RelatedOf, changeSize: number, room: number): string {
  const selection = selectionBeside(chunks);
  const atRisk = interleave(chunks.map((chunk) => relatedOf(chunk).atRisk));
  const omitted = selection.take(atRisk, Math.min(MAX_AT_RISK_SIZE, room - OMISSION_ROOM));
  const helpful = interleave(productOf(chunks).map((chunk) => relatedOf(chunk).helpful));
  const { least, most, ofChange } = HELPFUL_SIZE;
  const allowance = Math.min(most, Math.max(least, changeSize * ofChange));
  selection.take(helpful, Math.min(room - OMISSION_ROOM, selection.size / 2 + allowance));
  const omission = omitted.length > 0 && room >= OMISSION_ROOM;
  return [selection.render(), omission && '### More uses of the changed code did not fit'].filter(Boolean).join('\n\n');
}

async function bundleOf(bundling: Bundling, chunks: Chunk[], relatedOf: RelatedOf, maxSize: number): Promise<Bundle> {
  const { study, note } = bundling;
  const maxChunkSize = Math.floor(maxSize * CHANGE_SHARE);
  const change = renderChunks(chunks, maxChunkSize);
  const paths = [...new Set(chunks.map(({ file }) => file.path))];
  const guidance = await bundling.guidance(paths, Math.min(MAX_GUIDANCE_SIZE, Math.floor(maxSize * GUIDANCE_SHARE)));
  if (guidance.wasCut) note("The maintainers' guidance was cut to fit the model: keep what matters most at its top.");
  const pages = selectionBeside(chunks, 'Documentation');
  pages.take(
    interleave(chunks.map((chunk) => relatedOf(chunk).pages)),
    Math.min(MAX_PAGES_SIZE, maxSize * PAGES_SHARE),
  );
  const room = maxSize - change.length - guidance.text.length - pages.size - 4;
  const code = [change, relatedCode(chunks, relatedOf, change.length, room)].filter(Boolean).join('\n\n');
  const size = code.length + guidance.text.length + pages.size;
  return {
    units: chunks.flatMap(({ file, hunks }) => hunks.map((hunk) => locationOf(file, hunk))),
    gaps: chunks.flatMap((chunk) => gapsOf(chunk, maxChunkSize)),
    code,
    codeForDocs: renderChunks(productOf(chunks), maxChunkSize),
    relatedDocs: pages.render(),
    touchesDocs: pages.size > 0 || productOf(chunks).some(showsDocumentation),
    undocumented: undocumentedAmong(chunks.flatMap((chunk) => changedInChunk(study, chunk))),
    guidance: guidance.text,
    split: async () => (size <= MIN_BUNDLE_SIZE ? [] : split(bundling, chunks, relatedOf, size)),
  };
}

/** The pieces of a chunk share what is related to the whole. */
async function split(bundling: Bundling, chunks: Chunk[], relatedOf: RelatedOf, size: number): Promise<Bundle[]> {
  const maxSize = Math.max(MIN_BUNDLE_SIZE, Math.floor(size * 0.6));
  const maxChunkSize = Math.floor(maxSize * CHANGE_SHARE);
  const wholes = new Map(
    chunks.flatMap((whole) =>
      chunksOf(whole.file, whole.hunks, maxChunkSize).map((piece): [Chunk, Chunk] => [piece, whole]),
    ),
  );
  const parts = await Promise.all(
    pack([...wholes.keys()], new Map(), maxChunkSize).map((group) =>
      bundleOf(bundling, group, (piece) => relatedOf(wholes.get(piece) ?? piece), maxSize),
    ),
  );
  return parts.every(({ code }) => code.length < size) ? parts : [];
}

function riskiestFirst(study: Study, maxChunkSize: number): Chunk[][] {
  const files = [...study.edited.values()];
  const leaders = leadersOf(
    files,
    files.flatMap(({ path }) => study.changedIn(path)),
  );
  const chunks = files.flatMap((file) => chunksOf(file, file.hunks, maxChunkSize));
  return pack(chunks, leaders, maxChunkSize)
    .map((group) => ({
      group,
      risk: group.reduce((most, chunk) => Math.max(most, riskOf(chunk, changedInChunk(study, chunk))), 0),
    }))
    .sort((a, b) => b.risk - a.risk)
    .map(({ group }) => group);
}

/** Every hunk of the change, in bundles of at most `maxSize` characters, riskiest first. */
export async function buildBundles(bundling: Bundling, maxSize: number): Promise<Bundle[]> {
  const { study, retriever, note, signal } = bundling;
  const groups = riskiestFirst(study, Math.floor(maxSize * CHANGE_SHARE));
  const chunks = groups.flat();
  const leads = chunks.slice(0, MAX_CHUNKS_FOLLOWED).map((chunk) => leadsOf(study, chunk));
  const inquiry = study.inquire(
    [...leads.flatMap(wordsToSearch), ...study.gone.flatMap(({ symbols }) => symbols.flatMap(searchWordsOf))],
    chunks[0]?.file.path ?? '',
  );
  await retriever.prepare(leads);
  const related = new Map<Chunk, Related>();
  for (const each of leads) {
    if (!signal?.aborted) related.set(each.chunk, await relatedTo(study, inquiry, retriever, each));
  }
  if (leads.length < chunks.length) {
    note(
      `Context was reduced: related code was looked up for the ${leads.length} riskiest of ${chunks.length} chunks.`,
    );
  }
  if (inquiry.words.wasCut())
    note('Context was reduced: the search for related code did not read every matching file.');

  const bundles: Bundle[] = [];
  for (const gone of signal?.aborted ? [] : study.gone) {
    const bundle = await bundleOfGoneFile(study, inquiry.graph, gone, Math.min(maxSize, MAX_AT_RISK_SIZE));
    if (bundle) bundles.push(bundle);
  }
  for (const group of groups) {
    bundles.push(await bundleOf(bundling, group, (chunk) => related.get(chunk) ?? NOTHING_RELATED, maxSize));
  }
  return bundles;
}
