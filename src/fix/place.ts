import type { Edit, Replacement } from '../core/fix.js';
import { type LineRange, splitLines } from '../core/location.js';
import { indentOf, reindent } from './indent.js';
import { findQuote, type Span } from './quote.js';

/** An edit that code will not make. The message goes back to the fixer, and into the fix's reason. */
export class Refusal extends Error {}

/** How far from the finding a quote that stands in several places may be, and still be taken as the nearest. */
const MAX_AMBIGUOUS_DISTANCE = 5;

interface Splice extends Span, LineRange {
  text: string;
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;
const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;
const lineEnd = (text: string, offset: number): number => `${text}\n`.indexOf('\n', offset);

/** Lines without the empty ones at both ends. */
function codeLines(code: string): string[] {
  const lines = code.trimEnd().split(/\r?\n/);
  return lines.slice(lines.findIndex((line) => line.trim() !== ''));
}

function locate(text: string, edit: Edit, near: LineRange | undefined): Span {
  if (edit.existingCode.trim() === '') throw new Refusal(`an edit of ${edit.path} quotes no existing code`);
  const spans = findQuote(text, edit.existingCode);
  const quoted = `\`${codeLines(edit.existingCode)[0]?.trim().slice(0, 80)}\``;
  const [first] = spans;
  if (!first) throw new Refusal(`the quote that starts with ${quoted} is not in ${edit.path}`);
  if (spans.length === 1) return first;
  const target = edit.nearLine === undefined ? near : { startLine: edit.nearLine, endLine: edit.nearLine };
  const distances = spans.map(({ start, end }) =>
    target ? Math.max(0, lineAt(text, start) - target.endLine, target.startLine - lineAt(text, end)) : Infinity,
  );
  const least = Math.min(...distances);
  const nearest = spans.filter((_, index) => distances[index] === least);
  if (edit.nearLine !== undefined || (nearest.length === 1 && least <= MAX_AMBIGUOUS_DISTANCE))
    return nearest[0] ?? first;
  throw new Refusal(`${quoted} stands ${spans.length} times in ${edit.path}: quote more of the code around it`);
}

/** Models often restate a neighbouring line that they did not quote, which would then stand twice. */
function refuseRepeats(lines: string[], splice: Splice, edit: Edit): void {
  const [quote = [], written = []] = [edit.existingCode, edit.replacement].map((code) =>
    codeLines(code).map((line) => line.trim()),
  );
  const repeats = (end: 0 | -1, neighbour = ''): boolean =>
    written.length > 1 &&
    /\w/.test(neighbour) &&
    written.at(end) === neighbour.trim() &&
    !quote.includes(neighbour.trim());
  const below = lines[splice.endLine];
  const isLevel = indentOf(below ?? '') === indentOf(splice.text.split('\n').at(-1) ?? '');
  if (repeats(0, lines[splice.startLine - 2]) || (isLevel && repeats(-1, below))) {
    throw new Refusal(`an edit of ${edit.path} repeats a line next to its quote, which would then stand twice`);
  }
}

function spliceOf(text: string, edit: Edit, near: LineRange | undefined): Splice {
  const { start, end } = locate(text, edit, near);
  const from = lineStart(text, start);
  const matched = text.slice(from, lineEnd(text, end)).split('\n');
  const range = { startLine: lineAt(text, start), endLine: lineAt(text, end) };
  const opensLine = text.slice(from, start).trim() === '';
  const written =
    edit.replacement.trim() === ''
      ? ''
      : reindent(codeLines(edit.replacement), codeLines(edit.existingCode), matched).join('\n');
  if (opensLine && written !== '') return { start: from, end, text: written, ...range };
  return { start, end, text: written.trimStart(), ...range };
}

/** Narrows to the lines that differ, but keeps one: a suggestion needs a line to stand on. */
function narrowed(path: string, lines: string[], range: LineRange, written: string[]): Replacement | undefined {
  let { startLine, endLine } = range;
  if (lines.slice(startLine - 1, endLine).join('\n') === written.join('\n') && written.length > 0) return undefined;
  const kept = [...written];
  // Empty text means deletion, so a lone empty line must keep its company.
  const canDrop = (other: string | undefined): boolean => startLine < endLine && !(kept.length === 2 && other === '');
  while (kept[0] === lines[startLine - 1] && canDrop(kept[1])) {
    kept.shift();
    startLine++;
  }
  while (kept.at(-1) === lines[endLine - 1] && canDrop(kept[0])) {
    kept.pop();
    endLine--;
  }
  return { path, startLine, endLine, text: kept.join('\n') };
}

/** Turns one file's edits into replacements of whole lines, in order. `near` is where the finding is, in that file. */
export function placeInFile(path: string, text: string, edits: Edit[], near: LineRange | undefined): Replacement[] {
  const lines = splitLines(text);
  const splices = edits.map((edit) => {
    const splice = spliceOf(text, edit, near);
    refuseRepeats(lines, splice, edit);
    return splice;
  });
  // Edits that share a line become one replacement.
  const groups: (LineRange & { splices: Splice[] })[] = [];
  for (const splice of splices.sort((a, b) => a.start - b.start)) {
    const group = groups.at(-1);
    const last = group?.splices.at(-1);
    if (last?.start === splice.start && last.end === splice.end && last.text === splice.text) continue;
    if (last && splice.start < last.end) throw new Refusal(`two edits of ${path} overlap`);
    if (group?.endLine === splice.startLine) {
      group.splices.push(splice);
      group.endLine = splice.endLine;
    } else {
      groups.push({ startLine: splice.startLine, endLine: splice.endLine, splices: [splice] });
    }
  }
  return groups.flatMap((group) => {
    let at = lineStart(text, group.splices[0]?.start ?? 0);
    let written = '';
    for (const splice of group.splices) {
      written += text.slice(at, splice.start) + splice.text;
      at = splice.end;
    }
    written += text.slice(at, lineEnd(text, at));
    return narrowed(path, lines, group, written.trim() === '' ? [] : written.split('\n')) ?? [];
  });
}
