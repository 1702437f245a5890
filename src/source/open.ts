import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { POLICY_FILE } from '../core/config.js';
import { messageOf, SourceError, UsageError } from '../core/errors.js';
import { BlobReader } from './blob-reader.js';
import { kindsOnDisk, listWorktree, walkFolder } from './disk-listing.js';
import { diskSnapshot, FOLDER } from './disk-snapshot.js';
import { git, gitValue, isShallow, resolveCommit } from './git.js';
import { entriesBetween, stagedEntries, worktreeEntries, worktreeId } from './git-entries.js';
import { gitSnapshot, INDEX } from './git-snapshot.js';
import { EMPTY_SNAPSHOT } from './memory-snapshot.js';
import { addedEntries, type Entry, type Source } from './types.js';
import { worktreeSnapshot } from './worktree-snapshot.js';

export interface SourceRequest {
  folder: string;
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

async function commitOf(root: string, ref: string): Promise<string> {
  const commit = await resolveCommit(root, ref);
  if (commit) return commit;
  throw new UsageError(
    `"${ref}" is not a commit of this repository. Check the name with "git branch -a", or fetch it first.`,
  );
}

async function mergeBaseOf(root: string, ref: string, head: string): Promise<string> {
  const base = await gitValue(root, ['merge-base', await commitOf(root, ref), head], { noMeans: 1 });
  if (base) return base;
  const remedy = (await isShallow(root))
    ? 'This clone is shallow: run "git fetch --unshallow".'
    : 'Name a ref that it branched from.';
  throw new SourceError(`The change shares no history with "${ref}". ${remedy}`);
}

/** Scans a folder without asking git, whatever it holds or lies in. */
export function openPlainFolder(folder: string): Source {
  const kinds = walkFolder(folder);
  const head = diskSnapshot(folder, FOLDER, new Set(kinds.keys()));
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
  const [id, worktree, prefix] = await Promise.all([
    worktreeId(root),
    listWorktree(root),
    root === folder ? '' : gitValue(folder, ['rev-parse', '--show-prefix']),
  ]);
  const inside = [...worktree.paths].filter((file) => file.startsWith(prefix));
  // A folder that git ignores was still asked for by name.
  if (folder !== repository && inside.length === 0) return openPlainFolder(folder);
  const blobs = new BlobReader(root);
  const stored = worktree.offDisk.size > 0 ? await gitSnapshot(root, INDEX, blobs).kinds() : [];
  const offDisk = stored.filter(([file]) => worktree.offDisk.has(file) && file.startsWith(prefix));
  return {
    mode: 'scan',
    root,
    base: EMPTY_SNAPSHOT,
    head: worktreeSnapshot(root, id, worktree, blobs),
    entries: addedEntries([...kindsOnDisk(root, inside), ...offDisk]),
    close: async () => blobs.close(),
  };
}

/** While a merge is concluded, what the other branch brings is not this commit's doing. */
async function withoutMergedIn(root: string, entries: Entry[]): Promise<Entry[]> {
  const other = await resolveCommit(root, 'MERGE_HEAD');
  if (!other) return entries;
  if (await git(root, ['ls-files', '--unmerged'])) {
    throw new UsageError(
      'The index holds unresolved conflicts. Resolve them and "git add" the files, then review again.',
    );
  }
  const differing = new Set((await stagedEntries(root, other)).map((entry) => entry.path));
  return entries.filter((entry) => differing.has(entry.path));
}

async function openFromGit(root: string, request: SourceRequest): Promise<Source> {
  const blobs = new BlobReader(root);
  const close = async (): Promise<void> => blobs.close();
  if (request.staged) {
    const parent = await resolveCommit(root, 'HEAD');
    const base = parent ? gitSnapshot(root, parent, blobs) : EMPTY_SNAPSHOT;
    const entries = await withoutMergedIn(root, await stagedEntries(root, parent));
    return { mode: 'diff', root, base, head: gitSnapshot(root, INDEX, blobs), entries, close };
  }

  const headId = await commitOf(root, request.head ?? 'HEAD');
  const committed = gitSnapshot(root, headId, blobs);
  const baseId =
    request.diff === undefined
      ? request.base && (await commitOf(root, request.base))
      : await mergeBaseOf(root, request.diff, headId);
  if (!baseId) {
    return {
      mode: 'scan',
      root,
      base: EMPTY_SNAPSHOT,
      head: committed,
      entries: addedEntries(await committed.kinds()),
      close,
    };
  }
  const base = gitSnapshot(root, baseId, blobs);
  if (request.head !== undefined) {
    return { mode: 'diff', root, base, head: committed, entries: await entriesBetween(root, baseId, headId), close };
  }
  const [id, worktree, entries] = await Promise.all([
    worktreeId(root),
    listWorktree(root),
    worktreeEntries(root, baseId),
  ]);
  return { mode: 'diff', root, base, head: worktreeSnapshot(root, id, worktree, blobs), entries, close };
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
    const root = await repositoryRoot(folder).catch(() => undefined);
    return root ? openWorktreeScan(root, folder) : openPlainFolder(folder);
  }
  const root = await repositoryRoot(folder);
  if (!root)
    throw new UsageError(`"${folder}" is not in a git repository. Leave out --diff, --head and --staged to scan it.`);
  return openFromGit(root, request);
}
