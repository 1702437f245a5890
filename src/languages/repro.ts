import type { Node } from 'web-tree-sitter';
import type { SandboxJob } from '../core/sandbox.js';
import type { ReproSyntax } from './repro-syntax.js';
import type { Project } from './toolchain.js';

/** One run of a repro. The text on disk and the code that runs can differ, which exposes a repro that reads source. */
export interface Trial extends Project {
  /** The repro as it was written. */
  code: string;
  /** The repro with calls of the recorder around its steps. */
  instrumented: string;
  /** The recorder's name, which also opens each record. It is drawn for each run, after the patch was written. */
  recorder: string;
  /** The file of the finding. */
  path: string;
  /** The files that differ from head on disk. */
  shown: ReadonlyMap<string, Uint8Array>;
  /** Source that runs in place of what is on disk. */
  executed: ReadonlyMap<string, string>;
  /** Parses a text as the file that `path` names. */
  readTree<T>(path: string, text: string, read: (root: Node) => T): Promise<T | undefined>;
}

/**
 * A run appends its evidence to this file in `$SENTINEL_JOB`. Each line is the recorder's name and one record:
 *
 * - `built`: the code has compiled.
 * - `reached`: the probe in the faulty code ran.
 * - `enter STEP [TIMES]`, `leave STEP [TIMES]`: a step of the repro began, or finished without failing.
 * - `test passed|failed|skipped NAME`: what a test runner reports.
 * - `stand-in NAME`: the project's code got a library that is not installed.
 * - `inspected`: the repro turned a patched function into text.
 * - `tampered`: the project's code replaced an assertion function.
 * - `end`: the repro ran to its end, or to an exit of its own.
 */
export const EVIDENCE_FILE = 'evidence';

/** A step is recorded at once this many times, so a crash loses nothing. Further times are summed up with `end`. */
export const EAGER_RECORDS = 50;

export type ReproJob = Pick<SandboxJob, 'script' | 'files' | 'helpers'> & {
  /** Missing libraries that the repro's text supplies. Others show only when it runs. */
  standIns?: string[];
};

export interface ReproRunner {
  /** What a repro for a file is written in, and how the fixer is asked for it. */
  styleOf(path: string): { language: string; instruction: string };
  syntax: ReproSyntax;
  /** The source files that it can run in place of others. */
  sources: RegExp;
  /** Whether the project's test files see the recorder, so that a repro may run their assertions as its own. */
  recordsTestFiles: boolean;
  /** An expression that records `reached`, and is falsy. */
  probe: string;
  /** Output that shows something missing from the sandbox. */
  missingDependency: RegExp;
  /** Output of a mistake in the repro, unless it was raised in the faulty file. */
  ownMistake: RegExp;
  /** Its script prints only to standard output. */
  job(trial: Trial): Promise<ReproJob>;
}

/** A line of Bash for just before the repro starts. A file that is newer than `started` is one that the repro wrote. */
export const MARK_START = 'touch "$SENTINEL_JOB/started"';

/** A line of Bash that records `built`. */
export const recordBuilt = ({ recorder }: Trial): string => `echo ${recorder} built >>"$SENTINEL_JOB/${EVIDENCE_FILE}"`;

/** The source of a file as it runs in a trial. */
export async function executedSource(trial: Trial, path: string): Promise<string | undefined> {
  const bytes = trial.shown.get(path) ?? (await trial.head.readBytes(path));
  return trial.executed.get(path) ?? (bytes && new TextDecoder().decode(bytes));
}

/** For compilers: the source that runs in place of what is on disk, below `$SENTINEL_JOB/executed`. */
export function executedHelpers({ executed }: Trial): Map<string, string> {
  return new Map([...executed].map(([path, source]) => [`executed/${path}`, source]));
}
