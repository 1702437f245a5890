import { posix } from 'node:path';
import { JVM_OPTIONS, needs, quoted } from '../shell.js';
import { executedHelpers, executedSource, MARK_BUILT, MARKS, type ReproRunner, type Trial } from './runner.js';

const PROBE_CLASS = `package sentinelprobe;

public final class Probe {
  private static volatile boolean marked;

  public static void reached() {
    if (marked) return;
    marked = true;
    try (java.io.Writer marks = new java.io.FileWriter(System.getenv("SENTINEL_MARKS"), true)) {
      marks.write("${MARKS.reached}\\n");
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }
}
`;

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const DECLARATION =
  /\b(public\s+)?(?:(?:final|abstract)\s+)?(?:class|record|enum|interface)\s+([\w$]+)|\bvoid\s+main\s*\(|[{}]/g;
const SOURCE_ROOT = /^(.*\/)?src\/main\/java(?=\/)/;

function packageOf(source: string): string {
  return /^\s*package\s+([\w.]+)\s*;/m.exec(source.replace(COMMENTS_AND_STRINGS, ''))?.[1] ?? '';
}

/** The class that names the file, and the one to start. */
function classesOf(code: string): { file: string; main: string } {
  let [depth, current] = [0, 'Repro'];
  const found: { file?: string; main?: string } = {};
  for (const [token, isPublic, name] of code.replace(COMMENTS_AND_STRINGS, '').matchAll(DECLARATION)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
    else if (!name) found.main ??= current;
    else if (depth === 0) {
      current = name;
      if (isPublic) found.file = name;
    }
  }
  return { file: found.file ?? found.main ?? current, main: found.main ?? current };
}

/** Where the compiler finds the other classes: beside the faulty one, and in each module's main sources. */
function sourceRoots(trial: Trial, faultyPackage: string): string[] {
  const folder = posix.dirname(trial.path);
  const packageFolder = faultyPackage.replaceAll('.', '/');
  const own = `/${folder}`.endsWith(`/${packageFolder}`) ? folder.slice(0, -packageFolder.length) || '.' : folder;
  const others = [...trial.paths].flatMap((path) => SOURCE_ROOT.exec(path)?.[0] ?? []);
  return [...new Set([own, ...others, '.'])];
}

/** Lines that put the executed source in place for the build, and the shown text back after it. */
function swapForBuild(trial: Trial): { helpers: Map<string, string>; swapIn: string; swapOut: string } {
  const helpers = executedHelpers(trial);
  if (helpers.size === 0) return { helpers, swapIn: '', swapOut: '' };
  helpers.set('swapped', [...trial.executed.keys()].map((path) => `./${path}\0`).join(''));
  return {
    helpers,
    swapIn: 'tar -cf "$SENTINEL_JOB/shown.tar" --null -T "$SENTINEL_JOB/swapped" && cp -r "$SENTINEL_JOB/executed/." .',
    swapOut: 'tar -xmf "$SENTINEL_JOB/shown.tar"',
  };
}

export const JAVA: ReproRunner = {
  sources: /\.java$/,
  probe: 'sentinelprobe.Probe.reached()',
  missingDependency:
    /error: package \S+ does not exist|\b(NoClassDefFoundError|ClassNotFoundException)\b|No suitable driver/,
  ownMistake: /\b(NoSuchMethod|NoSuchField|NoSuchFile|FileNotFound)(Error|Exception)\b|Main method not found/,
  async job(trial) {
    const { helpers, swapIn, swapOut } = swapForBuild(trial);
    const { file, main } = classesOf(trial.code);
    const faultyPackage = packageOf((await executedSource(trial, trial.path)) ?? '');
    // A repro that names no package joins the faulty class's, unless it would hide a class there.
    const hidesClass = trial.paths.has(posix.join(posix.dirname(trial.path), `${file}.java`));
    const joins = faultyPackage !== '' && packageOf(trial.code) === '' && !hidesClass;
    const source = joins ? `package ${faultyPackage}; ${trial.code}` : trial.code;
    helpers.set('sentinelprobe/Probe.java', PROBE_CLASS).set(`repro/${file}.java`, source);
    const roots = sourceRoots(trial, faultyPackage);
    const resources = roots.map((root) => root.replace(/java\/?$/, 'resources'));
    const jars = [...trial.paths].filter((path) => path.endsWith('.jar'));
    const start = [packageOf(source), main].filter(Boolean).join('.');
    return {
      files: trial.shown,
      helpers,
      script: `${needs('javac')}
exec 2>&1
${swapIn}
find . -name module-info.java -delete; find . -name '*.class' -delete
libraries=${quoted([...resources, ...jars].join(':'))}:$(cat "$SENTINEL_KEPT/classpath" 2>/dev/null)
mkdir "$TMPDIR/classes"
javac ${JVM_OPTIONS.replace(/(^| )/g, '$1-J')} -encoding UTF-8 -nowarn -d "$TMPDIR/classes" -cp "$libraries" \\
  -sourcepath ${quoted(roots.join(':'))} "$SENTINEL_JOB"/{sentinelprobe,repro}/*.java ${quoted(`./${trial.path}`)} || exit
${swapOut}
${MARK_BUILT}
java ${JVM_OPTIONS} -ea -cp "$TMPDIR/classes:$libraries" ${quoted(start)}`,
    };
  },
};
