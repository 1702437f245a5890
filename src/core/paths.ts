import picomatch from 'picomatch';

const TEST_FOLDER =
  /(^|\/)(tests?|__tests__|specs?|testdata|e2e|__mocks__|__fixtures__|fixtures?|testFixtures|[\w]+[-_]tests)\//i;
const TEST_FILE =
  /(^|\/)(test_[^/]*\.py|tests?\.py|conftest\.py)$|[._](test|spec)\.\w+$|[a-z0-9](Tests?|IT)\.(java|kt|cs|php)$/;
const EXAMPLE_FOLDER = /(^|\/)_?(examples?|samples?|demos?|benchmarks?|docs?)\//i;
// Below a JVM source root, folders are package names: `com/example/demo` is production code.
const JVM_PACKAGES = /(^|\/)src\/(main\/)?(java|kotlin|scala)\/.*\/|(^|\/)(com|org|net|io)\/.*\//;

export function isTestPath(path: string): boolean {
  return TEST_FILE.test(path) || TEST_FOLDER.test(path.replace(JVM_PACKAGES, '/'));
}

export function isTestOrExamplePath(path: string): boolean {
  return isTestPath(path) || EXAMPLE_FOLDER.test(path.replace(JVM_PACKAGES, '/'));
}

/** Matches as `.gitignore` does: a folder covers what it holds, and a glob with no slash matches at any depth. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const rules = globs.map((glob) => {
    const negated = glob.startsWith('!');
    const trimmed = glob.slice(Number(negated)).replace(/\/$/, '');
    const pattern = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
    return { negated, matches: picomatch([pattern || '**', `${pattern}/**`], { dot: true, windows: false }) };
  });
  return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
}

/** The paths that a model may mean, likeliest first. It copies in a heading's marks, a `./`, or a diff's `a/` or `b/`. */
export function pathsMeant(written: string): string[] {
  const plain = written
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');
  const unmarked = plain.replace(/^#+ *(?:(?:Related|Documentation): )?| \((?:new file|was .*)\)$/g, '');
  return [...new Set([written, plain, unmarked, unmarked.replace(/^[ab]\//, '')])];
}
