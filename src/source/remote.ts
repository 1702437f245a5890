import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, SourceError } from '../core/errors.js';
import { type GitOptions, git, gitValue, isShallow, resolveCommit } from './git.js';
import { openSource, type SourceRequest } from './open.js';
import { createTempFolder } from './temp.js';
import type { Source } from './types.js';

export interface Remote {
  /** A URL, or the name of one of the repository's remotes. */
  url: string;
  /** A GitHub token, and the server that it is for, such as `https://github.com`. It is sent nowhere else. */
  auth?: { token: string; serverUrl: string } | undefined;
  signal?: AbortSignal | undefined;
}

const DEEPENING_STEPS = [32, 256, 2048];

/** The token travels in the child's environment, so it shows in no argument, log or config file. */
function optionsFor({ auth, signal }: Remote): GitOptions {
  const env = { GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' };
  if (!auth) return { env, signal };
  const key = `http.${new URL(auth.serverUrl).origin}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${auth.token}`).toString('base64')}`;
  // The empty value drops the header that actions/checkout persists: GitHub refuses two.
  const settings = { GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: '', GIT_CONFIG_KEY_1: key, GIT_CONFIG_VALUE_1: header };
  return { env: { ...env, ...settings, GIT_CONFIG_COUNT: '2' }, signal };
}

export function withoutCredentials(text: string): string {
  return text.replace(/(https?:\/\/)[^/@\s]+@/g, '$1');
}

function unreachable(remote: Remote): (error: unknown) => never {
  return (error) => {
    remote.signal?.throwIfAborted();
    const message = `Could not fetch from ${remote.url}. Check the address and your access to it.\n${messageOf(error)}`;
    throw new SourceError(withoutCredentials(message));
  };
}

async function fetchFrom(root: string, remote: Remote, flags: string[], refs: string[]): Promise<void> {
  const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
  await git(root, ['fetch', ...quiet, ...flags, '--', remote.url, ...refs], optionsFor(remote)).catch(
    unreachable(remote),
  );
}

export async function remoteTip(root: string, remote: Remote, branch: string): Promise<string> {
  const ref = `refs/heads/${branch}`;
  const rows = await git(root, ['ls-remote', '--', remote.url, ref], optionsFor(remote)).catch(unreachable(remote));
  const tip = rows.split('\n').find((row) => row.endsWith(`\t${ref}`));
  if (!tip) throw new SourceError(`${withoutCredentials(remote.url)} has no branch ${branch}.`);
  return tip.slice(0, tip.indexOf('\t'));
}

/** Fetches those of the commits that are missing. It moves no ref of a user's, and never makes a full clone shallow. */
export async function fetchCommits(root: string, remote: Remote, commits: string[]): Promise<void> {
  const found = await Promise.all(commits.map((commit) => resolveCommit(root, commit)));
  const missing = commits.filter((_, index) => !found[index]);
  if (missing.length === 0) return;
  if (await resolveCommit(root, 'HEAD'))
    return fetchFrom(root, remote, (await isShallow(root)) ? ['--depth=1'] : [], missing);
  // A cache of ours. Git tells the server only of commits that have a ref, and would download each tree whole.
  await fetchFrom(
    root,
    remote,
    ['--depth=1'],
    missing.map((commit) => `${commit}:refs/fetched/${commit}`),
  );
}

/** In a shallow clone a nearer merge base may lie behind the cut, unless no path to this one is cut. */
async function certainMergeBase(root: string, base: string, head: string): Promise<string | undefined> {
  const found = await gitValue(root, ['merge-base', base, head], { noMeans: 1 });
  if (!found || !(await isShallow(root))) return found || undefined;
  const cutFile = path.resolve(root, await gitValue(root, ['rev-parse', '--git-path', 'shallow']));
  const cuts = new Set((await readFile(cutFile, 'utf8')).split('\n'));
  const above = (await gitValue(root, ['rev-list', base, head, `^${found}`])).split('\n');
  return above.some((commit) => commit && cuts.has(commit)) ? undefined : found;
}

/** Returns the merge base of two commits, fetching just the history that this needs. `known` spares the search. */
export async function fetchMergeBase(
  root: string,
  remote: Remote,
  { base, head, known }: { base: string; head: string; known?: string | undefined },
): Promise<string> {
  await fetchCommits(root, remote, [known ?? base, head]);
  if (known) return known;
  let found = await certainMergeBase(root, base, head);
  for (const flag of [...DEEPENING_STEPS.map((depth) => `--depth=${depth}`), '--unshallow']) {
    if (found || !(await isShallow(root))) break;
    await fetchFrom(root, remote, [flag], [base, head]);
    found = await certainMergeBase(root, base, head);
  }
  if (!found) throw new SourceError(`The commits ${base} and ${head} share no history.`);
  return found;
}

/** Makes an empty bare repository to fetch into, unless it is there. Two runs may race to it. */
export async function ensureBareRepository(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  const draft = `${folder}.${process.pid}.tmp`;
  await mkdir(draft, { recursive: true, mode: 0o700 });
  await git(draft, ['init', '--quiet', '--bare']);
  await rename(draft, folder).catch(() => rm(draft, { recursive: true, force: true }));
}

/** Clones into a temporary folder, with no checkout: shallowly for a scan, and whole when a range needs history. */
export async function openGitUrl(remote: Remote, range: Pick<SourceRequest, 'diff' | 'head'> = {}): Promise<Source> {
  const temp = createTempFolder();
  try {
    const depth = (range.diff ?? range.head) === undefined ? ['--depth=1'] : [];
    const clone = ['clone', '--quiet', '--bare', '--template=', ...depth, '--', remote.url, temp.path];
    await git(process.cwd(), clone, optionsFor(remote)).catch(unreachable(remote));
    const source = await openSource({ folder: temp.path, diff: range.diff, head: range.head ?? 'HEAD' });
    return { ...source, root: null, close: () => source.close().then(temp.remove) };
  } catch (error) {
    temp.remove();
    throw error;
  }
}
