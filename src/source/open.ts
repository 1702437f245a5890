import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { POLICY_FILE } from '../core/config.js';
import { messageOf, SourceError, UsageError } from '../core/errors.js';
import type { Snapshot } from '../core/snapshot.js';
import { BlobReader, type Commit } from './blob-reader.js';
import { walkFolder } from './disk-listing.js';
import { diskSnapshot, FOLDER } from './disk-snapshot.js';
import { git, gitValue, isShallow } from './git.js';
import { entriesBetween, stagedEntries, worktreeEntries } from './git-entries.js';
import { gitSnapshot, INDEX } from './git-snapshot.js';
import { EMPTY_SNAPSHOT } from './memory-snapshot.js';
import { addedEntries, type Entry, type Source } from './types.js';
import { readWorktree } from './worktree.js';
import { worktreeSnapshot } from './worktree-snapshot.js';

export interface SourceRequest {
  folder: string;
  /** What `repositoryRoot` says of the folder, for a caller that has asked. */
  repository?: string | undefined;
  /** Review the changes since the merge base with this ref. */
  diff?: string | undefined;
  /** Review the changes since exactly this commit, for a caller that knows the merge base. */
  base?: string | undefined;
  /** Read this commit, not the working tree. With no range, scan it. */
  head?: string | undefined;
  staged?: boolean | undefined;
}

/** The top of the repository that holds a folder, or the repository itself if it is bare. */
export async function repositoryRoot(folder: string): Promise<string | undefined> {
  try {
    return path.resolve(await gitValue(folder, ['rev-parse', '--show-toplevel']));
  } catch (error) {
    if (/must be run in a work tree/.test(messageOf(error))) return path.resolve(folder);
    if (/not a git repository/.test(messageOf(error))) return undefined;
    throw error;
  }
}

async function commitOf(blobs: BlobReader, ref: string): Promise<Commit> {
  const commit = await blobs.commit(ref);
  if (commit) return commit;
  throw new UsageError(
    `"${ref}" is not a commit of this repository. Check the name with "git branch -a", or fetch it first.`,
  );
}

async function mergeBaseOf(root: string, ref: string, other: Commit, head: Commit): Promise<string> {
  if (other.id === head.id || head.parents.includes(other.id)) return other.id;
  const base = await gitValue(root, ['merge-base', other.id, head.id], { noMeans: 1 });
  if (base) return base;
  const remedy = (await isShallow(root))
    ? 'This clone is shallow: run "git fetch --unshallow".'
    : 'Name a ref that it branched from.';
  throw new SourceError(`The change shares no history with "${ref}". ${remedy}`);
}

/** Scans a folder without asking git, whatever it holds or lies in. */
export function openPlainFolder(folder: string): Source {
  const kinds = walkFolder(folder);
  const head = diskSnapshot(folder, FOLDER, kinds);
  return {
    mode: 'scan',
    root: folder,
    base: EMPTY_SNAPSHOT,
    head,
    entries: addedEntries(kinds),
    close: async () => {},
  };
}

/**
 * A subfolder's scan covers the subfolder, with the rest of the repository there to resolve against. One with a policy
 * file of its own is a project of its own.
 */
async function openWorktreeScan(repository: string, folder: string): Promise<Source> {
  const root = existsSync(path.join(folder, POLICY_FILE)) ? folder : repository;
  const prefixInRepository = folder === repository ? '' : await gitValue(folder, ['rev-parse', '--show-prefix']);
  const [above, prefix] = root === folder ? [prefixInRepository, ''] : ['', prefixInRepository];
  const worktree = await readWorktree(root, above);
  const inside = [...worktree.kinds].filter(([file]) => file.startsWith(prefix));
  const hasFiles = inside.length > 0 || [...worktree.offDisk].some((file) => file.startsWith(prefix));
  // A folder that git ignores was still asked for by name.
  if (folder !== repository && !hasFiles) return openPlainFolder(folder);
  const blobs = new BlobReader(root);
  const stored = worktree.offDisk.size > 0 ? await gitSnapshot(root, INDEX, blobs).kinds() : [];
  const offDisk = stored.filter(([file]) => worktree.offDisk.has(file) && file.startsWith(prefix));
  return {
    mode: 'scan',
    root,
    base: EMPTY_SNAPSHOT,
    head: worktreeSnapshot(root, worktree, blobs),
    entries: addedEntries([...inside, ...offDisk]),
    close: async () => blobs.close(),
  };
}

