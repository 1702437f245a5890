import type { SandboxJob } from '../../core/sandbox.js';
import type { Snapshot } from '../../core/snapshot.js';

/** One run of a repro. The text on disk and the code that runs can differ, which exposes a repro that reads source. */
export interface Trial {
  code: string;
  /** The file of the finding. */
  path: string;
  head: Snapshot;
  /** Every path of head. */
  paths: ReadonlySet<string>;
  /** The files that differ from head on disk. */
  shown: ReadonlyMap<string, Uint8Array>;
  /** Source that runs in place of what is on disk. */
  executed: ReadonlyMap<string, string>;
}

/** The words that a run appends to the file `$SENTINEL_MARKS`, a line each. */
export const MARKS = { built: 'built', reached: 'reached', inspected: 'inspected' } as const;

export type ReproJob = Pick<SandboxJob, 'script' | 'files' | 'helpers'>;

export interface ReproRunner {
  /** The source files that it can run in place of others. */
  sources: RegExp;
  /** An expression that leaves the mark `reached`, and is falsy. */
  probe: string;
  /** Output that shows something missing from the sandbox. */
  missingDependency: RegExp;
  /** Output of a mistake in the repro, unless it was raised in the faulty file. */
  ownMistake: RegExp;
  /** Its script leaves the mark `built` once the code has compiled, and prints only to standard output. */
  job(trial: Trial): Promise<ReproJob>;
}

export const MARK_BUILT = `echo ${MARKS.built} >>"$SENTINEL_MARKS"`;

/** The source of a file as it runs in a trial. */
export async function executedSource(trial: Trial, path: string): Promise<string | undefined> {
  const bytes = trial.shown.get(path) ?? (await trial.head.readBytes(path));
  return trial.executed.get(path) ?? (bytes && new TextDecoder().decode(bytes));
}

/** For compilers: the source that runs in place of what is on disk, below `$SENTINEL_JOB/executed`. */
export function executedHelpers({ executed }: Trial): Map<string, string> {
  return new Map([...executed].map(([path, source]) => [`executed/${path}`, source]));
}
