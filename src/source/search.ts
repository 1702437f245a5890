import { anyWord, escapeRegExp } from '../core/regexp.js';
import type { SearchOptions, Snapshot } from '../core/snapshot.js';
import { gitFields } from './git.js';

function patternOf(needles: readonly string[], wholeWords: boolean | undefined): RegExp {
  return wholeWords ? anyWord(needles) : new RegExp(needles.map(escapeRegExp).join('|'));
}

/** `Snapshot.search` for trees that git cannot search. */
export async function searchByReading(
  snapshot: Pick<Snapshot, 'list' | 'read'>,
  needles: readonly string[],
  { wholeWords, extensions }: SearchOptions = {},
): Promise<string[]> {
  if (needles.length === 0) return [];
  const pattern = patternOf(needles, wholeWords);
  const found: string[] = [];
  for (const path of await snapshot.list()) {
    if (extensions && !extensions.some((extension) => path.endsWith(extension))) continue;
    if (pattern.test((await snapshot.read(path)) ?? '')) found.push(path);
  }
  return found;
}

/** `Snapshot.search` by `git grep`. `tree` is a commit id, `--cached` or `--untracked`. */
export async function searchWithGit(
  root: string,
  tree: string,
  needles: readonly string[],
  { wholeWords, extensions }: SearchOptions = {},
): Promise<string[]> {
  const lines = needles.filter((needle) => needle !== '' && !/[\n\0]/.test(needle));
  if (lines.length === 0) return [];
  const grep = (syntax: string, patterns: string): Promise<string[]> =>
    gitFields(
      root,
      [
        ...['-c', 'grep.fullName=false', 'grep', '-lz', '--no-color', '--no-recurse-submodules', syntax, '-f', '-'],
        // Attributes can call source binary, so files chosen by their extension are searched regardless.
        ...[extensions ? '-a' : '-I', tree, '--', ...(extensions ?? []).map((extension) => `*${extension}`)],
      ],
      { input: `${patterns}\n`, noMeans: 1 },
    );
  // One Perl pattern is many times faster than a list of strings, but not every git is built with it.
  const found = await grep('-P', patternOf(lines, wholeWords).source).catch(() =>
    grep(wholeWords ? '-Fw' : '-F', lines.join('\n')),
  );
  return found.map((path) => (path.startsWith(`${tree}:`) ? path.slice(tree.length + 1) : path)).sort();
}
