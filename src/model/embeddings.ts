import type { Endpoint } from '../core/operator.js';
import { connectionTo } from './transport.js';

const TIMEOUT_MS = 120_000;

/** Embeds through OpenAI or any compatible server. It rejects when the server fails. */
export function createEmbedder(
  endpoint: Endpoint,
  modelName: string,
  signal: AbortSignal,
): (texts: string[]) => Promise<number[][]> {
  return async (texts) => {
    if (texts.length === 0) return [];
    const [{ embedMany }, { createOpenAI }] = await Promise.all([import('ai'), import('@ai-sdk/openai')]);
    const { settings } = await connectionTo(endpoint, modelName);
    const { embeddings } = await embedMany({
      model: createOpenAI(settings).embedding(modelName),
      values: texts,
      maxRetries: 1,
      maxParallelCalls: 2,
      abortSignal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    return embeddings;
  };
}
