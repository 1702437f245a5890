import { isTestPath } from '../../core/paths.js';
import type { Excerpt } from '../excerpt.js';
import type { Retriever } from '../retrieval/retriever.js';
import type { Inquiry, Study } from '../study.js';
import { documentedNameOf, pagesNaming } from './documentation.js';
import type { Leads } from './leads.js';
import { canBreakUsers, definitionsOf, interleave, usersOf } from './neighbours.js';

/** What may be shown beside a chunk, each list best first. */
export interface Related {
  /** Code that the change may have broken. It gets all the room there is. */
  atRisk: Excerpt[];
  /** Code that explains the change. It gets a share. */
  helpful: Excerpt[];
  pages: Excerpt[];
}

export const NOTHING_RELATED: Related = { atRisk: [], helpful: [], pages: [] };

export async function relatedTo(
  study: Study,
  { graph, words }: Inquiry,
  retriever: Retriever,
  leads: Leads,
): Promise<Related> {
  const { chunk, symbols, references, terms } = leads;
  const [atRisk, callers]: [Excerpt[][], Excerpt[][]] = [[], []];
  for (const changed of symbols) {
    const users = await usersOf(study, graph, changed);
    const isUrgent = ({ file }: Excerpt): boolean =>
      canBreakUsers(changed) && (changed.impact !== 'result' || !isTestPath(file.path));
    atRisk.push(users.filter(isUrgent));
    callers.push(users.filter((user) => !isUrgent(user)));
  }
  const definitions = await definitionsOf(graph, chunk.file.head, references);
  const { leftBehind, similar } = await retriever.find(leads, words);
  const names = [
    ...terms.filter(({ isDropped }) => isDropped).map(({ text }) => text),
    ...symbols.flatMap((changed) => documentedNameOf(changed) ?? []),
  ];
  return {
    atRisk: interleave([...atRisk, leftBehind]),
    helpful: interleave([definitions, interleave(callers), similar]),
    pages: await pagesNaming(study, words, names, chunk.file.path),
  };
}
