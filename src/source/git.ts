import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { memoize } from '../core/collections.js';
import { SourceError } from '../core/errors.js';
import { findProgram, searchFolders } from '../core/programs.js';

export interface GitOptions {
  input?: string;
  env?: Record<string, string>;
  signal?: AbortSignal | undefined;
  /** An exit code that means "no", as from `grep` or `merge-base`: the result is then empty. */
  noMeans?: number;
}

const NOT_FOUND = 'git was not found. Install it from https://git-scm.com and put it on PATH, outside the checkout.';

// A repository's own config may name a monitor program or hooks; reading it must run neither.
const SAFE_SETTINGS = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', '--no-replace-objects'];

const gitsOn = memoize((searchPath: string) =>
  memoize((cwd: string) => ({ program: findProgram('git', searchPath, cwd), folders: searchFolders(searchPath, cwd) })),
);

export function spawnGit(cwd: string, args: string[], options: GitOptions = {}): ChildProcessWithoutNullStreams {
  // biome-ignore lint/style/noProcessEnv: passed on, as git needs the user's PATH, proxy and index file
  const inherited = process.env;
  const { program, folders } = gitsOn(inherited.PATH ?? '')(path.resolve(cwd));
  if (!program) throw new SourceError(NOT_FOUND);
  const env = {
    ...inherited,
    // Git starts programs too, such as ssh and git-lfs.
    PATH: folders.join(path.delimiter),
    NoDefaultCurrentDirectoryInExePath: '1',
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    ...options.env,
  };
  const child = spawn(program, [...SAFE_SETTINGS, ...args], { cwd, env, signal: options.signal, windowsHide: true });
  // Git may exit without reading its input; its exit code tells the story.
  child.stdin.on('error', () => {});
  return child;
}

/** Runs git and returns its output. A failure is a SourceError with git's own words. */
export async function git(cwd: string, args: string[], options: GitOptions = {}): Promise<string> {
  const child = spawnGit(cwd, args, options);
  child.stdin.end(options.input);
  const [[code], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    text(child.stdout),
    text(child.stderr),
  ]).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    throw new SourceError(NOT_FOUND);
  });
  if (code === 0) return stdout;
  if (code === options.noMeans) return '';
  throw new SourceError(`git failed: ${stderr.trim() || `exit code ${code}`}`);
}

/** Runs a git command that prints one value. */
export async function gitValue(cwd: string, args: string[], options?: GitOptions): Promise<string> {
  return (await git(cwd, args, options)).replace(/\n$/, '');
}

/** Runs a git command whose output `-z` has separated. */
export async function gitFields(cwd: string, args: string[], options?: GitOptions): Promise<string[]> {
  return (await git(cwd, args, options)).split('\0').slice(0, -1);
}

/** The commit that a ref names, if any. The ref is never read as an option. */
export async function resolveCommit(cwd: string, ref: string): Promise<string | undefined> {
  const answer = await gitValue(cwd, ['cat-file', '--batch-check=%(objectname)'], { input: `${ref}^{commit}\n` }).catch(
    () => '',
  );
  return /^[0-9a-f]{40,64}$/.test(answer) ? answer : undefined;
}

export async function isShallow(cwd: string): Promise<boolean> {
  return (await gitValue(cwd, ['rev-parse', '--is-shallow-repository'])) === 'true';
}
