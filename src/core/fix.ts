import type { Location } from './location.js';

/** Replaces a quote. Code finds its place. */
export interface Edit {
  path: string;
  existingCode: string;
  replacement: string;
  /** Picks among several matches of the quote. */
  nearLine?: number;
}

/** New text for whole lines of head, with LF line ends and no final newline. Empty text deletes the lines. */
export interface Replacement extends Location {
  text: string;
}

export interface Repro {
  language: string;
  code: string;
  /** What it printed on head, and with the patch. */
  before: string;
  after: string;
}

export interface Fix {
  state: 'proven' | 'checked' | 'unproven';
  applied: boolean;
  /** A unified diff against head that `git apply` takes. Empty for an unproven fix whose edits were refused. */
  diff: string;
  replacements: Replacement[];
  /** The SHA-256 of each edited file as it was reviewed, by path. */
  fileHashes: Record<string, string>;
  confidence: number;
  origin: 'rule' | 'model';
  attempts: number;
  /** Why it has its state, or why it was not applied. */
  reason: string;
  repro: Repro | null;
}

export interface TestRun {
  /** `failed`: tests fail on head and not on base. `failed_before`: they fail on both. A skip is never a pass. */
  state: 'passed' | 'failed' | 'failed_before' | 'skipped' | 'error';
  reason: string;
  commands: string[];
  output: string;
}
