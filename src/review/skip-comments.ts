import { type Change, headRange } from '../core/change.js';
import type { PlacedCandidate } from '../core/finding.js';
import { type Location, overlaps, splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { squeeze } from '../core/text.js';
import { commentsOf } from '../syntax/comments.js';

/** What a change did around a result that a comment in the source tells its scanner to skip. */
export interface SkipComment {
  isNew: boolean;
  /** Whether the code, and every step of its flow, is as base had it. */
  coversOldCode: boolean;
}

interface Line {
  code: string;
  comment: string;
}

const COMMENT_WITHOUT_GRAMMAR = /(?:^|\s)(?:#|\/\/|--|\/\*|<!--).*/;

/** Each line's code and comment, without white space. */
export async function linesApart(snapshot: Snapshot, path: string): Promise<Line[]> {
  const text = (await snapshot.read(path)) ?? '';
  const found = await commentsOf(path, text);
  const comments = found && new Map(found.map(({ line, text }) => [line, text]));
  return splitLines(text).map((line, index) => {
    const comment = (comments ? comments.get(index + 1) : COMMENT_WITHOUT_GRAMMAR.exec(line)?.[0]) ?? '';
    const at = line.lastIndexOf(comment);
    return { code: squeeze(line.slice(0, at) + line.slice(at + comment.length)), comment: squeeze(comment) };
  });
}

/**
 * Each scanner has its own marker, so any comment on the result's lines, or on the line above, stands for it.
 * `read` gives `linesApart` of a path on either side.
 */
export async function skipCommentOf(
  { path, lines, flow = [] }: Pick<PlacedCandidate, 'path' | 'lines' | 'flow'>,
  change: Change,
  read: Record<'base' | 'head', (path: string) => Promise<Line[]>>,
): Promise<SkipComment> {
  async function addedIn(place: Location, part: keyof Line): Promise<boolean> {
    const file = change.files.find((each) => each.path === place.path);
    if (!file) return false;
    if (file.oldPath === null) return true;
    const [before, after] = [await read.base(file.oldPath), await read.head(file.path)];
    const textOf = (all: Line[], start: number, end: number): string =>
      all
        .slice(Math.max(0, start - 1), end)
        .map((line) => line[part])
        .join('');
    return file.hunks.some((hunk) => {
      const range = headRange(hunk, file.lineCount);
      if (hunk.newLines === 0 || !overlaps(range, place)) return false;
      const added = textOf(after, Math.max(range.startLine, place.startLine), Math.min(range.endLine, place.endLine));
      return !textOf(before, hunk.oldStart, hunk.oldStart + hunk.oldLines - 1).includes(added);
    });
  }
  const edits = await Promise.all([{ path, ...lines }, ...flow].map((place) => addedIn(place, 'code')));
  return {
    isNew: await addedIn({ path, startLine: lines.startLine - 1, endLine: lines.endLine }, 'comment'),
    coversOldCode: !edits.includes(true),
  };
}
