import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { kindsOnDisk } from './disk-listing.js';
import { type GitOptions, git, gitFields, gitValue } from './git.js';
import { kindOfMode } from './git-snapshot.js';
import { createTempFolder } from './temp.js';
import { addedEntries, type Entry } from './types.js';
import type { Worktree } from './worktree.js';

// Every setting that could bend the list of paths is spelled out.
const RAW = [
  '--raw',
  '-z',
  '-M',
  '-l4000',
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--ignore-submodules=dirty',
];
const NO_FILE = '000000';

async function rawDiff(root: string, args: string[], options?: GitOptions): Promise<Entry[]> {
  const fields = (await gitFields(root, [...args, '--'], options)).values();
  const entries: Entry[] = [];
  for (const header of fields) {
    const [oldMode = '', newMode = '', , , status = ''] = header.slice(1).split(' ');
    const from: string = fields.next().value ?? '';
    const to: string = status.startsWith('R') ? (fields.next().value ?? '') : from;
    const wasFile = oldMode !== NO_FILE && kindOfMode(oldMode) === 'file';
    entries.push({ path: to, oldPath: wasFile ? from : null, kind: status === 'D' ? 'deleted' : kindOfMode(newMode) });
  }
  return entries;
}

export function entriesBetween(root: string, base: string, head: string): Promise<Entry[]> {
  return rawDiff(root, ['diff-tree', '-r', ...RAW, base, head]);
}

export async function stagedEntries(root: string, base: string | undefined): Promise<Entry[]> {
  const tree = base ?? (await gitValue(root, ['hash-object', '-t', 'tree', '--stdin']));
  return rawDiff(root, ['diff-index', '--cached', '--ita-invisible-in-index', ...RAW, tree]);
}

export async function worktreeEntries(root: string, base: string, worktree: Worktree): Promise<Entry[]> {
  const { filters, commit, isEdited, others } = worktree;
  const diff = ['-c', 'diff.autoRefreshIndex=true', 'diff', ...RAW, base];
  // Two commits are compared with no look at the disk.
  const tracked = await (commit && !isEdited
    ? entriesBetween(root, base, commit)
    : rawDiff(root, diff, { env: filters }));
  const untracked = addedEntries(kindsOnDisk(root, others));
  const newFiles = untracked.filter((entry) => entry.kind === 'file');
  if (newFiles.length === 0 || !tracked.some((entry) => entry.kind === 'deleted')) return [...tracked, ...untracked];

  // A file moved without `git mv` is a rename only to an index that knows it, so a copy of the index is told.
  const temp = createTempFolder();
  try {
    const env = { ...filters, GIT_INDEX_FILE: path.join(temp.path, 'index'), GIT_LITERAL_PATHSPECS: '1' };
    await copyFile(path.resolve(root, await gitValue(root, ['rev-parse', '--git-path', 'index'])), env.GIT_INDEX_FILE);
    const input = newFiles.map((entry) => entry.path).join('\0');
    // A sparse checkout would refuse a file outside its cone.
    const add = [
      '-c',
      'core.sparseCheckout=false',
      'add',
      '--intent-to-add',
      '--pathspec-from-file=-',
      '--pathspec-file-nul',
    ];
    await git(root, add, { env, input });
    return [...(await rawDiff(root, diff, { env })), ...untracked.filter((entry) => entry.kind !== 'file')];
  } finally {
    temp.remove();
  }
}
