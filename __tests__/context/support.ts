import { openContext } from '../../src/context/open.js';
import { SILENT } from '../../src/core/log.js';
import { changeOf } from '../support/change.js';

export function contextOver(change, { config = {}, operator = {}, branch = 'main', embed = undefined } = {}) {
  return openContext({
    change,
    config: { instructions: {}, embedding_model: null, vector_store: 'local', ...config },
    operator: { pinecone: null, cacheDir: null, ...operator },
    embed,
    scope: { repository: 'shop', branch },
    log: SILENT,
  });
}

/** Applies `{ path: text }` to a tree: null deletes, and `[from, to]` replaces within the file. */
export function edited(before, edits) {
  const after = { ...before };
  for (const [path, edit] of Object.entries(edits)) {
    if (Array.isArray(edit) && !before[path].includes(edit[0])) throw new Error(`${path} lacks ${edit[0]}`);
    if (edit === null) delete after[path];
    else after[path] = Array.isArray(edit) ? before[path].replace(...edit) : edit;
  }
  return after;
}

export async function contextOf(before, edits, options = {}) {
  return contextOver(await changeOf(before, edited(before, edits), options.renames), options);
}

export async function firstBundle(before, edits, options = {}) {
  return (await (await contextOf(before, edits, options)).bundles(options.maxTokens ?? 8000))[0];
}
