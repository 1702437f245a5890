import { baseName } from '../core/file-names.js';

const BUILD_FILE =
  /^(\.gitignore|\.gitmodules|go\.(mod|work)|package\.json|pom\.xml|.*\.gradle(\.kts)?|.*\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.(txt|in)|Makefile|BUILD(\.bazel)?|.*\.config\.[cm]?[jt]s)$/;

/** Whether a file tells a build which dependencies to fetch, or which code to generate. */
export function isBuildFile(path: string): boolean {
  return BUILD_FILE.test(baseName(path));
}
