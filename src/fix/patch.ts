import { formatPatch, type StructuredPatchHunk, structuredPatch } from 'diff';
import type { Replacement } from '../core/fix.js';
import { compareText, overlaps, splitLines } from '../core/location.js';
import { MASK, type Snapshot } from '../core/snapshot.js';

const BYTE_ORDER_MARK = '\uFEFF';
const CONTEXT_LINES = [3, 2, 1];

/** The text of a file with its byte order mark and line ends as they are stored. */
export const storedText = (bytes: Uint8Array): string => Buffer.from(bytes).toString('utf8');

export function pathsOf(replacements: readonly Replacement[]): string[] {
  return [...new Set(replacements.map(({ path }) => path))].sort(compareText);
}

export const lineCountOf = ({ text }: Replacement): number => (text === '' ? 0 : text.split('\n').length);

/** Applies those of the replacements that belong to `path`. New lines end as the lines that they replace did. */
export function patchText(path: string, stored: string, replacements: readonly Replacement[]): string {
  const mark = stored.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const lines = stored.slice(mark.length).split(/(?<=\n)/);
  const endOf = (line: string | undefined): string | undefined => /\r?\n$/.exec(line ?? '')?.[0];
  const lastFirst = replacements.filter((one) => one.path === path).sort((a, b) => b.startLine - a.startLine);
  for (const { startLine, endLine, text } of lastFirst) {
    const inner = endOf(lines[startLine - 1]) ?? endOf(lines[0]) ?? '\n';
    const written = text === '' ? '' : text.replaceAll('\n', inner) + (endOf(lines[endLine - 1]) ?? '');
    lines.splice(startLine - 1, endLine - startLine + 1, written);
  }
  return mark + lines.join('');
}

/** Git takes a hunk with no context above its edit, but not one with none below. */
function withoutLineAbove(hunk: StructuredPatchHunk): StructuredPatchHunk {
  const { oldStart, oldLines, newStart, newLines, lines } = hunk;
  if (!lines[0]?.startsWith(' ') || oldLines < 2) return hunk;
  return {
    oldStart: oldStart + 1,
    oldLines: oldLines - 1,
    newStart: newStart + 1,
    newLines: newLines - 1,
    lines: lines.slice(1),
  };
}

/** Takes as much context as shows no secret. One that stands right below an edit is masked, and git then refuses the diff. */
function diffOfFile(path: string, stored: string, masked: string, replacements: readonly Replacement[]): string {
  const maskedLines = splitLines(masked);
  const holdsSecret = (start: number, count: number): boolean =>
    maskedLines.slice(start - 1, start - 1 + count).some((line) => line.includes(MASK));
  const diffOf = (before: string, context: number): ReturnType<typeof structuredPatch> =>
    structuredPatch(`a/${path}`, `b/${path}`, before, patchText(path, before, replacements), undefined, undefined, {
      context,
    });
  const patches = CONTEXT_LINES.map((context) => diffOf(stored, context));
  const least = patches.at(-1);
  const hunks = least?.hunks.map((hunk) => (holdsSecret(hunk.oldStart, 1) ? withoutLineAbove(hunk) : hunk)) ?? [];
  const patch =
    [...patches, least && { ...least, hunks }].find(
      (one) => !one?.hunks.some((hunk) => holdsSecret(hunk.oldStart, hunk.oldLines)),
    ) ?? diffOf(masked, 1);
  return patch ? formatPatch({ ...patch, isGit: true }) : '';
}

/** A unified diff against `head`, whose `read()` is masked. */
export async function unifiedDiff(replacements: readonly Replacement[], head: Snapshot): Promise<string> {
  let diff = '';
  for (const path of pathsOf(replacements)) {
    const [bytes, masked] = await Promise.all([head.readBytes(path), head.read(path)]);
    if (bytes && masked !== undefined) diff += diffOfFile(path, storedText(bytes), masked, replacements);
  }
  return diff;
}

/** Both sets together, or undefined if they edit the same lines differently. What both hold, such as an import, counts once. */
export function merged(taken: readonly Replacement[], more: readonly Replacement[]): Replacement[] | undefined {
  const clashes = (a: Replacement, b: Replacement): boolean => a.path === b.path && overlaps(a, b);
  const isSame = (a: Replacement, b: Replacement): boolean =>
    clashes(a, b) && a.startLine === b.startLine && a.endLine === b.endLine && a.text === b.text;
  const fresh = more.filter((one) => !taken.some((other) => isSame(one, other)));
  return fresh.some((one) => taken.some((other) => clashes(one, other))) ? undefined : [...taken, ...fresh];
}
