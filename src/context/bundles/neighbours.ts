import { groupBy } from '../../core/collections.js';
import type { LineRange } from '../../core/location.js';
import { numbersIn } from '../../core/location.js';
import { wordsOf } from '../../core/words.js';
import type { ChangedSymbol, Impact } from '../../program/change/changed-symbols.js';
import { hunkAdding } from '../../program/change/edited-file.js';
import { functionAt, statementAt } from '../../program/change/local-flow.js';
import type { Study } from '../../program/change/study.js';
import type { SourceFile } from '../../program/code-tree.js';
import { importOf } from '../../syntax/outline.js';
import type { Reference } from '../../syntax/references.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import { type Excerpt, linesAroundUse, linesOfDefinition } from '../excerpt.js';
import { type ShownUse, usesToShow, withFiles } from '../uses.js';

/** For each impact: how many files are parsed for users, how many uses are shown, and how many of those at length. */
const REACH: Record<Impact, { files: number; uses: number; full: number }> = {
  removed: { files: 30, uses: 12, full: 2 },
  signature: { files: 30, uses: 16, full: 4 },
  result: { files: 30, uses: 12, full: 5 },
  body: { files: 6, uses: 2, full: 2 },
  new: { files: 0, uses: 0, full: 0 },
};
const MAX_REFERENCES = 24;
const MAX_OVERLOADS = 2;
const MAX_TYPE_LINES = 12;

/** Whether code that the change left alone may now be wrong. */
export function canBreakUsers({ impact }: ChangedSymbol): boolean {
  return impact !== 'body' && impact !== 'new';
}

