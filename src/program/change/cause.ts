import type { Candidate } from '../../core/finding.js';
import { type Location, numbersIn, overlaps } from '../../core/location.js';
import { groupOf } from '../../core/taxonomy.js';
import { wordPattern, wordsOf } from '../../core/words.js';
import { importOf, symbolsAt } from '../../syntax/outline.js';
import type { SourceFile } from '../code-tree.js';
import { isDocument } from '../file-kinds.js';
import { isFromOutside } from '../uses/search.js';
import { causeInFunction, causeInImports, causeOfComment } from './cause-in-file.js';
import { type ChangedSymbol, documentedNameOf, gravestFirst } from './changed-symbols.js';
import { linesIn, locationOf } from './edited-file.js';
import { feedersOf, statementsAt } from './local-flow.js';
import type { Study } from './study.js';
import { isAbandoned, termsOf } from './terms.js';

const MAX_CALLER_FILES = 30;
const MAX_FILES_COMPARED = 300;
const LINES_OF_PASSAGE = 8;

/** A deleted file has no line to blame, so what it broke stands for itself. */
function placeOf(study: Study, { file, hunk }: ChangedSymbol, broken: Location): Location {
  const edited = study.edited.get(file.path);
  return edited && hunk ? locationOf(edited, hunk) : broken;
}

/** The lines, or those that feed them, use a symbol that the change altered. */
async function causeInCallee(study: Study, file: SourceFile, place: Location): Promise<Location | undefined> {
  const statement = statementsAt(file, place);
  const lines = new Set([...numbersIn(statement), ...feedersOf(file, statement).lines]);
  const written = [...new Set([...lines].flatMap((line) => wordsOf(file.lines[line - 1] ?? '')))];
  const suspects = written.flatMap((name) => [...study.changedNamed(name), ...study.changedNamed(`@${name}`)]);
  // An import may give a symbol another name.
  for (const reference of [...lines].flatMap(
    (line) => file.outline?.references.within({ startLine: line, endLine: line }) ?? [],
  )) {
    if (!importOf(file.outline, reference.receiver ?? reference.name)) continue;
    for (const { path } of await study.withRemoved.definitions(file.path, reference)) {
      suspects.push(
        ...study.changedIn(path),
        ...study.gone.flatMap((gone) => (gone.path === path ? gone.symbols : [])),
      );
    }
  }
  const isImport = file.outline?.imports.some((imported) => overlaps(imported, place));
  const imported = isImport ? await study.withRemoved.imports(file.path) : [];
  for (const changed of gravestFirst([...new Set(suspects)].filter(({ impact }) => impact !== 'new'))) {
    const uses = await (changed.isFormer ? study.withRemoved : study.program).usesIn(file.path, [changed]);
    const isBrokenImport = changed.impact === 'removed' && imported.includes(changed.path);
    if (isBrokenImport || uses.some((use) => lines.has(use.line) && isFromOutside(use)))
      return placeOf(study, changed, place);
  }
  return undefined;
}

/** The change calls the function that holds the lines, or alters what reaches such a call. */
async function causeInCaller(study: Study, file: SourceFile, place: Location): Promise<Location | undefined> {
  const symbol = symbolsAt(file.outline, place.startLine).findLast(({ kind }) => kind === 'function');
  if (!symbol) return undefined;
  const skips = (path: string): boolean => !study.edited.has(path) && path !== file.path;
  const { uses } = await study.program.uses([{ path: file.path, symbol }], {
    skips,
    maxFiles: MAX_CALLER_FILES,
    ignoresArity: true,
  });
  for (const { path, line } of uses.filter(isFromOutside)) {
    const caller = study.edited.get(path);
    const hunk = caller && causeInFunction(caller, { startLine: line, endLine: line });
    if (hunk && hunk.newStart <= statementsAt(caller.head, { startLine: line, endLine: line }).endLine)
      return locationOf(caller, hunk);
  }
  return undefined;
}

/** The text names a changed symbol, or still holds a name or a string that the change took out. */
function causeByName(study: Study, file: SourceFile, place: Location, isProse: boolean): Location | undefined {
  const reach = isProse ? LINES_OF_PASSAGE : 0;
  const text = linesIn(file, { startLine: place.startLine - reach, endLine: place.endLine + Math.min(reach, 2) })
    .map((line) => line.text)
    .join('\n');
  if (isProse) {
    const named = [...new Set(wordsOf(text))].flatMap(study.changedNamed).filter(documentedNameOf);
    const [changed] = gravestFirst(named);
    if (changed) return placeOf(study, changed, place);
  }
  for (const edited of [...study.edited.values()].slice(0, MAX_FILES_COMPARED)) {
    const hunk = edited.hunks.find(
      (each) =>
        each.oldLines > 0 &&
        termsOf(edited, [each]).some(
          (term) => term.isDropped && wordPattern(term.text).test(text) && (isProse || isAbandoned(edited, term.text)),
        ),
    );
    if (hunk) return locationOf(edited, hunk);
  }
  return undefined;
}

/** The changed lines that untouched code depends on: in its own function, one call away, or by a name. */
export async function causeOf(study: Study, place: Location, { ruleId }: Candidate): Promise<Location | undefined> {
  const file = await study.file(place.path);
  if (!file) return undefined;
  const edited = study.edited.get(place.path);
  const isProse = groupOf(ruleId) === 'Docs' || isDocument(file.path);
  const hunk =
    edited &&
    (isProse ? causeOfComment(edited, place) : (causeInFunction(edited, place) ?? causeInImports(edited, place)));
  if (hunk) return locationOf(edited, hunk);
  if (isProse) return causeByName(study, file, place, true);
  return (
    (await causeInCallee(study, file, place)) ??
    (await causeInCaller(study, file, place)) ??
    causeByName(study, file, place, false)
  );
}
