import { changeOf } from '../../__tests__/support/change.js';
import { buildBundles } from '../../src/context/bundles/build.js';
import { openGuidance } from '../../src/context/bundles/guidance.js';
import { chooseRetriever } from '../../src/context/retrieval/choose.js';
import type { Retriever } from '../../src/context/retrieval/retriever.js';
import type { ContextRequest } from '../../src/context/types.js';
import { SILENT } from '../../src/core/log.js';
import { createEmbedder } from '../../src/model/embeddings.js';
import { studyChange } from '../../src/program/change/study.js';
import { type CrossFileCase, crossFileCases } from './support/cross-file.js';

// npm run bench cross-file [EMBEDDING_URL EMBEDDING_MODEL]
// How often the code that shows a fault is in the first bundle: by the graph alone, and with each kind of retrieval.
const [baseUrl, model] = process.argv.slice(2);
/** In characters: about what a request on Groq's free tier leaves for a bundle. */
const BUNDLE_SIZE = 15_000;
const NO_RETRIEVAL: Retriever = { prepare: async () => {}, find: async () => ({ leftBehind: [], similar: [] }) };

async function isShown({ before, after, shows }: CrossFileCase, mode: string): Promise<boolean> {
  const change = await changeOf(before, after);
  const study = await studyChange(change);
  const note = (message: string): void => console.error(message);
  const request: ContextRequest = {
    change,
    config: { instructions: {}, vector_store: 'local', embedding_model: mode === 'embeddings' ? model : null },
    operator: { pinecone: null, cacheDir: null },
    embed: createEmbedder({ provider: 'compatible', baseUrl }, model, new AbortController().signal),
    scope: { repository: '', branch: '' },
    log: SILENT,
  };
  const retriever = mode === 'graph' ? NO_RETRIEVAL : await chooseRetriever(request, study, note);
  const [first] = await buildBundles({ study, retriever, note, guidance: await openGuidance(change, {}) }, BUNDLE_SIZE);
  return first.code.includes(shows);
}

const modes = ['graph', 'lexical', ...(baseUrl && model ? ['embeddings'] : [])];
const table: Record<string, Record<string, number>> = {};
for (const each of crossFileCases()) {
  const found: Record<string, number> = { cases: 1 };
  for (const mode of modes) found[mode] = Number(await isShown(each, mode));
  if (!found[modes.at(-1) ?? '']) console.log(`Missed: ${each.language}, ${each.name}`);
  for (const row of [each.kind, 'all']) {
    table[row] ??= {};
    for (const [column, count] of Object.entries(found)) table[row][column] = (table[row][column] ?? 0) + count;
  }
}
const { all, ...kinds } = table;
console.table({ ...kinds, all });
