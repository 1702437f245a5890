import { headRange } from '../../core/change.js';
import { batchesOf, groupBy } from '../../core/collections.js';
import { messageOf } from '../../core/errors.js';
import { compareText, numbersIn, overlaps } from '../../core/location.js';
import type { Study } from '../../program/change/study.js';
import type { Chunk } from '../bundles/chunks.js';
import { type Excerpt, oneLine } from '../excerpt.js';
import { holdAndRelease } from '../vectors/release.js';
import { type Match, nearestAmong, type Vector, type VectorStore } from '../vectors/store.js';
import { MAX_PASSAGE_SIZE, type Passage, passagesOf } from './passages.js';
import type { Query, Retriever } from './retriever.js';

export interface Embedding {
  study: Study;
  embed(texts: string[]): Promise<number[][]>;
  store: VectorStore;
  /** The key of the branch under review. */
  branch: string;
  note(message: string): void;
  progress(message: string): void;
}

const PASSAGES_AT_ONCE = 96;
/** A slow server must not use up the review's time. What is embedded is kept, and the next run goes on from there. */
const MAX_EMBEDDING_MS = 120_000;
const MAX_QUERIES = 100;
/** The store also holds other branches' versions of the changed code, which rank first and are passed over. */
const CANDIDATES = 100;
const MIN_SCORE = 0.5;
const MAX_SIMILAR = 2;

class EmbeddingError extends Error {}

function reasonOf(error: unknown): string {
  return oneLine(messageOf(error)).replace(/\.$/, '');
}

async function embedBatch({ study, embed }: Embedding, batch: Passage[]): Promise<Map<string, Vector>> {
  const texts: string[] = [];
  for (const { path, startLine, endLine } of batch) {
    const lines = ((await study.tree.read(path)) ?? '').split('\n', endLine).slice(startLine - 1);
    texts.push(
      lines
        .join('\n')
        .trim()
        .slice(0, MAX_PASSAGE_SIZE)
        .replace(/[\uD800-\uDBFF]$/, '') || path,
    );
  }
  const vectors = await embed(texts).catch((error: unknown) => {
    throw new EmbeddingError(messageOf(error));
  });
  if (vectors.length !== batch.length)
    throw new EmbeddingError(`it gave ${vectors.length} vectors for ${batch.length} texts`);
  return new Map(batch.map(({ id }, index) => [id, Float32Array.from(vectors[index] ?? [])]));
}

/** Embeds the passages that the store lacks, and returns their vectors, which the store may not show yet. */
async function updateStore(embedding: Embedding, passages: Passage[]): Promise<Map<string, Vector>> {
  const { store, branch, note, progress } = embedding;
  const stored = new Set(await store.ids());
  const byId = new Map(passages.map((passage) => [passage.id, passage]));
  const missing = [...byId.values()].filter(({ id }) => !stored.has(id));
  const fresh = new Map<string, Vector>();
  const deadline = performance.now() + MAX_EMBEDDING_MS;
  try {
    for (const batch of batchesOf(missing, PASSAGES_AT_ONCE)) {
      if (performance.now() > deadline) {
        note(`Context was reduced: ${fresh.size} of ${missing.length} new passages were embedded in the time allowed.`);
        break;
      }
      progress(`Embedding the code: ${fresh.size} of ${missing.length} new passages`);
      const vectors = await embedBatch(embedding, batch);
      await store.add(vectors);
      for (const [id, vector] of vectors) fresh.set(id, vector);
    }
  } catch (error) {
    if (!(error instanceof EmbeddingError)) throw error;
    note(`Context was reduced: the embedding server failed (${reasonOf(error)}).`);
  }
  await holdAndRelease(store, branch, [...byId.keys()], Date.now());
  return fresh;
}

function changesPassage(
  { study }: Embedding,
  passage: Passage,
  hunks = study.edited.get(passage.path)?.hunks,
): boolean {
  const lineCount = study.edited.get(passage.path)?.lineCount ?? 0;
  return hunks?.some((hunk) => overlaps(headRange(hunk, lineCount), passage)) ?? false;
}

async function excerptsOf(embedding: Embedding, matches: Match[], byId: Map<string, Passage[]>): Promise<Excerpt[]> {
  // Stores round differently, and the order decides the prompt, which is a cache key.
  const rank = ({ score }: Match): number => Math.round(score * 1000);
  const passages = matches
    .filter(({ score }) => score >= MIN_SCORE)
    .sort((a, b) => rank(b) - rank(a) || compareText(a.id, b.id))
    .flatMap(({ id }) => byId.get(id) ?? [])
    .filter((passage) => !changesPassage(embedding, passage));
  const excerpts: Excerpt[] = [];
  for (const passage of [...new Set(passages)].slice(0, MAX_SIMILAR)) {
    const file = await embedding.study.tree.file(passage.path);
    const focus = (passage.startLine + passage.endLine) >>> 1;
    if (file) excerpts.push({ file, lines: numbersIn(passage), focus, why: 'resembles the changed code' });
  }
  return excerpts;
}

/** A changed passage is in the store like any other, so its own vector is the query and a rerun embeds nothing. */
async function similarCode(embedding: Embedding, queries: Query[]): Promise<Map<Chunk, Excerpt[]>> {
  const { study, store, note } = embedding;
  const { passages, wasCut } = await passagesOf(study.tree, [...study.edited.keys()]);
  if (wasCut) note(`Context was reduced: only the ${passages.length} passages nearest to the change are embedded.`);
  const fresh = await updateStore(embedding, passages);
  const [byId, byPath] = [groupBy(passages, ({ id }) => id), groupBy(passages, ({ path }) => path)];
  const asked = queries
    .flatMap(({ chunk }) => {
      const passage = byPath.get(chunk.file.path)?.find((each) => changesPassage(embedding, each, chunk.hunks));
      return passage ? { chunk, id: passage.id } : [];
    })
    .slice(0, MAX_QUERIES);
  const stored = await store.get([...new Set(asked.map(({ id }) => id))].filter((id) => !fresh.has(id)));
  const similar = new Map<Chunk, Excerpt[]>();
  for (const { chunk, id } of asked) {
    const vector = fresh.get(id) ?? stored.get(id);
    if (!vector) continue;
    const matches = [...(await store.nearest(vector, CANDIDATES)), ...nearestAmong(fresh, vector, CANDIDATES)];
    similar.set(chunk, await excerptsOf(embedding, matches, byId));
  }
  return similar;
}

/** Adds the passages whose vectors are nearest to what `lexical` finds. */
export function semanticRetriever(embedding: Embedding, lexical: Retriever): Retriever {
  let similar = new Map<Chunk, Excerpt[]>();
  return {
    async prepare(queries) {
      try {
        similar = await similarCode(embedding, queries);
      } catch (error) {
        embedding.note(`Context was reduced: the vector store failed (${reasonOf(error)}).`);
      }
    },
    async find(query, words) {
      const found = await lexical.find(query, words);
      return { ...found, similar: [...(similar.get(query.chunk) ?? []), ...found.similar] };
    },
  };
}
