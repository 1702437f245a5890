import { randomBytes } from 'node:crypto';
import { posix } from 'node:path';
import type { Location } from '../../core/location.js';
import { isTestPath } from '../../core/paths.js';
import { MISSING_TOOL } from '../../core/shell.js';
import type { Snapshot } from '../../core/snapshot.js';
import { languageOf } from '../../languages/registry.js';
import { EVIDENCE_FILE, type ReproRunner, type Trial } from '../../languages/repro.js';
import type { Toolchain } from '../../languages/toolchain.js';
import { readTree } from '../../syntax/read-tree.js';
import { LIMIT_WORDS, presentable } from '../output.js';
import { type Bench, installDependencies, warmUp } from '../setup.js';
import { type Evidence, missingEvidence, readEvidence } from './evidence.js';
import { functionNames, type Instrumented, type InstrumentOptions, instrument, restoreLines } from './instrument.js';
import { withProbes } from './probe.js';

/** The sandbox lacks the language's compiler or interpreter. */
export class MissingToolchain extends Error {}

export interface ReproRun {
  /** Why the run does not show what it had to, if it does not. */
  problem: string | undefined;
  /** Masked. */
  output: string;
  evidence: Evidence;
}

/** A repro and the code that it is about. */
export interface Subject {
  code: string;
  fault: Location;
}

/** Its `problem` is set when the run ended for a reason that says nothing about the code. */
interface Observation extends ReproRun {
  failed: boolean;
  raw: string;
}

type Files = ReadonlyMap<string, Uint8Array>;

const MAX_TEST_FILES = 5;

/** What a finding's repro is written in, if Sentinel can run one. */
export async function reproStyleOf(path: string): Promise<ReturnType<ReproRunner['styleOf']> | undefined> {
  const runner = (await languageOf(path)?.toolchain?.())?.repro;
  return runner?.sources.test(path) ? runner.styleOf(path) : undefined;
}

async function toolchainOf({ fault }: Subject): Promise<Toolchain> {
  const toolchain = await languageOf(fault.path)?.toolchain?.();
  if (!toolchain) throw new Error(`no repro can run for ${fault.path}`);
  return toolchain;
}

/** The project's tests that a repro names. It may run them, and then their assertions are its own. */
async function namedTests(code: string, runner: ReproRunner, head: Snapshot): Promise<string[]> {
  if (!runner.recordsTestFiles) return [];
  const isNamed = (path: string): boolean => {
    const { name } = posix.parse(path);
    return (
      code.includes(path.slice(0, path.lastIndexOf('.'))) || (isTestPath(posix.basename(path)) && code.includes(name))
    );
  };
  return (await head.list())
    .filter((path) => runner.sources.test(path) && isTestPath(path) && isNamed(path))
    .slice(0, MAX_TEST_FILES);
}

async function instrumentTests(
  code: string,
  runner: ReproRunner,
  head: Snapshot,
  options: Omit<InstrumentOptions, 'path'>,
): Promise<Map<string, Instrumented & { written: string }>> {
  const tests = new Map<string, Instrumented & { written: string }>();
  let nextId = options.firstId;
  for (const path of await namedTests(code, runner, head)) {
    const written = new TextDecoder().decode(await head.readBytes(path));
    const test = await instrument(written, runner.syntax, { ...options, path, name: path, firstId: nextId });
    if (test) tests.set(path, { ...test, written });
    nextId += test?.sites.length ?? 0;
  }
  return tests;
}

