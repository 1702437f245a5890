import type { Hunk } from '../core/change.js';
import type { Candidate } from '../core/finding.js';
import { type LineRange, type Location, overlaps } from '../core/location.js';
import { groupOf } from '../core/taxonomy.js';
import { symbolsAt } from '../syntax/outline.js';
import { documentedNameOf } from './bundles/documentation.js';
import { type ChangedSymbol, IMPACTS } from './changed-symbols.js';
import type { SourceFile } from './code-tree.js';
import { addedRange, codeIn, deletedRange, type EditedFile, holds, linesIn, locationOf } from './edited-file.js';
import { numbersIn } from './excerpt.js';
import { searchWordOf } from './graph/graph.js';
import { importOf } from './graph/scope.js';
import { consumersOf, feedersOf, functionAt, statementAt, variablesIn, writtenAt } from './local-flow.js';
import { isDocument } from './paths.js';
import { isAbandoned, termsOf } from './retrieval/terms.js';
import type { Study } from './study.js';
import { wordPattern, wordsOf } from './words.js';

const GUARD = /\b(if|unless|while|for|assert|return|throw|raise|try|catch|except|finally|with|defer|synchronized)\b/;
const PROTECTION = /auth|check|valid|verif|ensure|require|assert|permi|allow|lock|sanit|escape/i;
const MAX_CALLER_FILES = 10;
const MAX_FILES_COMPARED = 300;
const LINES_OF_PASSAGE = 8;

function nearestFirst(hunks: Hunk[], line: number): Hunk[] {
  return hunks.toSorted((a, b) => Math.abs(a.newStart - line) - Math.abs(b.newStart - line));
}

function touches(hunk: Hunk, range: LineRange): boolean {
  return hunk.newLines > 0
    ? overlaps(addedRange(hunk), range)
    : holds({ ...range, endLine: range.endLine + 1 }, hunk.newStart);
}

function hasCode({ head, base }: EditedFile, hunk: Hunk): boolean {
  return codeIn(head, addedRange(hunk)).length + codeIn(base, deletedRange(hunk)).length > 0;
}

/** A hunk of the same function that feeds the lines, guards them, or was there to tidy up after them. */
function causeInFunction(file: EditedFile, place: LineRange): Hunk | undefined {
  const { head, base } = file;
  const statement = {
    startLine: statementAt(head, place.startLine).startLine,
    endLine: statementAt(head, place.endLine).endLine,
  };
  const around = symbolsAt(head.outline, place.startLine).find(({ kind }) => kind === 'function' || kind === 'block');
  const reach = around ?? { startLine: place.startLine - 30, endLine: place.endLine + 30 };
  const { variables } = feedersOf(head, statement);
  const written = new Set(numbersIn(statement).flatMap((line) => writtenAt(head, line)));
  const consumers = consumersOf(head, statement);

  return nearestFirst(file.hunks, place.startLine).find((hunk) => {
    if (!touches(hunk, reach) || !hasCode(file, hunk)) return false;
    // The neighbouring function was deleted, or the place stands outside the function that was edited.
    const [was, is] = [functionAt(base, hunk.oldStart), functionAt(head, hunk.newStart)];
    if (hunk.newLines === 0 && was && was.endLine < hunk.oldStart + hunk.oldLines && was.startLine >= hunk.oldStart)
      return false;
    if (!around && is && hunk.newLines > 0) return false;
    if (hunk.newLines > 0 && overlaps(addedRange(hunk), statement)) return true;
    const [added, deleted] = [codeIn(head, addedRange(hunk)), codeIn(base, deletedRange(hunk))];
    const mentioned = [...variablesIn(head, addedRange(hunk)), ...variablesIn(base, deletedRange(hunk))];
    if (hunk.newStart > statement.endLine) {
      const isLeftOpen = deleted.length > 0 && mentioned.some((name) => written.has(name));
      return (
        isLeftOpen ||
        added.some(({ line }) => consumers.includes(line)) ||
        (added.some(({ text }) => GUARD.test(text)) && mentioned.some((name) => written.has(name)))
      );
    }
    const isOpening = around !== undefined && hunk.newStart <= around.signature.startLine && deleted.length > 0;
    const losesGuard = around && deleted.some(({ text }) => GUARD.test(text) || PROTECTION.test(text));
    const feeds = added.some(({ line }) => writtenAt(head, line).some((name) => variables.has(name)));
    const steers = deleted.length > 0 || added.some(({ text }) => GUARD.test(text));
    return isOpening || losesGuard || feeds || (steers && mentioned.some((name) => variables.has(name)));
  });
}

/** An import that the lines rely on was changed or taken away. */
function causeInImports(file: EditedFile, place: LineRange): Hunk | undefined {
  const names = new Set(linesIn(file.head, place).flatMap(({ text }) => wordsOf(text)));
  const lost = (file.base.outline?.imports ?? []).filter(
    ({ local, source }) => local && names.has(local) && importOf(file.head, local)?.source !== source,
  );
  return file.hunks.find((hunk) => lost.some((imported) => overlaps(imported, deletedRange(hunk))));
}

/** A comment is made false by any edit to the code that it describes. */
function causeOfComment(file: EditedFile, place: LineRange): Hunk | undefined {
  const described = symbolsAt(file.head.outline, place.startLine).at(-1);
  const reach = described ?? { startLine: place.startLine - 3, endLine: place.endLine + 15 };
  return nearestFirst(file.hunks, place.startLine).find((hunk) => touches(hunk, reach));
}

/** A deleted file has no line to blame, so what it broke stands for itself. */
function placeOf(study: Study, { file, hunk }: ChangedSymbol, broken: Location): Location {
  const edited = study.edited.get(file.path);
  return edited && hunk ? locationOf(edited, hunk) : broken;
}

function gravestFirst(changed: ChangedSymbol[]): ChangedSymbol[] {
  return changed.toSorted((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact));
}

/** The lines, or those that feed them, use a symbol that the change altered. */
async function causeInCallee(study: Study, file: SourceFile, place: Location): Promise<Location | undefined> {
  const statement = { ...statementAt(file, place.startLine), endLine: statementAt(file, place.endLine).endLine };
  const lines = new Set([...numbersIn(statement), ...feedersOf(file, statement).lines]);
  const written = [...lines].flatMap((line) => wordsOf(file.lines[line - 1] ?? ''));
  const names = new Set(written.flatMap((name) => [name, `@${name}`, importOf(file, name)?.name ?? name]));
  const constructors = [...names].flatMap((name) =>
    ['__init__', 'constructor', 'initialize', '__construct']
      .flatMap(study.changedNamed)
      .filter(({ symbol }) => symbol.owner === name),
  );
  const { graph } = study.inquire([], file.path);
  const isImport = file.outline?.imports.some((imported) => overlaps(imported, place));
  for (const changed of gravestFirst([...[...names].flatMap(study.changedNamed), ...constructors])) {
    if (changed.impact === 'new' && changed.symbol.kind !== 'function') continue;
    const uses = await graph.usesIn(file, changed);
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
  const pattern = wordPattern(searchWordOf(target));
  const { graph } = study.inquire([], file.path);
  const callers = [...study.edited.values()].filter(
    ({ head }) => head.text.includes(symbol.name) || pattern.test(head.text),
  );
  for (const caller of callers.slice(0, MAX_CALLER_FILES)) {
    for (const { line } of await graph.usesIn(caller.head, target)) {
      const hunk = causeInFunction(caller, { startLine: line, endLine: line });
      if (hunk && (hunk.newStart <= line || hunk.newLines === 0)) return locationOf(caller, hunk);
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
