import { splitLines } from '../core/location.js';
import { parseableOf } from '../languages/registry.js';
import { treeOf } from './parse.js';

export interface CommentLine {
  line: number;
  /** The comment's part of that line, with its markers. */
  text: string;
}

/** One entry for each line of each comment. Undefined when the file has no grammar. */
export async function commentsOf(path: string, text: string): Promise<CommentLine[] | undefined> {
  const parseable = parseableOf(path, text);
  const file = parseable && (await treeOf(parseable))?.file;
  return file?.comments.flatMap(({ start, end }) =>
    splitLines(file.text.slice(start, end)).map((part, offset) => ({ line: file.lineAt(start) + offset, text: part })),
  );
}