async function observe(
  bench: Bench,
  subject: Subject,
  shown: Files,
  executed: Trial['executed'],
): Promise<Observation> {
  const toolchain = await toolchainOf(subject);
  const runner = toolchain.repro;
  const { head } = bench.change;
  const {
    code,
    fault: { path },
  } = subject;
  await installDependencies(bench);
  await warmUp(bench, toolchain, path);

  const recorder = `Sentinel${randomBytes(8).toString('hex')}`;
  const subjects = await functionNames(path, (await head.read(path)) ?? '', runner.syntax);
  const repro = await instrument(code, runner.syntax, { path, recorder, subjects, firstId: 0 });
  const tests = await instrumentTests(code, runner, head, { recorder, subjects, firstId: repro?.sites.length ?? 0 });
  const { standIns = [], ...job } = await runner.job({
    ...{ code, instrumented: repro?.text ?? code, recorder, path, head, executed, readTree },
    paths: new Set(await head.list()),
    shown: new Map([...shown, ...[...tests].map(([name, { text }]) => [name, Buffer.from(text)] as const)]),
  });
  const result = await bench.sandbox.run({
    ...job,
    timeoutSeconds: bench.config.sandbox_timeout_seconds,
    script: `export SENTINEL_COPY="$PWD"; : >"$SENTINEL_JOB/${EVIDENCE_FILE}"
(\n${job.script}\n); code=$?
cat "$SENTINEL_JOB/${EVIDENCE_FILE}" >&2; exit "$code"`,
  });

  const files = [...(repro ? [{ ...repro, written: code }] : []), ...tests.values()];
  const evidence = readEvidence(
    result.stderr,
    recorder,
    files.flatMap(({ sites }) => sites),
  );
  for (const name of standIns) evidence.standIns.add(name);
  const missing = !evidence.flags.has('built') && MISSING_TOOL.exec(result.stderr)?.[1];
  if (missing) {
    const remedy = 'put it on the PATH or, for E2B, set E2B_TEMPLATE to a template that has it';
    throw new MissingToolchain(`the sandbox has no ${missing} for ${runner.styleOf(path).language} repros; ${remedy}`);
  }

  const failed = result.exitCode !== 0;
  let problem: string | undefined;
  if (result.limit) problem = LIMIT_WORDS[result.limit];
  else if (failed && runner.missingDependency.test(result.stdout)) problem = 'needs a missing dependency';
  else if (!evidence.flags.has('built')) problem = 'does not compile';
  else if (!repro) problem = 'uses syntax that Sentinel cannot read, so its assertions cannot be followed';
  // How much a capped run had printed differs from run to run.
  const printed = result.limit ? result.stdout.slice(0, 500) : result.stdout;
  const raw = files
    .reduce((output, { written, text }) => restoreLines(output, written, text), printed)
    .replaceAll(recorder, 'Sentinel')
    .replaceAll(`${runner.probe}; `, '');
  return { failed, problem, evidence, raw, output: presentable(raw) };
}

/** Runs head's code, whatever text `shown` puts on disk, and asks for a failure that the faulty code causes. */
async function runHeadCode(bench: Bench, subject: Subject, shown: Files): Promise<ReproRun> {
  const runner = (await toolchainOf(subject)).repro;
  const { fault } = subject;
  const executed = new Map<string, string>();
  for (const path of [fault.path, ...shown.keys()].filter((one) => runner.sources.test(one))) {
    executed.set(path, new TextDecoder().decode(await bench.change.head.readBytes(path)));
  }
  const probed = await withProbes(fault.path, executed.get(fault.path) ?? '', fault, runner);
  if (probed) executed.set(fault.path, probed);

  const { failed, raw, ...run } = await observe(bench, subject, shown, executed);
  const name = posix.basename(fault.path);
  const raisedThere = raw.includes(`${name}", line `) || raw.includes(`${name}:`);
  if (run.problem) return run;
  if (probed && !run.evidence.flags.has('reached')) {
    return { ...run, problem: `never ran the faulty code at ${fault.path}:${fault.startLine}` };
  }
  if (!failed) return { ...run, problem: 'passes' };
  if (raisedThere || !runner.ownMistake.test(raw)) return run;
  return { ...run, problem: 'fails at a mistake of its own, not in the faulty code or at an assertion' };
}

/** On head, the repro must run the faulty code and fail there or at its own assertion. */
export function runOnHead(bench: Bench, subject: Subject): Promise<ReproRun> {
  return runHeadCode(bench, subject, new Map());
}

/** With the patch it must reach its end, and what failed in the run `onHead` must run and hold. */
export async function runPatched(bench: Bench, subject: Subject, onHead: Evidence, patched: Files): Promise<ReproRun> {
  const { problem, failed, evidence, output } = await observe(bench, subject, patched, new Map());
  return { problem: problem ?? (failed ? 'still fails' : missingEvidence(onHead, evidence)), output, evidence };
}

/**
 * The control: with the patched text on disk but head's code running, it must fail again. A repro that passes here
 * reads the source, or depends on chance or on an earlier run.
 */
export async function failsWithPatchedTextOnly(bench: Bench, subject: Subject, patched: Files): Promise<boolean> {
  return (await runHeadCode(bench, subject, patched)).problem === undefined;
}
