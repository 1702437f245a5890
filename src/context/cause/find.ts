import type { Candidate } from '../../core/finding.js';
import { type Location, overlaps } from '../../core/location.js';
import { groupOf } from '../../core/taxonomy.js';
import { symbolsAt } from '../../syntax/outline.js';
import { documentedNameOf } from '../bundles/documentation.js';
import { type ChangedSymbol, gravestFirst } from '../changed-symbols.js';
import type { SourceFile } from '../code-tree.js';
import { linesIn, locationOf } from '../edited-file.js';
import { numbersIn } from '../excerpt.js';
import { searchWordsOf } from '../graph/names.js';
import { feedersOf, statementsAt } from '../local-flow.js';
import { isDocument } from '../paths.js';
import { isAbandoned, termsOf } from '../retrieval/terms.js';
import type { Study } from '../study.js';
import { wordPattern, wordsOf } from '../words.js';
import { causeInFunction, causeInImports, causeOfComment } from './same-file.js';

const MAX_CALLER_FILES = 10;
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
  const { graph } = study.inquire([], file.path);
  const suspects = written.flatMap((name) => [...study.changedNamed(name), ...study.changedNamed(`@${name}`)]);
  const aliases: string[] = [];
  for (const local of written) {
    for (const { path, name } of await graph.scope.originsOf(file, local)) {
      if (name === local) continue;
      aliases.push(local);
      suspects.push(...study.changedIn(path));
    }
  }
  const isImport = file.outline?.imports.some((imported) => overlaps(imported, place));
  for (const changed of gravestFirst([...new Set(suspects)].filter(({ impact }) => impact !== 'new'))) {
    const uses = await graph.usesIn(file, changed, changed.symbol.owner ? [] : aliases);
    const isBrokenImport =
      isImport && changed.impact === 'removed' && graph.scope.importedFiles(file).includes(changed.file.path);
    if (isBrokenImport || uses.some(({ line }) => lines.has(line))) return placeOf(study, changed, place);
  }
  return undefined;
}

/** The change calls the function that holds the lines, or alters what reaches such a call. */
async function causeInCaller(study: Study, file: SourceFile, place: Location): Promise<Location | undefined> {
  const symbol = symbolsAt(file.outline, place.startLine).findLast(({ kind }) => kind === 'function');
  if (!symbol) return undefined;
  const target = { file, symbol };
  const words = searchWordsOf(target);
  const { graph } = study.inquire([], file.path);
  const callers = [...study.edited.values()].filter(({ head }) => words.some((word) => head.text.includes(word)));
  for (const caller of callers.slice(0, MAX_CALLER_FILES)) {
    for (const { line } of await graph.usesIn(caller.head, target)) {
      const hunk = causeInFunction(caller, { startLine: line, endLine: line });
      if (hunk && hunk.newStart <= statementsAt(caller.head, { startLine: line, endLine: line }).endLine)
        return locationOf(caller, hunk);
    }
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
