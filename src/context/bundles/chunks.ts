import type { Gap, Hunk } from '../../core/change.js';
import { baseName } from '../../core/file-names.js';
import { numbersIn } from '../../core/location.js';
import { isTestPath } from '../../core/paths.js';
import { addedRange, deletedRange, type EditedFile, linesIn, locationOf } from '../../program/change/edited-file.js';
import { consumersOf, feedersOf, functionAt } from '../../program/change/local-flow.js';
import { symbolsAt } from '../../syntax/outline.js';
import { renderEdit, signaturesAround } from '../excerpt.js';

/** Hunks, or pieces of hunks, that are read together, with the code around them. */
export interface Chunk {
  file: EditedFile;
  hunks: Hunk[];
  /** The lines of head to show beside the hunks. */
  context: number[];
  /** Characters, once rendered. */
  size: number;
}

const WHOLE_FUNCTION_LINES = 60;
/** Where there is room, since a fault often lies in how a change meets the rest of its function. */
const WHOLE_LONG_FUNCTION_LINES = 150;
const ROOM_FOR_LONG_FUNCTIONS = 40_000;
/** The body matters less where only the signature changes. */
const WHOLE_BELOW_SIGNATURE_LINES = 25;
const WINDOW_IN_FUNCTION = 8;
const WINDOW = 3;
const MAX_FLOW_LINES = 6;
/** In a file with more hunks, values are not traced from each. */
const MAX_HUNKS_TRACED = 100;
const MAX_DOC_LINES = 30;
const MAX_IMPORTS = 5;
/** Room for a chunk's headings beside its longest line. */
const HEADING_ROOM = 400;

export function maxLineLengthOf(maxSize: number): number {
  return Math.max(40, maxSize - HEADING_ROOM);
}

function windowOf(hunk: Hunk, reach: number): number[] {
  const { startLine, endLine } = addedRange(hunk);
  return [
    ...numbersIn({ startLine: startLine - reach, endLine: startLine - 1 }),
    ...numbersIn({ startLine: endLine + 1, endLine: endLine + reach }),
  ];
}

function importsUsedBy({ head }: EditedFile, hunk: Hunk): number[] {
  const names = new Set(head.outline?.references.within(addedRange(hunk)).map((each) => each.receiver ?? each.name));
  return (head.outline?.imports ?? [])
    .filter(({ local, startLine, endLine }) => local && names.has(local) && startLine === endLine)
    .slice(0, MAX_IMPORTS)
    .map(({ startLine }) => startLine);
}

export function narrowContextOf({ head }: EditedFile, hunk: Hunk): number[] {
  return [...signaturesAround(head, hunk.newStart), ...windowOf(hunk, WINDOW)];
}

/** The functions that a hunk begins and ends in. A long one shows a window, and the lines that share its values. */
export function contextOf(file: EditedFile, hunk: Hunk, wholeLines = WHOLE_FUNCTION_LINES): number[] {
  if (file.role === 'test' && isTestPath(baseName(file.path))) return narrowContextOf(file, hunk);
  const { head } = file;
  const range = addedRange(hunk);
  const edges = hunk.newLines > 0 ? [range.startLine, range.endLine] : [range.startLine - 1, range.startLine];
  const lines = edges.flatMap((edge) => {
    const around = functionAt(head, edge);
    const isBesideDeletion = hunk.newLines === 0 && !functionAt(file.base, hunk.oldStart)?.name;
    if (!around || isBesideDeletion) return [...signaturesAround(head, edge), ...windowOf(hunk, WINDOW)];
    const { doc, signature } = around;
    const opening = numbersIn({ startLine: around.startLine, endLine: Math.max(signature.endLine, doc?.endLine ?? 0) });
    const frame = [...signaturesAround(head, edge), ...opening.slice(0, MAX_DOC_LINES)];
    const body = numbersIn({ startLine: (opening.at(-1) ?? 0) + 1, endLine: around.endLine });
    const reachesBody = hunk.newLines === 0 || range.endLine > signature.endLine;
    const changesSignature = !reachesBody && range.endLine >= signature.startLine;
    const limit = reachesBody ? wholeLines : changesSignature ? WHOLE_BELOW_SIGNATURE_LINES : WHOLE_FUNCTION_LINES;
    if (body.length <= limit) return [...frame, ...body];
    if (file.hunks.length > MAX_HUNKS_TRACED) return [...frame, ...windowOf(hunk, WINDOW)];
    const near = { startLine: Math.max(1, edge - 1), endLine: edge + 1 };
    return [
      ...frame,
      ...windowOf(hunk, WINDOW_IN_FUNCTION),
      ...feedersOf(head, near).lines.slice(0, MAX_FLOW_LINES),
      ...consumersOf(head, near).slice(0, MAX_FLOW_LINES),
    ];
  });
  return [...lines, ...importsUsedBy(file, hunk)];
}

