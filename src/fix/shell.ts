/** A word that Bash reads as it is. */
export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export const MISSING_TOOL = /^sentinel: missing (.+)$/m;

/** Ends a script, saying so on standard error, unless `test` succeeds. */
export function needs(tool: string, test = `command -v ${tool}`): string {
  return `${test} >/dev/null 2>&1 || { echo 'sentinel: missing ${tool}' >&2; exit 127; }`;
}

export const GO_ENV =
  'export GOFLAGS="-buildvcs=false -modcacherw -gcflags=all=-dwarf=false" GOTOOLCHAIN=local GOMAXPROCS=4 GOMODCACHE="$SENTINEL_KEPT/go-modules"';

/** Links to the kept build cache spare each run the standard library, and let none change it for the next. */
export const GO_OFFLINE = `${GO_ENV} GOPROXY=off GOCACHE="$TMPDIR/go-build"
cp -rs "$SENTINEL_KEPT/go-build" "$GOCACHE" 2>/dev/null; rm -f "$GOCACHE/trim.txt"`;

/** A JVM sizes its heap by the machine's memory, not by the sandbox's cap. */
export const JVM_OPTIONS = '-Xmx768m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData';

export const MAVEN = `MAVEN_OPTS="${JVM_OPTIONS}" mvn -B -ntp -Dmaven.repo.local="$SENTINEL_KEPT/maven"`;
/** Without these, Maven fails in each module that holds none of the named tests. */
export const MAVEN_ANY_MODULE = '-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false';
