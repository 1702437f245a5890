import { posix } from 'node:path';
import type { Config } from '../../core/config.js';
import type { Snapshot } from '../../core/snapshot.js';
import { projectOf, pythonRoots } from '../layout.js';
import { USE_LOADER } from '../node/loader.js';
import { buildFolderOf } from '../setup.js';
import { GO_OFFLINE, MAVEN, MAVEN_ANY_MODULE, needs, quoted } from '../shell.js';
import { type EcosystemName, findRelatedTests } from './related.js';

export type RunnerName = 'pytest' | 'node:test' | 'vitest' | 'jest' | 'go test' | 'Maven' | 'test_command';

/** Tests that one command runs. */
export interface Suite {
  runner: RunnerName;
  /** Where the command runs. */
  folder: string;
  /** Paths from the root; empty for a configured command. */
  files: string[];
  /** Lines that come before the command, run at the root. */
  preamble: string;
  /** The command for some of the files: base may lack a few. */
  command(files: string[]): string;
}

/** More would outgrow a command line. */
const MAX_FILES_PER_SUITE = 500;
const PYTHON_MANIFESTS = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'setup.py'];

const fromFolder = (folder: string, path: string): string => `./${posix.relative(folder, path)}`;

/** Finds a package's command as npm does, in each folder above; Vite also needs a `node_modules` that it can write to. */
function nodeTool(name: string, folder: string): string {
  return `mkdir -p node_modules; folder=$(cd ${quoted(`./${folder}`)} && pwd); tools=
while [ -n "$folder" ]; do tools="$tools$folder/node_modules/.bin:"; folder=\${folder%/*}; done
export PATH="$tools$PATH"
${needs(name)}`;
}

function suiteOf(runner: RunnerName, folder: string, files: string[], roots: string[]): Suite {
  const listed = (some: string[]): string => some.map((path) => quoted(fromFolder(folder, path))).join(' ');
  const suite = (preamble: string, command: Suite['command']): Suite => ({ runner, folder, files, preamble, command });
  switch (runner) {
    case 'pytest':
      return suite(`${needs('pytest', 'python3 -c "import pytest"')}
export PYTHONHASHSEED=0 COLUMNS=200 PYTHONPATH=${roots.map((root) => `"$PWD"/${quoted(root)}`).join(':')}`, (some) =>
        `python3 -m pytest --verbosity=1 --no-header -rfE --tb=short --maxfail=0 --continue-on-collection-errors -p no:cacheprovider ${listed(some)}`);
    case 'vitest':
      return suite(
        nodeTool('vitest', folder),
        (some) => `vitest run --reporter=default --no-file-parallelism ${listed(some)}`,
      );
    case 'jest':
      return suite(nodeTool('jest', folder), (some) => `jest --ci --runInBand --runTestsByPath ${listed(some)}`);
    case 'go test':
      return suite(`${needs('go')}\n${GO_OFFLINE}`, (some) =>
        `go test -v -vet=off ${listed([...new Set(some.map(posix.dirname))])}`);
    case 'Maven':
      return suite(needs('mvn'), (some) => {
        const classes = some.map((path) => posix.basename(path, '.java')).join(',');
        return `${MAVEN} -o test ${quoted(`-Dtest=${classes}`)} ${MAVEN_ANY_MODULE}`;
      });
    default:
      return suite(`${needs('node')}\n${USE_LOADER}`, (some) => `node --test --test-reporter=tap ${listed(some)}`);
  }
}

async function nodeRunnerOf(path: string, head: Snapshot, folder: string): Promise<RunnerName | undefined> {
  const text = (await head.read(path)) ?? '';
  if (/['"]node:test['"]/.test(text)) return 'node:test';
  const manifests = await Promise.all([folder, '.'].map((one) => head.read(posix.join(one, 'package.json'))));
  const named = /['"/ ](vitest|jest)\b/.exec([text.match(/from ['"].*/g), ...manifests].join('\n'))?.[1];
  const usesGlobals = /\b(describe|it|test)(\.\w+)?\(/.test(text);
  if (named) return usesGlobals ? (named as RunnerName) : undefined;
  // Node's runner also takes a plain script of assertions.
  return !usesGlobals && /\bassert\b/.test(text) ? 'node:test' : undefined;
}

async function homeOf(
  name: EcosystemName,
  path: string,
  head: Snapshot,
  paths: ReadonlySet<string>,
): Promise<[RunnerName | undefined, string | undefined]> {
  if (name === 'python') return ['pytest', projectOf(path, PYTHON_MANIFESTS, paths) ?? '.'];
  if (name === 'go') return ['go test', projectOf(path, ['go.mod'], paths)];
  if (name === 'java') return ['Maven', buildFolderOf(path, ['pom.xml'], paths)];
  const folder = projectOf(path, ['package.json'], paths) ?? '.';
  return [await nodeRunnerOf(path, head, folder), folder];
}

/** The commands that run the tests related to some files. `test_command` stands in for them all. */
export async function findSuites(touched: string[], head: Snapshot, config: Config): Promise<Suite[]> {
  const configured = config.test_command;
  if (configured) {
    const preamble = `${GO_OFFLINE}\nmkdir -p node_modules; export PATH="$PWD/node_modules/.bin:$PATH"`;
    return [{ runner: 'test_command', folder: '.', files: [], preamble, command: () => configured }];
  }
  const paths = new Set(await head.list());
  const groups = new Map<string, { runner: RunnerName; folder: string; files: string[] }>();
  for (const [name, tests] of await findRelatedTests(touched, head)) {
    for (const path of tests) {
      const [runner, folder] = await homeOf(name, path, head, paths);
      if (!runner || !folder) continue;
      const group = groups.get(`${runner} ${folder}`) ?? { runner, folder, files: [] };
      groups.set(`${runner} ${folder}`, group);
      group.files.push(path);
    }
  }
  const roots = [
    ...new Set(touched.filter((path) => path.endsWith('.py')).flatMap((path) => pythonRoots(path, paths))),
  ];
  return [...groups.values()].flatMap(({ runner, folder, files }) =>
    Array.from({ length: Math.ceil(files.length / MAX_FILES_PER_SUITE) }, (_, index) =>
      suiteOf(runner, folder, files.slice(index * MAX_FILES_PER_SUITE, (index + 1) * MAX_FILES_PER_SUITE), roots),
    ),
  );
}
