import type { Node } from 'web-tree-sitter';
import { type Hit, type SourceFile, type Span, spanOf } from './check.js';

/** An unsafe setting that a pattern finds. */
export interface Setting {
  /** Global, with indices. With `safe`, its first group is the value to replace. */
  pattern: RegExp;
  safe?: string;
  /** `node` is the smallest one at the start of the match. */
  applies?: (node: Node, file: SourceFile) => boolean;
}

export function hitFor(match: RegExpExecArray, { safe }: Setting, describe: (at: Span) => Hit): Hit {
  const at = spanOf(match);
  if (safe === undefined) return describe(at);
  const value = spanOf(match, 1);
  const replacement =
    match[0].slice(0, value.startIndex - match.index) + safe + match[0].slice(value.endIndex - match.index);
  return { ...describe(at), mend: { at, replacement } };
}
