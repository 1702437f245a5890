import type { Hunk } from '../../core/change.js';
import { type LineRange, numbersIn, overlaps } from '../../core/location.js';
import { wordsOf } from '../../core/words.js';
import { importOf, symbolsAt } from '../../syntax/outline.js';
import type { SourceFile } from '../code-tree.js';
import { addedRange, codeIn, deletedRange, type EditedFile, holds, linesIn } from './edited-file.js';
import { consumersOf, feedersOf, functionAt, leavesAt, statementsAt, variablesIn, writtenAt } from './local-flow.js';

const RELEASE = /close|release|unlock|commit|rollback/i;
const PROTECTION = /auth|check|valid|verif|ensure|require|permi|allow|lock|sanit|escape/i;
const REACH_OUTSIDE_FUNCTIONS = 30;
const REACH_OF_COMMENT = 15;

function nearestHunk({ hunks }: EditedFile, line: number, isCause: (hunk: Hunk) => boolean): Hunk | undefined {
  return hunks.toSorted((a, b) => Math.abs(a.newStart - line) - Math.abs(b.newStart - line)).find(isCause);
}

/** A deletion stands between two lines, and touches both. */
function touches(hunk: Hunk, range: LineRange): boolean {
  return overlaps(
    hunk.newLines > 0 ? addedRange(hunk) : { startLine: hunk.newStart - 1, endLine: hunk.newStart },
    range,
  );
}

/** Whether a line decides if `later` runs: it leaves, or opens a block that holds `later` or an exit. */
function steers(file: SourceFile, line: number, later?: number): boolean {
  const endLine = file.outline?.statements.branches.get(line);
  if (endLine === undefined) return file.outline?.statements.aborts.has(line) ?? false;
  const block = { startLine: line, endLine };
  return (later !== undefined && holds(block, later)) || numbersIn(block).some((each) => leavesAt(file, each));
}

function calledIn(file: SourceFile, range: LineRange): string[] {
  return (file.outline?.references.within(range) ?? []).flatMap(({ name, isCall }) => (isCall ? name : []));
}

/** The hunk gives the statement another value, or changes whether it is reached. */
function leadsTo({ head, base }: EditedFile, hunk: Hunk, statement: LineRange, variables: Set<string>): boolean {
  const [added, deleted] = [codeIn(head, addedRange(hunk)), codeIn(base, deletedRange(hunk))];
  const feeds = (file: SourceFile, line: number): boolean => writtenAt(file, line).some((name) => variables.has(name));
  if (added.some(({ line }) => feeds(head, line) || steers(head, line, statement.startLine))) return true;
  if (deleted.some(({ line }) => feeds(base, line) || steers(base, line))) return true;
  const stillCalled = calledIn(head, addedRange(hunk));
  const lostCalls = calledIn(base, deletedRange(hunk)).filter((name) => !stillCalled.includes(name));
  const sharesValue = variablesIn(base, deletedRange(hunk)).some((name) => variables.has(name));
  const losesExit = deleted.some(({ line }) => leavesAt(base, line)) && !added.some(({ line }) => leavesAt(head, line));
  const losesDecorator = deleted.some(
    ({ line }) => line < (symbolsAt(base.outline, line).at(-1)?.signature.startLine ?? 0),
  );
  return losesExit || losesDecorator || lostCalls.some((name) => sharesValue || PROTECTION.test(name));
}

/** The hunk uses what the statement makes, or used to, as by closing it. */
function follows({ head, base }: EditedFile, hunk: Hunk, statement: LineRange): boolean {
  const made = new Set(numbersIn(statement).flatMap((line) => writtenAt(head, line)));
  const lost = base.outline?.references.within(deletedRange(hunk)) ?? [];
  if (lost.some(({ name }) => RELEASE.test(name))) return true;
  if (numbersIn(deletedRange(hunk)).some((line) => base.outline?.statements.cleanUps.has(line))) return true;
  if (variablesIn(base, deletedRange(hunk)).some((name) => made.has(name))) return true;
  return consumersOf(head, statement).some((line) => holds(addedRange(hunk), line));
}

/** The nearest hunk of the same function, or of the same top-level code, that some lines depend on. */
export function causeInFunction(file: EditedFile, place: LineRange): Hunk | undefined {
  const { head, base } = file;
  const outermost = (side: SourceFile, line: number): string | undefined =>
    symbolsAt(side.outline, line).find(({ kind }) => kind === 'function' || kind === 'block')?.qualifiedName;
  const around = outermost(head, place.startLine);
  const statement = statementsAt(head, place);
  const { variables } = feedersOf(head, statement);
  const isInReach = (hunk: Hunk): boolean => {
    if (!around && Math.abs(hunk.newStart - place.startLine) > REACH_OUTSIDE_FUNCTIONS) return false;
    const range = symbolsAt(head.outline, place.startLine).find(({ qualifiedName }) => qualifiedName === around);
    return (
      (!range || touches(hunk, range)) &&
      (codeIn(head, addedRange(hunk)).some(({ line }) => outermost(head, line) === around) ||
        codeIn(base, deletedRange(hunk)).some(({ line }) => outermost(base, line) === around))
    );
  };
  return nearestHunk(file, place.startLine, (hunk) => {
    if (!isInReach(hunk)) return false;
    if (hunk.newStart > statement.endLine) return follows(file, hunk, statement);
    const isWithin = hunk.newStart > statement.startLine || overlaps(addedRange(hunk), statement);
    return isWithin || leadsTo(file, hunk, statement, variables);
  });
}

/** An import that the lines rely on was changed or taken away. */
export function causeInImports(file: EditedFile, place: LineRange): Hunk | undefined {
  const names = new Set(linesIn(file.head, place).flatMap(({ text }) => wordsOf(text)));
  const lost = (file.base.outline?.imports ?? []).filter(
    ({ local, source }) => local && names.has(local) && importOf(file.head.outline, local)?.source !== source,
  );
  return file.hunks.find((hunk) => hunk.oldLines > 0 && lost.some((each) => overlaps(each, deletedRange(hunk))));
}

/** A comment can be made false by any edit to the code that it describes. */
export function causeOfComment(file: EditedFile, place: LineRange): Hunk | undefined {
  const described = functionAt(file.head, place.startLine) ?? symbolsAt(file.head.outline, place.startLine).at(-1);
  const reach = described ?? { startLine: place.startLine - 1, endLine: place.endLine + REACH_OF_COMMENT };
  return nearestHunk(file, place.startLine, (hunk) => touches(hunk, reach));
}
