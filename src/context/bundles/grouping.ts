import { groupBy } from '../../core/collections.js';
import { sha256 } from '../../core/digest.js';
import { nearestFirst, sharedFolders, stemOf } from '../../core/file-names.js';
import { compareText } from '../../core/location.js';
import { isTestPath } from '../../core/paths.js';
import { languageOf } from '../../languages/registry.js';
import type { ChangedSymbol } from '../../program/change/changed-symbols.js';
import { addedRange, codeIn, deletedRange, type EditedFile } from '../../program/change/edited-file.js';
import { familyOf, isDocument } from '../../program/file-kinds.js';
import type { Chunk } from './chunks.js';

const TEST_AFFIX = /^test_|[._](test|spec)$|(Tests?|IT|Spec)$/;
const SENSITIVE =
  /auth|login|passw|token|secret|session|permission|crypt|payment|sql|exec|shell|upload|lock|workflow/gi;
const GUARD = /\b(if|unless|assert|throw|raise|catch|except|finally|defer)\b/;
const MAX_LINES_WEIGHED = 200;

/** For each changed file, the one that it belongs with: a test's subject, or the home of a changed symbol it uses. */
export function leadersOf(files: EditedFile[], changed: ChangedSymbol[]): Map<string, string> {
  const subjects = groupBy(
    files.map(({ path }) => path).filter((path) => !isTestPath(path)),
    (path) => `${familyOf(path)} ${stemOf(path)}`,
  );
  const homes = groupBy(
    changed.filter(({ file, impact }) => !isTestPath(file.path) && impact !== 'body'),
    ({ file, symbol }) => `${familyOf(file.path)} ${symbol.name}`,
  );
  const direct = new Map<string, string>();
  for (const { path, head, hunks } of files) {
    const family = familyOf(path);
    const named = isTestPath(path) ? subjects.get(`${family} ${stemOf(path).replace(TEST_AFFIX, '')}`) : undefined;
    const names = new Set(
      hunks.flatMap((hunk) => head.outline?.references.within(addedRange(hunk)) ?? []).map(({ name }) => name),
    );
    const used = [...names]
      .map((name) => homes.get(`${family} ${name}`) ?? [])
      .flatMap((symbols) => (symbols.length === 1 ? symbols.map(({ file }) => file.path) : []));
    const [leader] = nearestFirst(named ?? used.filter((home) => home !== path), path);
    if (leader) direct.set(path, leader);
  }
  return new Map(
    files.map(({ path }) => {
      const chain = [path];
      let next = direct.get(path);
      for (; next && !chain.includes(next) && chain.length < 8; next = direct.get(next)) chain.push(next);
      // Files that use each other follow the first of them by name.
      return [path, chain.slice(next ? chain.indexOf(next) : -1).sort()[0] ?? path];
    }),
  );
}

interface Run {
  chunks: Chunk[];
  size: number;
}

/**
 * Packs chunks into groups of at most `maxSize`. The seams are ranked by paths and names, never by running totals, so
 * a push that grows one file moves only the seams beside it, and the other groups keep their cached replies.
 */
export function pack(chunks: Chunk[], leaders: ReadonlyMap<string, string>, maxSize: number): Chunk[][] {
  const leaderOf = ({ file }: Chunk): string => leaders.get(file.path) ?? file.path;
  const sorted = chunks.toSorted(
    (a, b) =>
      compareText(leaderOf(a), leaderOf(b)) ||
      Number(a.file.path !== leaderOf(a)) - Number(b.file.path !== leaderOf(b)) ||
      compareText(a.file.path, b.file.path),
  );
  const seams = sorted.map((chunk, index) => {
    const before = sorted[index - 1] ?? chunk;
    const { path, head } = chunk.file;
    const apart = leaderOf(before) !== leaderOf(chunk);
    const tie = apart ? sharedFolders(leaderOf(before), leaderOf(chunk)) : before.file === chunk.file ? 999 : 998;
    const firstLine = before.file === chunk.file ? head.lines[(chunk.hunks[0]?.newStart ?? 1) - 1] : '';
    return tie + Number.parseInt(sha256(`${path} ${firstLine}`, 8), 16) / 2 ** 32;
  });

  function partition(start: number, end: number): Run[] {
    const run = sorted.slice(start, end);
    const size = run.reduce((sum, chunk) => sum + chunk.size, 0);
    if (size <= maxSize || run.length === 1) return [{ chunks: run, size }];
    let weakest = (start + end) >>> 1;
    for (let at = start + 1; at < end; at++) if ((seams[at] ?? 0) < (seams[weakest] ?? 0)) weakest = at;
    const [left, right] = [partition(start, weakest), partition(weakest, end)];
    const [last, first] = [left.at(-1), right[0]];
    if (!last || !first || last.size + first.size > maxSize) return left.concat(right);
    const joined = { chunks: last.chunks.concat(first.chunks), size: last.size + first.size };
    return left.slice(0, -1).concat(joined, right.slice(1));
  }
  return sorted.length > 0 ? partition(0, sorted.length).map((run) => run.chunks) : [];
}

/** Decides what is read first when a budget may run out. */
export function riskOf({ file, hunks }: Chunk, changed: ChangedSymbol[]): number {
  if (isDocument(file.path)) return 0;
  const deleted = hunks.flatMap((hunk) => codeIn(file.base, deletedRange(hunk))).slice(0, MAX_LINES_WEIGHED);
  const added = hunks.flatMap((hunk) => codeIn(file.head, addedRange(hunk))).slice(0, MAX_LINES_WEIGHED);
  const text = [file.path, ...[...deleted, ...added].map((line) => line.text)].join('\n').toLowerCase();
  const risk =
    Math.log2(1 + added.length + 2 * deleted.length) +
    2 * Math.min(3, new Set(text.match(SENSITIVE)).size) +
    (deleted.some((line) => GUARD.test(line.text)) ? 4 : 0) +
    (changed.some(({ impact }) => impact === 'removed' || impact === 'signature') ? 4 : 0);
  if (file.role !== 'product') return risk / 10;
  return languageOf(file.path) ? risk + 2 : risk / 2;
}
