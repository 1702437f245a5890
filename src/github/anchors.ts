import type { Finding } from '../core/finding.js';
import type { Replacement } from '../core/fix.js';
import { type LineRange, type Location, overlaps, splitLines } from '../core/location.js';
import { MASK } from '../core/snapshot.js';
import type { DiffFiles } from './diff-files.js';

export interface Placement extends Location {
  /** New text for exactly these lines. */
  suggestion?: string;
}

/** A replacement that copies in the line beside its range still parses, and doubles that line when it is applied. */
function repeatsNeighbour({ startLine, endLine, text }: Replacement, lines: string[]): boolean {
  const replacement = text.split('\n');
  const repeats = (line: string | undefined, own: string | undefined, neighbour: string | undefined): boolean =>
    Boolean(line?.trim()) && line === neighbour && line !== own;
  return (
    repeats(replacement[0], lines[startLine - 1], lines[startLine - 2]) ||
    repeats(replacement.at(-1), lines[endLine - 1], lines[endLine])
  );
}

function suggestionFor({ fix, anchor }: Finding, hunks: LineRange[], text: string | undefined): Placement | undefined {
  const [replacement, ...others] = fix && fix.state !== 'unproven' ? fix.replacements : [];
  if (!replacement || others.length > 0 || text === undefined) return undefined;
  const { path, startLine, endLine } = replacement;
  const fits =
    path === anchor.path &&
    hunks.some((hunk) => hunk.startLine <= startLine && endLine <= hunk.endLine && overlaps(hunk, anchor)) &&
    !replacement.text.includes(MASK) &&
    !repeatsNeighbour(replacement, splitLines(text));
  return fits ? { path, startLine, endLine, suggestion: replacement.text } : undefined;
}

/**
 * Where GitHub will accept a finding's comment, if anywhere: one bad anchor would lose the whole review.
 * `text` is the anchor's file at head.
 */
export function placeComment(
  finding: Finding,
  files: DiffFiles | undefined,
  text: string | undefined,
): Placement | undefined {
  const { path, startLine, endLine } = finding.anchor;
  if (!files) return { path, startLine, endLine: startLine };
  const hunks = files.get(path)?.hunks ?? [];
  const hunk = hunks.find((candidate) => overlaps(candidate, finding.anchor));
  if (!hunk) return undefined;
  const clipped = { path, startLine: Math.max(startLine, hunk.startLine), endLine: Math.min(endLine, hunk.endLine) };
  return suggestionFor(finding, hunks, text) ?? clipped;
}
