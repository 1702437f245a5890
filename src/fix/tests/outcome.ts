import type { FileChanges, SandboxLimit } from '../../core/sandbox.js';
import { MISSING_TOOL, quoted } from '../../core/shell.js';
import { languageOf } from '../../languages/registry.js';
import { allToolchains } from '../../languages/toolchains.js';
import { type Bench, warmUp } from '../setup.js';
import type { Suite } from './suites.js';

/** One run of a suite. */
export interface Outcome {
  /** `empty`: no test ran, or all were skipped. `unrunnable`: its tool is missing. */
  state: 'passed' | 'failed' | 'empty' | 'unrunnable';
  /** The failed tests, as far as the output names them. */
  failures: Set<string>;
  /** The passed tests, where the runner names each as it ends. */
  passes: Set<string>;
  /** The packages that could not be found, or for `unrunnable` the tool. */
  missing: string[];
  limit: SandboxLimit | null;
  output: string;
}

const COMMAND_NOT_FOUND = 127;

const firstGroups = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean) ?? '');

/** Runs a suite on head with `files` laid over it. */
export async function runSuite(bench: Bench, suite: Suite, files: FileChanges): Promise<Outcome> {
  const present = suite.files.filter((path) => files.get(path) !== null);
  const nothing = { failures: new Set<string>(), passes: new Set<string>(), missing: [], limit: null, output: '' };
  if (present.length === 0 && suite.files.length > 0) return { state: 'empty', ...nothing };
  for (const path of present) await warmUp(bench, await languageOf(path)?.toolchain?.(), path);

  const {
    exitCode,
    stdout: output,
    stderr,
    limit,
  } = await bench.sandbox.run({
    script: `${suite.preamble}\nexec 2>&1\ncd ${quoted(`./${suite.folder}`)} || exit\n${suite.command(present)}`,
    timeoutSeconds: bench.config.sandbox_timeout_seconds,
    files,
    helpers: await suite.tool?.helpers?.(suite.files, files, bench.change.head),
  });
  const { tool: runner } = suite;
  const notFound =
    !runner && exitCode === COMMAND_NOT_FOUND ? /(\S+): (command )?not found/.exec(output)?.[1] : undefined;
  const tool = MISSING_TOOL.exec(stderr)?.[1] ?? notFound;
  if (tool) return { state: 'unrunnable', ...nothing, missing: [tool] };

  const toolchains = await allToolchains();
  const runners = runner ? [runner] : toolchains.flatMap(({ suites }) => suites);
  const failures = new Set(runners.flatMap(({ failure }) => firstGroups(output, failure)));
  const missing = [...new Set(toolchains.flatMap(({ missingPackage }) => firstGroups(output, missingPackage)))];
  // A configured command's exit code means what its author chose, so only its output can say that it found no test.
  const foundNone = runners.some(({ foundNoTests }) => foundNoTests?.(runner ? exitCode : 0, output));
  let state: Outcome['state'] = 'failed';
  if (exitCode === 0 || foundNone) state = !foundNone && (runner?.anyPassed.test(output) ?? true) ? 'passed' : 'empty';
  const passes = new Set(runner?.pass && firstGroups(output, runner.pass));
  return { state, failures, passes, missing, limit, output };
}

/** What fails in `after` and did not in `before`: the tests' names, or a description where the output has none. */
export function newFailures(before: Outcome, after: Outcome): string[] {
  if (after.state !== 'failed') return [];
  const fresh = [...after.failures].filter((name) => !before.failures.has(name));
  if (before.state !== 'failed') return fresh.length > 0 ? fresh : ['the test command'];
  // A run that was cut short, or that named no test, may have hidden any failure.
  return before.limit || before.failures.size === 0 ? fresh.filter((name) => before.passes.has(name)) : fresh;
}
