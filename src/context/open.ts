import type { Change } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import { estimateTokens } from '../core/model.js';
import type { Operator } from '../core/operator.js';
import { buildBundles } from './bundles/build.js';
import { openGuidance } from './bundles/guidance.js';
import { causeOf } from './cause.js';
import { createLookups } from './lookups.js';
import { lexicalRetriever } from './retrieval/lexical.js';
import { studyChange } from './study.js';
import { surroundingsOf } from './surroundings.js';
import type { ReviewContext } from './types.js';

export interface ContextRequest {
  /** With secrets masked. */
  change: Change;
  config: Pick<Config, 'instructions' | 'embedding_model' | 'vector_store'>;
  operator: Pick<Operator, 'pinecone' | 'cacheDir'>;
  /** Present when `embedding_model` has a server. */
  embed?: (texts: string[]) => Promise<number[][]>;
  /** Keeps the stored vectors of repositories and branches apart. */
  scope: { repository: string; branch: string };
  log: Log;
  signal?: AbortSignal;
}

const SAMPLE = ' '.repeat(7000);

/** The most characters that count as `tokens`. */
function sizeOf(tokens: number): number {
  return Math.floor((tokens * SAMPLE.length) / estimateTokens(SAMPLE));
}

/** Parses the changed files. The rest of the repository is read as questions need it. */
export async function openContext(request: ContextRequest): Promise<ReviewContext> {
  const { change, config, log, signal } = request;
  log.progress('Reading the code around the change');
  const study = await studyChange(change, signal);
  const guidance = await openGuidance(change, config.instructions);
  const notes = new Set<string>();
  const note = (message: string): void => void notes.add(message);
  const retriever = lexicalRetriever(study);
  return {
    bundles: (maxTokens) => buildBundles({ study, guidance, retriever, note, signal }, sizeOf(maxTokens)),
    lookups: createLookups(study),
    guidance: async (paths, maxTokens) => (await guidance(paths, sizeOf(maxTokens))).text,
    surroundings: (places, maxTokens) => surroundingsOf(study, places, sizeOf(maxTokens)),
    causeOf: (place, candidate) => causeOf(study, place, candidate),
    notes: () => [...notes].sort(),
  };
}
