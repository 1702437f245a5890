import { splitLines } from '../core/location.js';
import { nodesByKind, readTree } from './read-tree.js';

export interface CommentLine {
  line: number;
  /** The comment's part of that line, with its markers. */
  text: string;
}

/** One entry for each line of each comment. Undefined when the file has no grammar. */
export function commentsOf(path: string, text: string): Promise<CommentLine[] | undefined> {
  return readTree(path, text, (root, { grammar }) =>
    nodesByKind(root, { comments: grammar.syntax.comments }).comments.flatMap((node) =>
      splitLines(node.text).map((part, offset) => ({ line: node.startPosition.row + 1 + offset, text: part })),
    ),
  );
}
