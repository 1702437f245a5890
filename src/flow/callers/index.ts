import { memoize } from '../../core/collections.js';
import type { LineRange } from '../../core/location.js';
import { FLOW_LANGUAGE_IDS } from '../../languages/registry.js';
import { familyOf } from '../../program/file-kinds.js';
import type { FileResult } from '../analyse-file.js';
import type { Project } from '../project.js';
import type { Sign } from '../survey.js';
import { sizeOf } from './link.js';
import { SourceText } from './source-text.js';
import { type Target, targetOfChange } from './target.js';
import { searchUsers, targetsOf, type User } from './users.js';

/** How many files back a flow is looked for: further if the focus holds a sink than if it only passes data on. */
const HOPS = { toSink: 4, otherwise: 3 };
const MAX_FILES_PER_HOP = 2000;
/** Thousands of namesakes would each be linked to every other. */
const MAX_WORDS_PER_HOP = 1_000_000;
const MAX_CALLERS = 200;
const CRYPTO = /Cipher|Digest|crypto|hashlib/;
const IMPORT = /^\s*(import|from)\b/;

type Focus = Map<string, FileResult | undefined>;

export interface Caller {
  path: string;
  /** Where it uses the focus. */
  lines: LineRange[];
}

export interface Callers {
  callers: Caller[];
  /** The files whose changed code holds a sink, and has more callers than are analysed. */
  overused: string[];
}

function showing(focus: Focus, sign: Sign): string[] {
  return [...focus]
    .filter(([, result]) => result && [...result.survey.leadingTo(sign)].some((unit) => result.touched.units.has(unit)))
    .map(([path]) => path);
}

/** A changed file may call another on lines that its own analysis passed over. */
function isAnalysed(result: FileResult | undefined, file: SourceText, row: number): boolean {
  if (!result) return false;
  const units = [...result.touched.units];
  const holdsRow = units.some((unit) => 'line' in unit && unit.line <= row + 1 && row < unit.endLine);
  return result.touched.isWhole || holdsRow || IMPORT.test(file.rows[row] ?? '');
}

/** Strips from targets the words that were searched for already, and drops those with none left. */
function newWordsOnly(): (target: Target) => Target[] {
  const searchedAt = memoize<string, Set<string>>(() => new Set());
  return (target) => {
    const searched = searchedAt(`${target.file.path} ${target.isRelay ? target.holders : ''}`);
    const isNew = (word: string): boolean => searched.size < searched.add(word).size;
    const [names, methods] = [target.names.filter(isNew), target.methods.filter(isNew)];
    return names.length + methods.length > 0 ? [{ ...target, names, methods }] : [];
  };
}

/** The first of the files, as far as the budget of words goes. */
function usersAmong(files: SourceText[], asUser: (file: SourceText) => User): User[] {
  const users: User[] = [];
  let words = 0;
  for (const file of files) {
    if (words > MAX_WORDS_PER_HOP) break;
    const user = asUser(file);
    users.push(user);
    for (const link of user.links) words += sizeOf(link);
  }
  return users;
}

/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(project: Project, language: string, focus: Focus): Promise<Callers> {
  await project.loadLanguage(language);
  const { hasSource, hasRunner } = project.vocabulary(language);
  const givesInput = showing(focus, 'source').length > 0;
  const givesConstants = [...focus.values()].some((result) => result?.touched.names.length !== 0);
  const mayHoldFault = (text: string): boolean =>
    givesInput || hasRunner.test(text) || (givesConstants && CRYPTO.test(text));
  const withSinks = [...new Set([...showing(focus, 'sink'), ...showing(focus, 'inconclusive')])];
  const hops = withSinks.length > 0 ? HOPS.toSink : HOPS.otherwise;

  const open = memoize(async (path: string) => new SourceText(path, await project.read(path), language));
  const unsearched = newWordsOnly();
  const callers = new Map<string, number[]>();
  let isCut = false;
  let targets = await Promise.all([...focus].map(async ([path, result]) => targetOfChange(await open(path), result)));
  for (let hop = 1; hop <= hops; hop++) {
    const { paths, asUser } = await searchUsers(project, language, targets.flatMap(unsearched));
    // The changed files are read already, and each mentions its own words.
    const tooFar = new Set(paths.filter((path) => !focus.has(path)).slice(MAX_FILES_PER_HOP));
    const canStart = ({ text }: SourceText): boolean => (hop === 1 && mayHoldFault(text)) || hasSource.test(text);
    const files = await Promise.all(paths.filter((path) => !tooFar.has(path)).map(open));
    const wanted = hop < hops ? files : files.filter(canStart);
    const users = usersAmong(wanted, asUser);
    isCut ||= tooFar.size > 0 || users.length < wanted.length;
    for (const { file, rows } of users) {
      const unread = rows.filter((row) => !isAnalysed(focus.get(file.path), file, row));
      if (unread.length > 0 && canStart(file)) callers.set(file.path, [...(callers.get(file.path) ?? []), ...unread]);
    }
    targets = hop < hops ? users.flatMap(targetsOf) : [];
  }
  const asLine = (row: number): LineRange => ({ startLine: row + 1, endLine: row + 1 });
  return {
    callers: [...callers]
      .slice(0, MAX_CALLERS)
      .map(([path, rows]) => ({ path, lines: [...new Set(rows)].map(asLine) })),
    overused: isCut || callers.size > MAX_CALLERS ? withSinks : [],
  };
}

/** The code from which data may flow into the focus, or which uses what it declares. */
export async function findCallers(project: Project, focus: Focus): Promise<Callers> {
  const searches = FLOW_LANGUAGE_IDS.flatMap((language) => {
    const own = [...focus].filter(([path]) => (path.endsWith('.properties') ? 'java' : familyOf(path)) === language);
    return own.length > 0 ? [callersIn(project, language, new Map(own))] : [];
  });
  const found = await Promise.all(searches);
  return { callers: found.flatMap(({ callers }) => callers), overused: found.flatMap(({ overused }) => overused) };
}
