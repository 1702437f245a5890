import { type Change, type ChangedFile, type Hunk, headRange } from '../../core/change.js';
import { firstIndex } from '../../core/collections.js';
import type { LineRange, Location } from '../../core/location.js';
import { type SourceFile, sourceFileOf } from '../code-tree.js';

/** A changed file with both of its texts. */
export interface EditedFile extends ChangedFile {
  role: ReturnType<Change['roleOf']>;
  head: SourceFile;
  /** Empty for a new file. */
  base: SourceFile;
}

export interface NumberedLine {
  line: number;
  text: string;
}

export async function readEditedFile(change: Change, file: ChangedFile): Promise<EditedFile> {
  const [after, before] = await Promise.all([
    change.head.read(file.path),
    file.oldPath === null ? '' : change.base.read(file.oldPath),
  ]);
  const head = await sourceFileOf(file.path, after ?? '');
  return {
    ...file,
    role: change.roleOf(file.path),
    head,
    base: await sourceFileOf(file.oldPath ?? file.path, before ?? ''),
  };
}

export function addedRange({ newStart, newLines }: Hunk): LineRange {
  return { startLine: newStart, endLine: newStart + newLines - 1 };
}

export function deletedRange({ oldStart, oldLines }: Hunk): LineRange {
  return { startLine: oldStart, endLine: oldStart + oldLines - 1 };
}

export function locationOf(file: ChangedFile, hunk: Hunk): Location {
  return { path: file.path, ...headRange(hunk, file.lineCount) };
}

export function holds(range: LineRange, line: number): boolean {
  return range.startLine <= line && line <= range.endLine;
}

export function linesIn(file: SourceFile, { startLine, endLine }: LineRange): NumberedLine[] {
  const first = Math.max(1, startLine);
  return file.lines.slice(first - 1, Math.max(0, endLine)).map((text, index) => ({ line: first + index, text }));
}

/** Without blank lines and comments. */
export function codeIn(file: SourceFile, range: LineRange): NumberedLine[] {
  return linesIn(file, range).filter(({ line, text }) => text.trim() !== '' && !file.outline?.commentLines.has(line));
}

/** The hunk that added a line of head. */
export function hunkAdding({ hunks }: ChangedFile, line: number): Hunk | undefined {
  const hunk = hunks[firstIndex(hunks.length, (index) => (hunks[index]?.newStart ?? 0) > line) - 1];
  return hunk && holds(addedRange(hunk), line) ? hunk : undefined;
}
