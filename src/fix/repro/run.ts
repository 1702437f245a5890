import { posix } from 'node:path';
import type { Location } from '../../core/location.js';
import type { Grammar } from '../../languages/language.js';
import { grammarOf } from '../../languages/registry.js';
import { LIMIT_WORDS, presentable } from '../output.js';
import { type Bench, installDependencies, warmUpGo } from '../setup.js';
import { MISSING_TOOL } from '../shell.js';
import { GO } from './go.js';
import { JAVA } from './java.js';
import { NODE } from './node.js';
import { withProbes } from './probe.js';
import { PYTHON } from './python.js';
import { MARKS, type ReproRunner, type Trial } from './runner.js';

const RUNNERS: Partial<Record<string, ReproRunner>> = {
  python: PYTHON,
  javascript: NODE,
  typescript: NODE,
  tsx: NODE,
  java: JAVA,
  go: GO,
};

/** The sandbox lacks the language's compiler or interpreter. */
export class MissingToolchain extends Error {}

export interface ReproRun {
  /** Why the run does not show what it had to, if it does not. */
  problem: string | undefined;
  /** Masked. */
  output: string;
}

/** A repro and the code that it is about. */
export interface Subject {
  code: string;
  fault: Location;
}

interface Observation {
  failed: boolean;
  /** Set when the run ended for a reason that says nothing about the code. */
  spoiled: string | undefined;
  marks: Set<string>;
  raw: string;
  output: string;
}

type Files = ReadonlyMap<string, Uint8Array>;

/** The language that a finding's repro is written in, if Sentinel can run one. */
export function reproLanguageOf(path: string): string | undefined {
  const language = grammarOf(path)?.name;
  if (!language || !RUNNERS[language]) return undefined;
  return language === 'tsx' ? 'typescript' : language;
}

function toolsOf({ fault }: Subject): { grammar: Grammar; runner: ReproRunner } {
  const grammar = grammarOf(fault.path);
  const runner = grammar && RUNNERS[grammar.name];
  if (!runner) throw new Error(`no repro can run for ${fault.path}`);
  return { grammar, runner };
}

async function observe(
  bench: Bench,
  subject: Subject,
  shown: Files,
  executed: Trial['executed'],
): Promise<Observation> {
  const { runner } = toolsOf(subject);
  const { head } = bench.change;
  const { path } = subject.fault;
  await installDependencies(bench);
  if (runner === GO) await warmUpGo(bench, posix.dirname(path));
  const job = await runner.job({ code: subject.code, path, head, paths: new Set(await head.list()), shown, executed });
  const result = await bench.sandbox.run({
    ...job,
    timeoutSeconds: bench.config.sandbox_timeout_seconds,
    script: `export SENTINEL_MARKS="$SENTINEL_JOB/marks" SENTINEL_COPY="$PWD"; : >"$SENTINEL_MARKS"
(\n${job.script}\n); code=$?
cat "$SENTINEL_MARKS" >&2; exit "$code"`,
  });
  const missing = MISSING_TOOL.exec(result.stderr)?.[1];
  if (missing) {
    const remedy = 'put it on the PATH or, for E2B, set E2B_TEMPLATE to a template that has it';
    throw new MissingToolchain(`the sandbox has no ${missing} for ${reproLanguageOf(path)} repros; ${remedy}`);
  }

  const marks = new Set(result.stderr.split('\n'));
  const failed = result.exitCode !== 0;
  let spoiled: string | undefined;
  if (result.limit) spoiled = LIMIT_WORDS[result.limit];
  else if (failed && runner.missingDependency.test(result.stdout)) spoiled = 'needs a missing dependency';
  else if (!marks.has(MARKS.built)) spoiled = 'does not compile';
  // How much a capped run had printed differs from run to run.
  const raw = result.limit ? result.stdout.slice(0, 500) : result.stdout;
  return { failed, spoiled, marks, raw, output: await presentable(raw, bench.masker) };
}

/** Runs head's code, whatever text `shown` puts on disk, and asks for a failure that the faulty code causes. */
async function runHeadCode(bench: Bench, subject: Subject, shown: Files): Promise<ReproRun> {
  const { grammar, runner } = toolsOf(subject);
  const { fault } = subject;
  const executed = new Map<string, string>();
  for (const path of [fault.path, ...shown.keys()].filter((one) => runner.sources.test(one))) {
    executed.set(path, new TextDecoder().decode(await bench.change.head.readBytes(path)));
  }
  const probed = await withProbes(executed.get(fault.path) ?? '', fault, grammar, runner.probe);
  if (probed) executed.set(fault.path, probed);

  const seen = await observe(bench, subject, shown, executed);
  const output = seen.output.replaceAll(`${runner.probe}; `, '');
  const name = posix.basename(fault.path);
  const raisedThere = seen.raw.includes(`${name}", line `) || seen.raw.includes(`${name}:`);
  if (seen.spoiled) return { problem: seen.spoiled, output };
  if (probed && !seen.marks.has(MARKS.reached)) {
    return { problem: `never ran the faulty code at ${fault.path}:${fault.startLine}`, output };
  }
  if (!seen.failed) return { problem: 'passes', output };
  const isOwnMistake = !raisedThere && runner.ownMistake.test(seen.raw);
  return {
    problem: isOwnMistake ? 'fails at a mistake of its own, not in the faulty code or at an assertion' : undefined,
    output,
  };
}

/** On head, the repro must run the faulty code and fail there or at its own assertion. */
export function runOnHead(bench: Bench, subject: Subject): Promise<ReproRun> {
  return runHeadCode(bench, subject, new Map());
}

/** With the patch it must pass. `inspected`: it turned a patched function into text. */
export async function runPatched(
  bench: Bench,
  subject: Subject,
  patched: Files,
): Promise<ReproRun & { inspected: boolean }> {
  const { spoiled, failed, marks, output } = await observe(bench, subject, patched, new Map());
  return { problem: spoiled ?? (failed ? 'still fails' : undefined), output, inspected: marks.has(MARKS.inspected) };
}

/**
 * The control: with the patched text on disk but head's code running, it must fail again. A repro that passes here
 * reads the source, or depends on chance or on an earlier run.
 */
export async function failsWithPatchedTextOnly(bench: Bench, subject: Subject, patched: Files): Promise<boolean> {
  return (await runHeadCode(bench, subject, patched)).problem === undefined;
}