/** One from each list in turn, so that a limit leaves none of them out. */
export function interleave<T>(lists: T[][]): T[] {
  return lists
    .flatMap((list) => list.map((item, round) => ({ item, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ item }) => item);
}

/** The uses that the change did not touch. A removed name that still resolves was only moved. */
async function usesLeftBehind(study: Study, changed: ChangedSymbol): Promise<ShownUse[]> {
  const { uses } = await usesToShow(study, [changed], REACH[changed.impact].files, changed.impact === 'signature');
  const left: ShownUse[] = [];
  for (const use of uses) {
    const { path, line, written } = use;
    const edited = study.edited.get(path);
    if (edited && hunkAdding(edited, line)) continue;
    const isMoved =
      changed.impact === 'removed' && (await study.program.definitions(path, { ...written, line })).length > 0;
    if (!isMoved) left.push(use);
  }
  return left;
}

function briefLines({ file, line }: ShownUse): number[] {
  const { startLine, endLine } = statementAt(file, line);
  const around = functionAt(file, line);
  const last = Math.min(endLine + 1, around?.endLine ?? endLine);
  return [...(around ? [around.signature.startLine] : []), ...numbersIn({ startLine, endLine: last })];
}

function importLines({ file, written }: ShownUse): number[] {
  const imported = importOf(file.outline, written.receiver ?? written.name);
  return imported ? numbersIn(imported).slice(0, 6) : [];
}

/** The users of a changed symbol: product code before tests, sure links before guesses, and every file in turn. */
export async function usersOf(study: Study, changed: ChangedSymbol): Promise<Excerpt[]> {
  const { impact, symbol } = changed;
  const { roleOf } = study.change;
  const reach = REACH[impact];
  if (reach.uses === 0) return [];
  const rankOf = ({ file, certainty }: ShownUse): number =>
    (roleOf(file.path) === 'product' ? 0 : 2) + (certainty === 'possible' ? 1 : 0);
  const uses = await usesLeftBehind(study, changed);
  const ranked = interleave([...groupBy(uses, ({ file }) => file.path).values()]).sort((a, b) => rankOf(a) - rankOf(b));
  // A test that breaks says so itself, and one is enough to show what is expected.
  const firstTest = ranked.find(({ file }) => roleOf(file.path) === 'test');
  const wanted = ranked.filter((use) => use === firstTest || roleOf(use.path) !== 'test');
  const rest = canBreakUsers(changed) && wanted.length > reach.uses ? ', as does more code than is shown' : '';
  return wanted.slice(0, reach.uses).map((use, index) => {
    const verb = use.kind === 'override' ? 'overrides' : use.certainty === 'possible' ? 'may use' : 'uses';
    const lines = index < reach.full ? linesAroundUse(use.file, use.line) : briefLines(use);
    return {
      file: use.file,
      lines: impact === 'removed' ? [...importLines(use), ...lines] : lines,
      focus: use.line,
      why: `${verb} ${impact === 'removed' ? 'the removed ' : ''}${symbol.qualifiedName}${index === 0 ? rest : ''}`,
    };
  });
}

/** What a file assumes of a function that it has never called is the least tested. */
export function isNewCall({ isCall, name }: Reference, before: SourceFile): boolean {
  return isCall && !before.text.includes(`${name}(`);
}

/** The names that some lines use, each once, calls first, and among those the ones that the file did not make `before`. */
export function referencesIn(file: SourceFile, ranges: LineRange[], before?: SourceFile): Reference[] {
  const imports = file.outline?.imports ?? [];
  const all = ranges
    .flatMap((range) => file.outline?.references.within(range) ?? [])
    .filter(({ line }) => !imports.some(({ startLine, endLine }) => startLine <= line && line <= endLine));
  const rankOf = ({ isCall, name, receiver }: Reference): number =>
    isCall ? 0 : /^[A-Z]/.test(name) || importOf(file.outline, name) ? 1 : receiver === undefined ? 3 : 2;
  return [...groupBy(all, ({ receiver, name }) => `${receiver} ${name}`).values()]
    .flatMap((same) => same.slice(0, 1))
    .map((reference) => ({
      reference,
      rank: 2 * rankOf(reference) + (before && !isNewCall(reference, before) ? 1 : 0),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ reference }) => reference)
    .slice(0, MAX_REFERENCES);
}

/** A variable says little without its type: the members of those that its declaration or doc comment names in that file. */
function typesOfValue(file: SourceFile, value: CodeSymbol): Excerpt[] {
  const symbols = file.outline?.symbols ?? [];
  const declaration = file.lines.slice((value.doc ?? value).startLine - 1, value.signature.endLine);
  const words = new Set(wordsOf(declaration.join('\n')));
  return symbols
    .filter(({ kind, name }) => kind === 'type' && words.has(name))
    .map((type) => {
      const members = symbols.filter(({ parent, isPublic }) => parent === type && isPublic).slice(0, MAX_TYPE_LINES);
      const lines = [type, ...members].map(({ signature }) => signature.startLine);
      return { file, lines, focus: type.signature.startLine, why: `defines ${type.qualifiedName}` };
    });
}

/** Where a receiver's type is unknown: the one method of that name in the files that other names have led to. */
export function likelyMethod({ name, receiver }: Reference, homes: SourceFile[]): Excerpt[] {
  const methods = [...new Set(homes)].flatMap((file) =>
    (file.outline?.symbols ?? [])
      .filter(({ kind, owner }) => kind === 'function' && owner)
      .map((symbol) => ({ file, symbol })),
  );
  const [only, another] = methods.filter(({ symbol }) => symbol.name === name);
  if (!only || another || receiver === undefined) return [];
  const { file, symbol } = only;
  const focus = symbol.signature.startLine;
  return [
    {
      file,
      lines: linesOfDefinition(file, symbol),
      focus,
      why: `defines ${symbol.qualifiedName}, which may be called`,
    },
  ];
}

/** The functions, types and constants that some references mean, and then the types of those constants. */
export async function definitionsOf(study: Study, file: SourceFile, references: Reference[]): Promise<Excerpt[]> {
  const excerpts: Excerpt[] = [];
  const types: Excerpt[] = [];
  for (const reference of references) {
    const definitions = await study.program.definitions(file.path, reference);
    for (const { file: home, symbol } of await withFiles(study, definitions.slice(0, MAX_OVERLOADS))) {
      excerpts.push({
        file: home,
        lines: linesOfDefinition(home, symbol, symbol.kind === 'function' ? undefined : MAX_TYPE_LINES),
        focus: symbol.signature.startLine,
        why: `defines ${symbol.qualifiedName}`,
      });
      if (symbol.kind === 'value') types.push(...typesOfValue(home, symbol));
    }
  }
  return [...excerpts, ...types];
}
