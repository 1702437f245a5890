import type { Hunk } from '../core/change.js';
import { groupBy } from '../core/collections.js';
import { type LineRange, numbersIn } from '../core/location.js';
import {
  addedRange,
  deletedRange,
  type EditedFile,
  holds,
  hunkAdding,
  linesIn,
} from '../program/change/edited-file.js';
import { consumersOf, feedersOf, functionAt, leavesAt, statementAt } from '../program/change/local-flow.js';
import type { SourceFile } from '../program/code-tree.js';
import { symbolsAt } from '../syntax/outline.js';
import type { CodeSymbol } from '../syntax/symbols.js';

/** Some lines of a file, with the reason to show them. */
export interface Excerpt {
  file: SourceFile;
  lines: number[];
  /** The line that it is shown for. */
  focus: number;
  why: string;
}

const MAX_CONTEXT_LINE_LENGTH = 300;
const MAX_HEADER_LENGTH = 300;
const WHOLE_USER_LINES = 16;
const WHOLE_DEFINITION_LINES = 24;
const MAX_DOC_LINES = 6;

export function clip(text: string, maxLength = MAX_CONTEXT_LINE_LENGTH): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength).replace(/[\uD800-\uDBFF]$/, '')} [line cut]`;
}

/** Keeps a path or a name, which the repository chose, from starting a line of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').slice(0, MAX_HEADER_LENGTH);
}

/** Sorts line numbers into unbroken runs. A gap of one line is filled, since marking it would cost as much. */
function runsOf(lines: Iterable<number>, lastLine: number): LineRange[] {
  const runs: LineRange[] = [];
  for (const line of [...new Set(lines)].filter((each) => each >= 1 && each <= lastLine).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && line <= run.endLine + 2) run.endLine = line;
    else runs.push({ startLine: line, endLine: line });
  }
  return runs;
}

/** The signatures of the functions and types around a line. */
export function signaturesAround(file: SourceFile, line: number): number[] {
  return symbolsAt(file.outline, line).flatMap(({ signature }) => numbersIn(signature).slice(0, 8));
}

/**
 * Shows `hunks` amid the `context` lines of head. Every line of the repository gets a one-character margin, so none
 * can pass for a heading. Changed lines are cut only past `maxLineLength`.
 */
export function renderEdit(
  file: EditedFile,
  hunks: Hunk[],
  context: number[],
  maxLineLength: number,
  maxContextLength = MAX_CONTEXT_LINE_LENGTH,
): string {
  const { head, base } = file;
  const deletions = groupBy(hunks, (hunk) => hunk.newStart);
  const own = new Set(hunks.flatMap((hunk) => numbersIn(addedRange(hunk))));
  const shown = new Set([...context, ...own]);
  const status = file.oldPath === null ? ' (new file)' : file.oldPath === file.path ? '' : ` (was ${file.oldPath})`;
  const rows = [`### ${oneLine(file.path + status)}`];
  for (const run of runsOf([...shown, ...deletions.keys()], head.lines.length + 1)) {
    rows.push(`@@ line ${run.startLine} @@`);
    for (const line of numbersIn(run)) {
      for (const hunk of deletions.get(line) ?? []) {
        for (const { text } of linesIn(base, deletedRange(hunk))) rows.push(`-${clip(text, maxLineLength)}`);
      }
      const text = head.lines[line - 1];
      if (text === undefined || (line === run.endLine && !shown.has(line))) continue;
      rows.push(
        own.has(line)
          ? `+${clip(text, maxLineLength)}`
          : `${hunkAdding(file, line) ? '+' : ' '}${clip(text, maxContextLength)}`,
      );
    }
  }
  return rows.join('\n');
}

/** Unchanged lines, each run under its line number. */
export function renderRuns(file: SourceFile, lines: number[]): string {
  return runsOf(lines, file.lines.length)
    .flatMap((run) => [`@@ line ${run.startLine} @@`, ...linesIn(file, run).map(({ text }) => ` ${clip(text)}`)])
    .join('\n');
}

/** Has no line numbers, so that an edit elsewhere in a related file leaves a bundle's text, its cache key, alone. */
export function renderExcerpts(excerpts: Excerpt[], label = 'Related'): string {
  return [...groupBy(excerpts, ({ file }) => file.path)]
    .map(([path, group]) => {
      const { lines } = (group[0] as Excerpt).file;
      const reasons = [...new Set(group.map(({ why }) => why))].join('; ');
      const runs = runsOf(
        group.flatMap((excerpt) => excerpt.lines),
        lines.length,
      ).map((run) => numbersIn(run).map((line) => ` ${clip(lines[line - 1] ?? '')}`));
      return `### ${label}: ${oneLine(`${path} (${reasons})`)}\n${runs.map((run) => run.join('\n')).join('\n@@\n')}`;
    })
    .join('\n\n');
}

/** A short function whole; of a long one the statement, what feeds it and what becomes of its result. */
export function linesAroundUse(file: SourceFile, line: number): number[] {
  const around = functionAt(file, line);
  if (around && around.endLine - around.signature.startLine < WHOLE_USER_LINES) {
    const body = numbersIn({ startLine: around.signature.startLine, endLine: around.endLine });
    return body.filter((each) => !around.doc || !holds(around.doc, each));
  }
  const statement = statementAt(file, line);
  const near = { startLine: statement.startLine - 1, endLine: statement.endLine + 2 };
  if (!around) return numbersIn(near);
  return [
    around.signature.startLine,
    ...feedersOf(file, statement).lines.slice(0, 3),
    ...numbersIn(near).filter((each) => holds(around, each)),
    ...consumersOf(file, statement).slice(0, 4),
  ];
}

/** A short symbol whole; of a long one the start of its documentation, its signature, and its members or its exits. */
export function linesOfDefinition(file: SourceFile, symbol: CodeSymbol, maxLines = WHOLE_DEFINITION_LINES): number[] {
  const { doc, signature } = symbol;
  const all = numbersIn(symbol).filter((line) => !doc || !holds(doc, line) || line < doc.startLine + MAX_DOC_LINES);
  if (all.length <= maxLines) return all;
  const opening = all.filter((line) => line <= Math.max(signature.endLine, doc?.endLine ?? 0));
  const rest =
    symbol.kind === 'type'
      ? (file.outline?.symbols ?? [])
          .filter(({ parent }) => parent?.qualifiedName === symbol.qualifiedName)
          .map((each) => each.signature.startLine)
      : all.filter((line) => symbol.kind === 'value' || leavesAt(file, line));
  return [...opening, ...rest.slice(0, maxLines / 3)].slice(0, maxLines);
}
