import { posix } from 'node:path';
import { projectOf } from '../layout.js';
import { GO_OFFLINE, needs, quoted } from '../shell.js';
import { executedHelpers, executedSource, MARK_BUILT, MARKS, type ReproRunner, type Trial } from './runner.js';

const PACKAGE_CLAUSE = /^package\s+(\w+)/m;
const MAIN_FUNCTION = /^func main\(\)/m;

const probeFile = (name: string): string => `package ${name}

import (
	sentinelos "os"
	sentinelsync "sync"
)

var sentinelOnce sentinelsync.Once

func sentinelReached() {
	sentinelOnce.Do(func() {
		if marks, err := sentinelos.OpenFile(sentinelos.Getenv("SENTINEL_MARKS"), sentinelos.O_APPEND|sentinelos.O_WRONLY, 0); err == nil {
			marks.WriteString("${MARKS.reached}\\n")
			marks.Close()
		}
	})
}
`;

const starterFile = (name: string): string => `package ${name}

import "testing"

func TestMain(*testing.M) { sentinelRepro() }
`;

const packageOf = (source: string): string => PACKAGE_CLAUSE.exec(source)?.[1] ?? 'main';

/** For a tree without go.mod: the name that the repro's import of the faulty package implies. */
function impliedModule({ code, path }: Trial): string {
  const suffix = `/${posix.dirname(path)}`;
  const imports = Array.from(code.matchAll(/"([\w./-]+)"/g), (match) => match[1] ?? '');
  return imports.find((name) => name.endsWith(suffix))?.slice(0, -suffix.length) || 'repro';
}

/** Every repro is built as a test, which may share the faulty package even where that is a `main`. */
function reproFiles({ code, path }: Trial, faultyPackage: string): { folder: string; files: Map<string, string> } {
  const written = packageOf(code);
  const isBeside = written.replace(/_test$/, '') === faultyPackage;
  // Below the faulty package, it may import whatever `internal` packages that one may.
  const folder = posix.join(posix.dirname(path), isBeside ? '.' : 'sentinelrepro');
  const source = PACKAGE_CLAUSE.test(code) ? code : `package main\n${code}`;
  const files = new Map([
    [
      posix.join(folder, 'sentinel_repro_test.go'),
      source.replace(MAIN_FUNCTION, 'func sentinelRepro()').replace(/^\/\/ ?(go:build|\+build) .*/gm, ''),
    ],
  ]);
  if (MAIN_FUNCTION.test(code) && !/^func Test/m.test(code))
    files.set(posix.join(folder, 'sentinel_start_test.go'), starterFile(written));
  return { folder, files };
}

/** Has every build, also one that the repro starts, read the executed source. The script fills in the two folders. */
function overlayOf({ executed }: Trial): string {
  const pairs = [...executed.keys()].map((path) => [`COPY/${path}`, `JOB/executed/${path}`]);
  return JSON.stringify({ Replace: Object.fromEntries(pairs) }, null, 1);
}

export const GO: ReproRunner = {
  sources: /\.go$/,
  probe: 'sentinelReached()',
  missingDependency:
    /no required module provides|module lookup disabled|missing go\.sum entry|is not in (std|GOROOT)|could not create module cache|requires go >=/,
  ownMistake: /^panic: open .*: no such file/m,
  async job(trial) {
    const faultyFolder = posix.dirname(trial.path);
    const faultyPackage = packageOf((await executedSource(trial, trial.path)) ?? '');
    const repro = reproFiles(trial, faultyPackage);
    repro.files.set(posix.join(faultyFolder, 'sentinel_probe.go'), probeFile(faultyPackage));
    // The package's own tests could clash with the repro's names, or fail in its place.
    const ownTests = [...trial.paths].filter(
      (path) => path.endsWith('_test.go') && posix.dirname(path) === repro.folder,
    );
    const hasModule = projectOf(trial.path, ['go.mod'], trial.paths) !== undefined;
    return {
      files: new Map<string, Uint8Array | null>([
        ...trial.shown,
        ...ownTests.map((path) => [path, null] as const),
        ...[...repro.files].map(([path, source]) => [path, Buffer.from(source)] as const),
      ]),
      helpers: executedHelpers(trial).set('overlay.json', overlayOf(trial)),
      script: `${needs('go')}
exec 2>&1
${GO_OFFLINE}
${hasModule ? '' : `go mod init ${quoted(impliedModule(trial))} 2>/dev/null`}
sed -i 's|"COPY/|"'"$PWD"'/|; s|"JOB/|"'"$SENTINEL_JOB"'/|' "$SENTINEL_JOB/overlay.json"
GOFLAGS="$GOFLAGS -overlay=$SENTINEL_JOB/overlay.json"
(cd ${quoted(`./${repro.folder}`)} && go test -c -vet=off -o "$TMPDIR/repro" .) || exit
${MARK_BUILT}
"$TMPDIR/repro"`,
    };
  },
};
