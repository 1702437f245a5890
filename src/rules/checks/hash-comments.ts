const HASH_COMMENT = /(?<=^|[ \t])#[^\r\n]*/gm;

/** For settings and scripts, which have no tree: the text with spaces in place of its `#` comments. */
export function blankHashComments(text: string): string {
  return text.replace(HASH_COMMENT, (comment) => ' '.repeat(comment.length));
}
