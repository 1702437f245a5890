import { numbersIn } from '../../core/location.js';
import { isTestPath } from '../../core/paths.js';
import { addedRange, locationOf } from '../../program/change/edited-file.js';
import type { Study } from '../../program/change/study.js';
import type { Excerpt } from '../excerpt.js';
import type { Retriever } from '../retrieval/retriever.js';
import { createWordIndex } from '../retrieval/word-index.js';
import type { Bundle } from '../types.js';
import { type Chunk, chunksOf, gapsOf } from './chunks.js';
import { undocumentedAmong } from './documentation.js';
import { bundleOfGoneFile } from './gone-files.js';
import { leadersOf, pack, riskOf } from './grouping.js';
import type { Guidance } from './guidance.js';
import { changedInChunk, leadsOf, wordsToSearch } from './leads.js';
import { describeLockfiles } from './lockfiles.js';
import { interleave } from './neighbours.js';
import { NOTHING_RELATED, type Related, relatedTo } from './related.js';
import { Selection } from './selection.js';
import { chunksForDocs, isProse, mayShip, productOf, renderChunks } from './views.js';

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
const MAX_LEFT_BEHIND_SIZE = 1500;
/** A look-up sends the whole prompt again, so what the changed lines use is cheaper shown than asked for. */
const DEFINITIONS_SIZE = { least: 2500, most: 8000, ofChange: 0.15 };
const OTHERS_SIZE = { least: 1000, most: 4000, ofChange: 0.05 };
const NEIGHBOURS_SIZE = { least: 1200, most: 6000, ofChange: 0.08 };
const MIN_BUNDLE_SIZE = 1100;
const OMISSION_ROOM = 80;
/** Far more than a run's token budget pays for. It bounds the work on a huge change. */
const MAX_CHUNKS_FOLLOWED = 1500;

type RelatedOf = (chunk: Chunk) => Related;

function selectionBeside(chunks: Chunk[], label?: string): Selection {
  const selection = new Selection(label);
  for (const { file, hunks, context } of chunks) {
    selection.markShown(file.path, [...context, ...hunks.flatMap((hunk) => numbersIn(addedRange(hunk)))]);
  }
  return selection;
}

function allowanceOf({ least, most, ofChange }: typeof OTHERS_SIZE, changeSize: number): number {
  return Math.min(most, Math.max(least, changeSize * ofChange));
}

function offersOf(chunks: Chunk[], relatedOf: RelatedOf, kind: keyof Related): Excerpt[] {
  return interleave(chunks.map((chunk) => relatedOf(chunk)[kind]));
}

function relatedCode(chunks: Chunk[], relatedOf: RelatedOf, changeSize: number, room: number): string {
  const selection = selectionBeside(chunks);
  const add = (from: Chunk[], kind: keyof Related, allowance: number): Excerpt[] =>
    selection.take(offersOf(from, relatedOf, kind), Math.min(room - OMISSION_ROOM, selection.size + allowance));
  const omitted = add(chunks, 'atRisk', MAX_AT_RISK_SIZE);
  omitted.push(...add(chunks, 'leftBehind', MAX_LEFT_BEHIND_SIZE));
  const endOfDefinitions = selection.size + allowanceOf(DEFINITIONS_SIZE, changeSize);
  add(productOf(chunks), 'newCallees', endOfDefinitions - selection.size);
  add(productOf(chunks), 'definitions', endOfDefinitions - selection.size);
  add(productOf(chunks), 'others', allowanceOf(OTHERS_SIZE, changeSize));
  const omission = omitted.length > 0 && room >= OMISSION_ROOM;
  return [selection.render(), omission && '### More uses of the changed code did not fit'].filter(Boolean).join('\n\n');
}

/** Where values come from and go to, which is what a search for attacks needs. */
function neighboursOf(chunks: Chunk[], relatedOf: RelatedOf, maxSize: number): string {
  const selection = selectionBeside(chunks);
  const kinds = ['atRisk', 'definitions', 'others'] as const;
  const offers = interleave(kinds.map((kind) => offersOf(chunks, relatedOf, kind)));
  selection.take(
    offers.filter(({ file }) => !isTestPath(file.path)),
    maxSize,
  );
  return selection.render();
}

async function bundleOf(bundling: Bundling, chunks: Chunk[], relatedOf: RelatedOf, maxSize: number): Promise<Bundle> {
  const { study, note } = bundling;
  const maxChunkSize = Math.floor(maxSize * CHANGE_SHARE);
  const ships = (chunk: Chunk): boolean => mayShip(chunk, study.change.roleOf(chunk.file.path));
  const shipped = chunks.filter(ships);
  const source = renderChunks(shipped, maxChunkSize);
  const unshipped = renderChunks(
    chunks.filter((chunk) => !ships(chunk)),
    maxChunkSize,
  );
  const files = [...new Set(chunks.map(({ file }) => file))];
  const paths = files.map(({ path }) => path);
  const guidance = await bundling.guidance(paths, Math.min(MAX_GUIDANCE_SIZE, Math.floor(maxSize * GUIDANCE_SHARE)));
  if (guidance.wasCut) note("The maintainers' guidance was cut to fit the model: keep what matters most at its top.");
  const pages = selectionBeside(chunks, 'Documentation');
  pages.take(offersOf(chunks, relatedOf, 'pages'), Math.min(MAX_PAGES_SIZE, maxSize * PAGES_SHARE));
  const room = maxSize - source.length - unshipped.length - guidance.text.length - pages.size - 6;
  const rest = [unshipped, relatedCode(chunks, relatedOf, source.length, room)].filter(Boolean).join('\n\n');
  const code = [source, rest].filter(Boolean).join('\n\n');
  const forDocs = chunksForDocs(chunks, (chunk) => relatedOf(chunk).pages.length > 0);
  const size = code.length + guidance.text.length + pages.size;
  return {
    units: chunks.flatMap(({ file, hunks }) => hunks.map((hunk) => locationOf(file, hunk))),
    gaps: chunks.flatMap((chunk) => gapsOf(chunk, maxChunkSize)),
    code,
    source,
    rest,
    neighbours: neighboursOf(shipped, relatedOf, Math.min(room, allowanceOf(NEIGHBOURS_SIZE, source.length))),
    lockfiles: await describeLockfiles(study.change, files),
    isProse: chunks.every(isProse),
    codeForDocs: renderChunks(forDocs, maxChunkSize),
    relatedDocs: pages.render(),
    touchesDocs: forDocs.length > 0,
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
  const words = createWordIndex(study.tree, signal);
  words.load(leads.flatMap(wordsToSearch), chunks[0]?.file.path ?? '');
  await retriever.prepare(leads);
  const related = new Map<Chunk, Related>();
  for (const each of leads) {
    if (!signal?.aborted) related.set(each.chunk, await relatedTo(study, words, retriever, each));
  }
  if (leads.length < chunks.length) {
    note(
      `Context was reduced: related code was looked up for the ${leads.length} riskiest of ${chunks.length} chunks.`,
    );
  }
  if (words.wasCut()) note('Context was reduced: the search for related code did not read every matching file.');

  const bundles: Bundle[] = [];
  for (const gone of signal?.aborted ? [] : study.gone) {
    const bundle = await bundleOfGoneFile(study, gone, Math.min(maxSize, MAX_AT_RISK_SIZE));
    if (bundle) bundles.push(bundle);
  }
  for (const group of groups) {
    bundles.push(await bundleOf(bundling, group, (chunk) => related.get(chunk) ?? NOTHING_RELATED, maxSize));
  }
  return bundles;
}