/** While a merge is concluded, what the other branch brings is not this commit's doing. */
async function withoutMergedIn(root: string, entries: Entry[], other: string): Promise<Entry[]> {
  if (await git(root, ['ls-files', '--unmerged'])) {
    throw new UsageError(
      'The index holds unresolved conflicts. Resolve them and "git add" the files, then review again.',
    );
  }
  const differing = new Set((await stagedEntries(root, other)).map((entry) => entry.path));
  return entries.filter((entry) => differing.has(entry.path));
}

/** Starts to list a snapshot, so that git does it beside its other work. Whoever reads it meets any fault again. */
function listedAhead<T extends Snapshot>(snapshot: T): T {
  snapshot.list().catch(() => {});
  return snapshot;
}

type Sides = Pick<Source, 'mode' | 'base' | 'head' | 'entries'>;

async function stagedSides(root: string, blobs: BlobReader): Promise<Sides> {
  const head = listedAhead(gitSnapshot(root, INDEX, blobs));
  const [parent, other] = await Promise.all([blobs.commit('HEAD'), blobs.commit('MERGE_HEAD')]);
  const base = parent ? listedAhead(gitSnapshot(root, parent.id, blobs)) : EMPTY_SNAPSHOT;
  const entries = await stagedEntries(root, parent?.id);
  return { mode: 'diff', base, head, entries: other ? await withoutMergedIn(root, entries, other.id) : entries };
}

async function rangeOf(root: string, request: SourceRequest, blobs: BlobReader): Promise<[string | undefined, string]> {
  const head = await commitOf(blobs, request.head ?? 'HEAD');
  const { diff, base } = request;
  if (diff !== undefined) return [await mergeBaseOf(root, diff, await commitOf(blobs, diff), head), head.id];
  return [base && (await commitOf(blobs, base)).id, head.id];
}

async function committedSides(root: string, request: SourceRequest, blobs: BlobReader): Promise<Sides> {
  const reading = request.head === undefined ? readWorktree(root) : undefined;
  // A wrong ref is the fault to report.
  reading?.catch(() => {});
  const [baseId, headId] = await rangeOf(root, request, blobs);
  const committed = gitSnapshot(root, headId, blobs);
  if (!baseId)
    return { mode: 'scan', base: EMPTY_SNAPSHOT, head: committed, entries: addedEntries(await committed.kinds()) };
  const base = listedAhead(gitSnapshot(root, baseId, blobs));
  if (!reading)
    return { mode: 'diff', base, head: listedAhead(committed), entries: await entriesBetween(root, baseId, headId) };
  const worktree = await reading;
  const entries = await worktreeEntries(root, baseId, worktree);
  return { mode: 'diff', base, head: worktreeSnapshot(root, worktree, blobs), entries };
}

async function openFromGit(root: string, request: SourceRequest): Promise<Source> {
  const blobs = new BlobReader(root);
  try {
    const sides = await (request.staged ? stagedSides(root, blobs) : committedSides(root, request, blobs));
    return { ...sides, root, close: async () => blobs.close() };
  } catch (error) {
    blobs.close();
    throw error;
  }
}

/** Opens a folder on this machine. A range always covers the whole repository, as `git diff` does. */
export async function openSource(request: SourceRequest): Promise<Source> {
  if (!(await stat(request.folder).catch(() => undefined))?.isDirectory()) {
    throw new UsageError(
      `"${request.folder}" is not a folder. Give a folder, a .zip file, a git URL or a pull request.`,
    );
  }
  const folder = await realpath(request.folder);
  const needsGit = request.staged || (request.diff ?? request.base ?? request.head) !== undefined;
  if (!needsGit) {
    const root = request.repository ?? (await repositoryRoot(folder).catch(() => undefined));
    return root ? openWorktreeScan(root, folder) : openPlainFolder(folder);
  }
  const root = request.repository ?? (await repositoryRoot(folder));
  if (!root)
    throw new UsageError(`"${folder}" is not in a git repository. Leave out --diff, --head and --staged to scan it.`);
  return openFromGit(root, request);
}
