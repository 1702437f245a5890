import { posix } from 'node:path';
import type { Change } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import type { Sandbox } from '../core/sandbox.js';
import type { Masker } from '../core/snapshot.js';
import { projectOf } from './layout.js';
import { LIMIT_WORDS, presentable } from './output.js';
import { GO_ENV, MAVEN, MAVEN_ANY_MODULE, quoted } from './shell.js';

/** What running the reviewed code takes. */
export interface Bench {
  change: Change;
  sandbox: Sandbox;
  masker: Masker;
  config: Config;
  log: Log;
}

/** Setting up is not the code under test, so `sandbox_timeout_seconds` can lengthen its time but not shorten it. */
const MIN_SETUP_SECONDS = 600;

const NODE_INSTALL = `if [ -f pnpm-lock.yaml ]; then npx --yes pnpm install --frozen-lockfile
elif [ -f yarn.lock ]; then npx --yes yarn install
elif [ -f package-lock.json ]; then npm ci --no-audit --no-fund
else npm install --no-audit --no-fund; fi`;

// The project itself is linked, not copied, so that tests import the patched files.
const PYTHON_INSTALL = `if [ ! -d "$SENTINEL_KEPT/venv" ]; then
  # --system-site-packages would miss the packages of an environment that the operator works in.
  inherited=$(python3 -c 'import site; print(*site.getsitepackages(), sep="\\n")')
  python3 -m venv "$SENTINEL_KEPT/venv"
  echo "$inherited" >"$(echo "$SENTINEL_KEPT"/venv/lib/python*/site-packages)/inherited.pth"
fi
pip() { "$SENTINEL_KEPT/venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"; }
for file in requirements.txt requirements[-_]{dev,test,tests}.txt {dev,test}[-_]requirements.txt; do
  if [ -f "$file" ]; then pip -r "$file"; fi
done
if [ -f setup.py ] || grep -qE '^\\[(project|build-system)\\]' pyproject.toml 2>/dev/null; then pip -e '.[test,tests,dev]'; fi
"$SENTINEL_KEPT/venv/bin/python" -c 'import pytest' 2>/dev/null || pip pytest`;

// Maven fetches its test runner only once it has test classes, so it is asked for a method that none of them has.
const MAVEN_INSTALL = `${MAVEN} -q test '-Dtest=*Test*#noSuchMethod' ${MAVEN_ANY_MODULE} \\
  dependency:build-classpath -Dmdep.outputFile=target/classpath
find . -path '*/target/classpath' -exec cat {} ';' -exec printf : ';' >>"$SENTINEL_KEPT/classpath"
find . -path '*/target/*classes' -prune -exec rm -r {} +`;

const INSTALLERS = [
  { manifests: ['package.json'], sources: /\.[cm]?[jt]sx?$/, script: NODE_INSTALL },
  { manifests: ['requirements.txt', 'pyproject.toml', 'setup.py'], sources: /\.py$/, script: PYTHON_INSTALL },
  { manifests: ['go.mod'], sources: /\.go$/, script: `${GO_ENV}\ngo mod download` },
  { manifests: ['pom.xml'], sources: /\.java$/, script: MAVEN_INSTALL },
];

/** A manifest at the root speaks for its workspaces or modules; Go's modules each stand alone. */
export function buildFolderOf(path: string, manifests: string[], files: ReadonlySet<string>): string | undefined {
  const atRoot = manifests.some((name) => name !== 'go.mod' && files.has(name));
  return atRoot ? '.' : projectOf(path, manifests, files);
}

async function installScript({ change, config }: Bench): Promise<string> {
  if (config.install_command) return config.install_command;
  const files = new Set(await change.head.list());
  const touched = [...change.files.map(({ path }) => path), ...change.deleted];
  const steps = INSTALLERS.flatMap(({ manifests, sources, script }) => {
    const own = touched.filter((path) => sources.test(path) || manifests.includes(posix.basename(path)));
    const folders = new Set(own.flatMap((path) => buildFolderOf(path, manifests, files) ?? []));
    return [...folders].map((folder) => `(\ncd ${quoted(`./${folder}`)}\n${script}\n)`);
  });
  return steps.length > 0 ? ['set -e', ...steps].join('\n') : '';
}

async function install(bench: Bench): Promise<string | undefined> {
  const script = bench.config.execute_install ? await installScript(bench) : '';
  if (script === '') return undefined;
  bench.log.progress('Installing dependencies in the sandbox');
  const timeoutSeconds = Math.max(MIN_SETUP_SECONDS, bench.config.sandbox_timeout_seconds);
  const result = await bench.sandbox.run({ script: `exec 2>&1\n${script}`, timeoutSeconds, setup: 'install' });
  if (result.exitCode === 0) return undefined;
  return result.limit
    ? `The install ${LIMIT_WORDS[result.limit]}.`
    : presentable(result.stdout || 'No output.', bench.masker);
}

const finished = new WeakMap<Sandbox, Map<string, Promise<string | undefined>>>();

function once(sandbox: Sandbox, key: string, step: () => Promise<string | undefined>): Promise<string | undefined> {
  const steps = finished.get(sandbox) ?? new Map<string, Promise<string | undefined>>();
  const result = steps.get(key) ?? step();
  finished.set(sandbox, steps.set(key, result));
  return result;
}

/** Installs dependencies if the user allowed it, once for tests and repros. Resolves to the output of a failed install. */
export function installDependencies(bench: Bench): Promise<string | undefined> {
  return once(bench.sandbox, 'install', () => install(bench));
}

/** Compiles what a Go package needs ahead of the timed runs: the standard library alone can take a minute. */
export async function warmUpGo({ sandbox }: Bench, folder: string): Promise<void> {
  const script = `${GO_ENV} GOPROXY=off GOCACHE="$SENTINEL_KEPT/go-build"
go build testing testing/internal/testdeps fmt os log
cd ${quoted(`./${folder}`)} && go list -e -deps -test -export .`;
  await once(sandbox, `go ${folder}`, async () => {
    await sandbox.run({ script, timeoutSeconds: MIN_SETUP_SECONDS, setup: 'offline' });
    return undefined;
  });
}
