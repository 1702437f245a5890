import { documentedNameOf } from '../../program/change/changed-symbols.js';
import type { Study } from '../../program/change/study.js';
import type { Reference } from '../../syntax/references.js';
import type { Excerpt } from '../excerpt.js';
import type { Retriever } from '../retrieval/retriever.js';
import type { WordIndex } from '../retrieval/word-index.js';
import { pagesNaming } from './documentation.js';
import type { Leads } from './leads.js';
import { canBreakUsers, definitionsOf, interleave, isNewCall, likelyMethod, usersOf } from './neighbours.js';

/** What may be shown beside a chunk, each list best first. */
export interface Related {
  /** Code that the change may have broken. It gets room first. */
  atRisk: Excerpt[];
  /** Code that still has a name or a string that the change dropped. Many are namesakes, so it gets little room. */
  leftBehind: Excerpt[];
  /** The functions that the file calls for the first time. */
  newCallees: Excerpt[];
  /** What the changed lines use, those included. */
  definitions: Excerpt[];
  /** Other callers, and similar code. */
  others: Excerpt[];
  pages: Excerpt[];
}

export const NOTHING_RELATED: Related = {
  atRisk: [],
  leftBehind: [],
  newCallees: [],
  definitions: [],
  others: [],
  pages: [],
};

export async function relatedTo(study: Study, words: WordIndex, retriever: Retriever, leads: Leads): Promise<Related> {
  const { chunk, symbols, references, terms } = leads;
  const [atRisk, callers]: [Excerpt[][], Excerpt[][]] = [[], []];
  for (const changed of symbols) {
    const users = await usersOf(study, changed);
    const isAtRisk = ({ file }: Excerpt): boolean =>
      canBreakUsers(changed) && (changed.impact !== 'result' || study.change.roleOf(file.path) !== 'test');
    atRisk.push(users.filter(isAtRisk));
    callers.push(users.filter((user) => !isAtRisk(user)));
  }
  const { head, base } = chunk.file;
  const isNew = (reference: Reference): boolean => isNewCall(reference, base);
  const familiar = await definitionsOf(
    study,
    head,
    references.filter((each) => !isNew(each)),
  );
  const newCallees: Excerpt[] = [];
  for (const call of references.filter(isNew)) {
    const found = await definitionsOf(study, head, [call]);
    const homes = [...familiar, ...newCallees].map(({ file }) => file);
    newCallees.push(...(found.length > 0 ? found : likelyMethod(call, homes)));
  }
  const { leftBehind, similar } = await retriever.find(leads, words);
  const names = [
    ...terms.filter(({ isDropped }) => isDropped).map(({ text }) => text),
    ...symbols.flatMap((changed) => documentedNameOf(changed) ?? []),
  ];
  return {
    atRisk: interleave(atRisk),
    leftBehind,
    newCallees,
    definitions: [...newCallees, ...familiar],
    others: interleave([interleave(callers), similar]),
    pages: await pagesNaming(study, words, names, chunk.file.path),
  };
}
