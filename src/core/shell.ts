import { posix } from 'node:path';

/** A word that Bash reads as it is. */
export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export const MISSING_TOOL = /^sentinel: missing (.+)$/m;

/** Ends a script, saying so on standard error, unless `test` succeeds. */
export function needs(tool: string, test = `command -v ${tool}`): string {
  return `${test} >/dev/null 2>&1 || { echo 'sentinel: missing ${tool}' >&2; exit 127; }`;
}

/** Paths from the root as the arguments of a command that runs in `folder`. */
export function argumentsIn(folder: string, paths: string[]): string {
  return paths.map((path) => quoted(`./${posix.relative(folder, path)}`)).join(' ');
}