/** The place nearest to the middle where a symbol starts, an outer one by preference, or else a paragraph. */
function cutLine({ head }: EditedFile, hunk: Hunk): number {
  const middle = hunk.newStart + Math.floor(hunk.newLines / 2);
  const reach = Math.floor(hunk.newLines / 3);
  const costOf = (line: number): number => {
    const depth = symbolsAt(head.outline, line).findIndex(({ startLine }) => startLine === line);
    const level = depth >= 0 ? depth : head.lines[line - 2]?.trim() === '' ? 30 : 31;
    return level * hunk.newLines + Math.abs(line - middle);
  };
  let best = { line: middle, cost: costOf(middle) };
  for (const line of numbersIn({ startLine: Math.max(hunk.newStart + 1, middle - reach), endLine: middle + reach })) {
    const cost = costOf(line);
    if (cost < best.cost) best = { line, cost };
  }
  return best.line;
}

function halvesOf(file: EditedFile, hunk: Hunk): Hunk[] {
  const { oldStart, oldLines, newStart, newLines } = hunk;
  if (oldLines + newLines < 2) return [];
  const added = newLines > 1 ? cutLine(file, hunk) - newStart : 0;
  const deleted = newLines > 1 ? Math.round((oldLines * added) / newLines) : Math.ceil(oldLines / 2);
  return [
    { oldStart, oldLines: deleted, newStart, newLines: added },
    {
      oldStart: oldStart + deleted,
      oldLines: oldLines - deleted,
      newStart: newStart + added,
      newLines: newLines - added,
    },
  ];
}

function changedSize({ head, base }: EditedFile, hunks: Hunk[]): number {
  return hunks
    .flatMap((hunk) => [linesIn(base, deletedRange(hunk)), linesIn(head, addedRange(hunk))].flat())
    .reduce((sum, { text }) => sum + text.length + 2, 0);
}

/** Gives up context before it parts one hunk, and parts a hunk before it cuts a line. */
function fitted(file: EditedFile, hunks: Hunk[], maxSize: number): Chunk[] {
  const [first] = hunks;
  if (!first) return [];
  const chunkWith = (context: number[]): Chunk => {
    const size = renderEdit(file, hunks, context, maxLineLengthOf(maxSize)).length + 2;
    return { file, hunks, context: [...new Set(context)], size };
  };
  if (changedSize(file, hunks) < maxSize) {
    const wholeLines = maxSize >= ROOM_FOR_LONG_FUNCTIONS ? WHOLE_LONG_FUNCTION_LINES : WHOLE_FUNCTION_LINES;
    const full = chunkWith(hunks.flatMap((hunk) => contextOf(file, hunk, wholeLines)));
    if (full.size <= maxSize) return [full];
    const tight = chunkWith(hunks.flatMap((hunk) => narrowContextOf(file, hunk)));
    if (tight.size <= maxSize) return [tight];
  }
  const middle = Math.ceil(hunks.length / 2);
  const parts =
    hunks.length > 1 ? [hunks.slice(0, middle), hunks.slice(middle)] : halvesOf(file, first).map((half) => [half]);
  return parts.length > 0 ? parts.flatMap((part) => fitted(file, part, maxSize)) : [chunkWith([])];
}

/** One chunk for each function that the hunks touch, and for each hunk outside any function. */
export function chunksOf(file: EditedFile, hunks: Hunk[], maxSize: number): Chunk[] {
  const groups: Hunk[][] = [];
  for (const hunk of hunks) {
    const previous = groups.at(-1)?.at(-1);
    const around = functionAt(file.head, hunk.newStart);
    const end = previous ? previous.newStart + previous.newLines : 0;
    const joins = previous && ((around && around.startLine < end) || hunk.newStart - end <= WINDOW);
    if (joins) groups.at(-1)?.push(hunk);
    else groups.push([hunk]);
  }
  return groups.flatMap((group) => fitted(file, group, maxSize));
}

/** The changed lines that a chunk cannot show whole. */
export function gapsOf({ file, hunks }: Chunk, maxSize: number): Gap[] {
  const limit = maxLineLengthOf(maxSize);
  return hunks
    .filter((hunk) =>
      [linesIn(file.base, deletedRange(hunk)), linesIn(file.head, addedRange(hunk))]
        .flat()
        .some(({ text }) => text.length > limit),
    )
    .map((hunk) => {
      const { path, ...lines } = locationOf(file, hunk);
      return {
        path,
        lines,
        state: 'partial',
        reason: `a line is too long to show to the model (over ${limit} characters)`,
      };
    });
}
