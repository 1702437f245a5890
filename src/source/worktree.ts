import { kindOnDisk } from './disk-listing.js';
import { gitFields } from './git.js';
import type { EntryKind } from './types.js';

export interface Worktree {
  /** The commit that it equals, or else `worktree`. */
  id: string;
  /** The commit that is checked out. A new repository has none. */
  commit: string | undefined;
  /** Whether anything that git tracks differs from that commit. */
  isEdited: boolean;
  /** What is on disk at each path that git tracks or would track. */
  kinds: Map<string, EntryKind>;
  /** The paths that git would track, and does not yet. */
  others: string[];
  /** The tracked files that git leaves off the disk, as in a sparse checkout. They are missing, but not deleted. */
  offDisk: Set<string>;
  /** The environment in which git may compare it. */
  filters: Record<string, string>;
}

const STATUS = [
  ...['status', '--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames'],
  ...['--untracked-files=all', '--ignore-submodules=dirty'],
];
/** How many words stand before the path, in the status of an edited, an unmerged and an untracked file. */
const WORDS_BEFORE_PATH: Record<string, number> = { 1: 8, u: 10, '?': 1 };
const COMMIT_HEADER = '# branch.oid ';

/** Comparing a working tree runs its clean filters. A downloaded repository's own config must not name programs. */
async function withoutOwnFilters(root: string): Promise<Record<string, string>> {
  const query = ['config', '-z', '--show-scope', '--name-only', '--get-regexp', '^filter\\.'];
  const fields = await gitFields(root, query, { noMeans: 1 });
  const names = fields.filter((_, index) => index % 2 === 1 && ['local', 'worktree'].includes(fields[index - 1] ?? ''));
  const blanks = names.flatMap((name, index) => [
    [`GIT_CONFIG_KEY_${index}`, name],
    [`GIT_CONFIG_VALUE_${index}`, ''],
  ]);
  return names.length === 0 ? {} : { ...Object.fromEntries(blanks), GIT_CONFIG_COUNT: String(names.length) };
}

async function readStatus(
  root: string,
  prefix: string,
): Promise<Omit<Worktree, 'kinds' | 'offDisk'> & { edited: string[] }> {
  const filters = await withoutOwnFilters(root);
  const rows = await gitFields(root, STATUS, { env: filters });
  const header = rows.find((row) => row.startsWith(COMMIT_HEADER))?.slice(COMMIT_HEADER.length);
  const commit = header === '(initial)' ? undefined : header;
  const changes = rows.filter((row) => !row.startsWith('#'));
  const pathsOf = (found: string[]): string[] =>
    found
      .map((row) => row.split(' ').slice(WORDS_BEFORE_PATH[row.charAt(0)]).join(' '))
      // Git names an untracked repository inside this one with a final slash.
      .flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length).replace(/\/$/, '') : []));
  const edits = changes.filter((row) => !row.startsWith('?'));
  const isSubmodule = (row: string): boolean => row.split(' ')[2]?.startsWith('S') === true && !row.startsWith('?');
  return {
    id: (changes.every(isSubmodule) && commit) || 'worktree',
    commit,
    isEdited: edits.length > 0,
    edited: pathsOf(edits),
    others: pathsOf(changes.filter((row) => row.startsWith('?'))),
    filters,
  };
}

/** Has git go over the disk once. `prefix` is the path of `root` in its repository, with a final slash. */
export async function readWorktree(root: string, prefix = ''): Promise<Worktree> {
  const [{ edited, ...status }, rows] = await Promise.all([
    readStatus(root, prefix),
    gitFields(root, ['ls-files', '-vsz']),
  ]);
  const [kinds, offDisk] = [new Map<string, EntryKind>(), new Set<string>()];
  const [doubted, realFolders] = [new Set(edited), new Set<string>()];
  const look = (file: string): boolean => {
    const kind = kindOnDisk(root, file, realFolders);
    if (kind) kinds.set(file, kind);
    return kind !== undefined;
  };
  for (const row of rows) {
    const file = row.slice(row.indexOf('\t') + 1);
    // A row starts with a tag and a mode. Git has just seen a file tagged H; S is skip-worktree, and lower case is
    // assume-unchanged. A name that is not UTF-8 cannot be opened.
    if (row.startsWith('H 100') && !doubted.has(file) && !file.includes('\uFFFD')) kinds.set(file, 'file');
    else if (!look(file) && /^[Sa-z]/.test(row)) offDisk.add(file);
  }
  for (const file of status.others) look(file);
  return { ...status, kinds, offDisk };
}
