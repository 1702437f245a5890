import { sharedFolders } from '../../core/file-names.js';
import { compareText } from '../../core/location.js';
import { wordPattern } from '../../core/words.js';
import { hunkAdding } from '../../program/change/edited-file.js';
import { functionAt } from '../../program/change/local-flow.js';
import type { Study } from '../../program/change/study.js';
import { isAbandoned, type Term } from '../../program/change/terms.js';
import type { SourceFile } from '../../program/code-tree.js';
import { isDocument, isHistory } from '../../program/file-kinds.js';
import { type Excerpt, linesAroundUse } from '../excerpt.js';
import type { Query, Retrieved, Retriever } from './retriever.js';
import type { WordIndex } from './word-index.js';

/** A term in more files than this says little about any of them. */
const MAX_HOLDERS = 10;
const MAX_HOLDERS_OF_ANY_KIND = 200;
const MAX_FILES_READ = 5;
const MAX_LEFT_BEHIND = 4;
const MAX_SIMILAR = 2;
const MAX_LINE_LENGTH = 1000;
const LINES_OF_TEXT_PASSAGE = 8;
const DROPPED_WEIGHT = 3;

interface Weighted extends Term {
  weight: number;
  holders: string[];
  /** Whether the changed file no longer holds it at all. */
  isGone: boolean;
}

interface Match {
  file: SourceFile;
  line: number;
  terms: Set<Weighted>;
}

function scoreOf(terms: Iterable<Weighted>): number {
  return [...terms].reduce((sum, { weight }) => sum + weight, 0);
}

async function weigh(study: Study, { chunk, terms }: Query, words: WordIndex): Promise<Weighted[]> {
  const { path } = chunk.file;
  const weighted: Weighted[] = [];
  for (const term of terms) {
    const all = await words.holders(term.text);
    if (all.length > MAX_HOLDERS_OF_ANY_KIND) continue;
    const holders = all.filter(
      (other) => other !== path && !isDocument(other) && !isHistory(other) && study.change.roleOf(other) === 'product',
    );
    if (holders.length === 0 || holders.length > MAX_HOLDERS) continue;
    const weight = Math.log(1 + MAX_HOLDERS / holders.length) * (term.isDropped ? DROPPED_WEIGHT : 1);
    const isGone = term.isDropped && isAbandoned(chunk.file, term.text);
    weighted.push({ ...term, weight, holders, isGone });
  }
  return weighted;
}

/** For each function, or stretch of other text, the terms that its untouched code holds. */
function matchesIn(study: Study, file: SourceFile, terms: Weighted[]): Match[] {
  const edited = study.edited.get(file.path);
  const patterns = terms.map((term) => ({ term, pattern: wordPattern(term.text) }));
  const matches = new Map<unknown, Match>();
  for (const [index, text] of file.lines.entries()) {
    const line = index + 1;
    if (text.length > MAX_LINE_LENGTH) continue;
    const held = patterns.filter(({ pattern }) => pattern.test(text)).map(({ term }) => term);
    if (held.length === 0 || file.outline?.commentLines.has(line) || (edited && hunkAdding(edited, line))) continue;
    if (file.outline?.imports.some(({ startLine, endLine }) => startLine <= line && line <= endLine)) continue;
    const passage = functionAt(file, line) ?? Math.floor(line / LINES_OF_TEXT_PASSAGE);
    const match = matches.get(passage) ?? { file, line, terms: new Set() };
    if (held.some(({ isGone }) => isGone) && ![...match.terms].some(({ isGone }) => isGone)) match.line = line;
    for (const term of held) match.terms.add(term);
    matches.set(passage, match);
  }
  return [...matches.values()];
}

function excerptOf({ file, line, terms }: Match): Excerpt {
  const best = [...terms].sort((a, b) => Number(b.isGone) - Number(a.isGone) || b.weight - a.weight)[0];
  const why = `${best?.isGone ? 'still' : 'also'} has ${best?.text}`;
  return { file, lines: linesAroundUse(file, line), focus: line, why };
}

async function find(study: Study, query: Query, words: WordIndex): Promise<Retrieved> {
  const terms = await weigh(study, query, words);
  const origin = query.chunk.file.path;
  const files = [...new Set(terms.flatMap(({ holders }) => holders))]
    .map((path) => ({ path, held: terms.filter(({ holders }) => holders.includes(path)) }))
    .filter(({ held }) => held.length > 1 || held.some(({ isGone, holders }) => isGone || holders.length <= 2))
    .sort(
      (a, b) =>
        scoreOf(b.held) - scoreOf(a.held) ||
        sharedFolders(b.path, origin) - sharedFolders(a.path, origin) ||
        compareText(a.path, b.path),
    );
  const matches: Match[] = [];
  for (const { path, held } of files.slice(0, MAX_FILES_READ)) {
    const file = await study.tree.file(path);
    if (file) matches.push(...matchesIn(study, file, held).slice(0, 50));
  }
  matches.sort((a, b) => scoreOf(b.terms) - scoreOf(a.terms));
  const isLeftBehind = (match: Match): boolean => [...match.terms].some(({ isGone }) => isGone);
  return {
    leftBehind: matches.filter(isLeftBehind).slice(0, MAX_LEFT_BEHIND).map(excerptOf),
    similar: matches
      .filter((match) => !isLeftBehind(match))
      .slice(0, MAX_SIMILAR)
      .map(excerptOf),
  };
}

/** Ranks passages by the rare names and strings that they share with the changed lines. It needs no index. */
export function lexicalRetriever(study: Study): Retriever {
  return { prepare: async () => {}, find: (query, words) => find(study, query, words) };
}
