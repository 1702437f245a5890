import path from 'node:path';
import { sha256 } from '../../core/digest.js';
import type { Study } from '../../program/change/study.js';
import type { ContextRequest } from '../types.js';
import { LocalStore } from '../vectors/local-store.js';
import type { VectorStore } from '../vectors/store.js';
import { lexicalRetriever } from './lexical.js';
import type { Retriever } from './retriever.js';
import { semanticRetriever } from './semantic.js';

/** Undefined when Pinecone is asked for without a key. */
async function openStore({ config, operator, scope, signal }: ContextRequest): Promise<VectorStore | undefined> {
  const name = `v1-${sha256(JSON.stringify([scope.repository, config.embedding_model]), 20)}`;
  const { cacheDir, pinecone } = operator;
  if (config.vector_store === 'local') return new LocalStore(cacheDir && path.join(cacheDir, 'vectors', name));
  if (!pinecone) return undefined;
  const { PineconeStore } = await import('../vectors/pinecone-store.js');
  return new PineconeStore(pinecone, `sentinel-${name}`, signal);
}

/** Lexical retrieval always, and embeddings beside it where they are set up. */
export async function chooseRetriever(
  request: ContextRequest,
  study: Study,
  note: (message: string) => void,
): Promise<Retriever> {
  const { config, embed, scope, log } = request;
  const lexical = lexicalRetriever(study);
  const without = (cause: string): Retriever => {
    note(`Context was reduced: ${cause}.`);
    return lexical;
  };
  if (!config.embedding_model) {
    return config.vector_store === 'pinecone' ? without('Pinecone needs embedding_model to be set') : lexical;
  }
  if (!embed) return without('embedding_model has no server; set OPENAI_API_KEY or SENTINEL_EMBEDDING_BASE_URL');
  const store = await openStore(request);
  if (!store) return without('vector_store is pinecone, but PINECONE_API_KEY is not set');
  const branch = sha256(scope.branch, 16);
  return semanticRetriever(
    { study, embed, store, branch, note, progress: (message) => log.progress(message) },
    lexical,
  );
}
