import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { FileChanges, SandboxLimit } from '../../core/sandbox.js';
import { loaderHelpers } from '../node/loader.js';
import { resolveImport } from '../node/resolve.js';
import { type Bench, warmUpGo } from '../setup.js';
import { MISSING_TOOL, quoted } from '../shell.js';
import type { RunnerName, Suite } from './suites.js';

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
  /** Not masked. */
  output: string;
}

interface Dialect {
  /** The first group that matched is the name of a failed test or file. */
  failure: RegExp;
  /** Its group names a passed test as `failure` would. */
  pass?: RegExp;
  anyPassed: RegExp;
}

const DIALECTS: Record<Exclude<RunnerName, 'test_command'>, Dialect> = {
  pytest: {
    failure: /^(?:FAILED|ERROR) ([^\s(].*?)(?: - .*)?$|^(?:FAIL|ERROR): (\w+ \(.*\))/gm,
    pass: /^(\S+::.*) PASSED .*\n/gm,
    anyPassed: /\b[1-9]\d* passed\b/,
  },
  'node:test': {
    failure: /^ *not ok \d+ - (?!.* # TODO)(.*)$/gm,
    pass: /^ *ok \d+ - (.*)\n/gm,
    anyPassed: /^# pass [1-9]/m,
  },
  vitest: { failure: /^ FAIL {2}(.*)$/gm, anyPassed: /^ +Tests .*\b[1-9]\d* passed/m },
  jest: { failure: /^ {2}● (?!Console$)(.*)$/gm, anyPassed: /^Tests: .*\b[1-9]\d* passed/m },
  'go test': {
    failure: /^ *--- FAIL: (\S+)|^FAIL\t(\S+ \[\w+ failed\])/gm,
    pass: /^ *--- PASS: (\S+).*\n/gm,
    anyPassed: /^--- PASS: /m,
  },
  Maven: {
    failure: /^(?:\[ERROR\] )?(?!Tests run)(\S+) .*<<< (?:FAILURE|ERROR)!|^\[ERROR\] (COMPILATION ERROR)/gm,
    anyPassed: /Tests run: (\d+), Failures: 0, Errors: 0, Skipped: (?!\1\b)/,
  },
};

const MISSING_PACKAGE =
  /No module named '?(\w+)|Cannot find (?:module|package) '([^'./][^']*)'|Failed to resolve import "([^".][^"]*)"|(?:no required module provides|providing) package (\S+?)[;: ]|(\S+)@\S+: module lookup disabled|(module lookup disabled|could not create module cache|in offline mode|Could not create local repository|requires go >=)/g;
const PYTEST_FOUND_NO_TESTS = 5;
const COMMAND_NOT_FOUND = 127;

const firstGroups = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean) ?? '');

async function helpersFor(
  suite: Suite,
  files: FileChanges,
  { change: { head } }: Bench,
): Promise<Map<string, string> | undefined> {
  if (suite.runner !== 'node:test') return undefined;
  const paths = new Set([...(await head.list()), ...files.keys()].filter((path) => files.get(path) !== null));
  return loaderHelpers({
    entries: suite.files,
    source: async (path) => new TextDecoder().decode(files.get(path) ?? (await head.readBytes(path))),
    resolve: (specifier, importer) => resolveImport(specifier, importer, head, paths),
    swapped: new Set(),
    patched: [],
  });
}

/** Runs a suite on head with `files` laid over it. */
export async function runSuite(bench: Bench, suite: Suite, files: FileChanges): Promise<Outcome> {
  const present = suite.files.filter((path) => files.get(path) !== null);
  const nothing = { failures: new Set<string>(), passes: new Set<string>(), missing: [], limit: null, output: '' };
  if (present.length === 0 && suite.files.length > 0) return { state: 'empty', ...nothing };
  if (suite.runner === 'go test') for (const path of present) await warmUpGo(bench, posix.dirname(path));

  const { exitCode, stdout, stderr, limit } = await bench.sandbox.run({
    script: `${suite.preamble}\nexec 2>&1\ncd ${quoted(`./${suite.folder}`)} || exit\n${suite.command(present)}`,
    timeoutSeconds: bench.config.sandbox_timeout_seconds,
    files,
    helpers: await helpersFor(suite, files, bench),
  });
  const output = stripVTControlCharacters(stdout);
  const dialect = suite.runner === 'test_command' ? undefined : DIALECTS[suite.runner];
  const notFound =
    !dialect && exitCode === COMMAND_NOT_FOUND ? /(\S+): (command )?not found/.exec(output)?.[1] : undefined;
  const tool = MISSING_TOOL.exec(stderr)?.[1] ?? notFound;
  if (tool) return { state: 'unrunnable', ...nothing, missing: [tool] };

  const failures = new Set(
    (dialect ? [dialect] : Object.values(DIALECTS)).flatMap(({ failure }) => firstGroups(output, failure)),
  );
  const missing = [...new Set(firstGroups(output, MISSING_PACKAGE))];
  const foundNone =
    (suite.runner === 'pytest' && exitCode === PYTEST_FOUND_NO_TESTS) || /^No test(s| files) found/m.test(output);
  let state: Outcome['state'] = 'failed';
  if (exitCode === 0 || foundNone) state = !foundNone && (dialect?.anyPassed.test(output) ?? true) ? 'passed' : 'empty';
  const passes = new Set(dialect?.pass && firstGroups(output, dialect.pass));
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
