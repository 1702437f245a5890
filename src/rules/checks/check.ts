import type { Node } from 'web-tree-sitter';
import type { RuleId, Severity } from '../../core/taxonomy.js';

export interface TextFile {
  path: string;
  text: string;
}

export interface SourceFile extends TextFile {
  root: Node;
  /** When the checks on this file must end, by `performance.now()`. */
  deadline: number;
}

/** Offsets in a file's text. A syntax node is one. */
export interface Span {
  startIndex: number;
  endIndex: number;
}

export interface Mend {
  at: Span;
  replacement: string;
}

/** What a check finds. */
export interface Hit {
  ruleId: RuleId;
  severity: Severity;
  /** The faulty code and no more: the fault keeps its identity while only code outside this span is edited. */
  at: Span;
  claim: string;
  invariant: string;
  violatingCondition: string;
  /** Only where the right code is certain. */
  mend?: Mend;
  /** A pattern that clears the fault if another source file of the same folder matches it. */
  unlessInFolder?: string;
}

/** A check reads one file and nothing else. `text` sees every file; the others see the trees of their language. */
export type Check = { text?: (file: TextFile) => Hit[] | Promise<Hit[]> } & Partial<
  Record<'python' | 'javascript' | 'java' | 'go', (file: SourceFile) => Hit[]>
>;

/** Thrown by a check that will not read a file to its end. The message completes "Not fully analysed: …". */
export class BudgetError extends Error {}

export function spanOf(match: RegExpExecArray, group = 0): Span {
  const [startIndex, endIndex] = match.indices?.[group] ?? [match.index, match.index + match[0].length];
  return { startIndex, endIndex };
}
