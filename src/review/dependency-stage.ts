import { clip } from '../core/clip.js';
import { groupBy, memoize } from '../core/collections.js';
import type { DependencyChange } from '../core/dependencies.js';
import { folderOf } from '../core/file-names.js';
import type { PlacedCandidate } from '../core/finding.js';
import { splitLines } from '../core/location.js';
import { globMatcher } from '../core/paths.js';
import { compareSeverity, isAtLeast } from '../core/taxonomy.js';
import { isLockfile } from '../source/exclusions.js';
import type { Entry } from '../source/types.js';
import { judgeAdvisory, listsPackages } from './advisories.js';
import { openPackageFile } from './import-stage.js';
import { maskCandidates } from './masked-candidates.js';
import type { ReviewRequest } from './request.js';
import type { Run } from './run.js';
import { isInShard } from './shards.js';

const MAX_NAMED_ADVISORIES = 3;
const MAX_SUMMARY_LENGTH = 200;

export interface Dependencies {
  placed: PlacedCandidate[];
  notes: string[];
}

type Description = Pick<PlacedCandidate, 'severity' | 'claim' | 'violatingCondition'>;

function describe(
  { name, version, advisories, isForDevelopment }: DependencyChange,
  replaced: DependencyChange[],
): Description {
  const oldIds = new Set(replaced.flatMap((each) => each.advisories.map(({ id }) => id)));
  const fresh = advisories.filter(({ id }) => !oldIds.has(id));
  const named = (fresh.length > 0 ? fresh : advisories).toSorted((a, b) => compareSeverity(a.severity, b.severity));
  const list = named
    .slice(0, MAX_NAMED_ADVISORIES)
    .map(
      ({ id, severity, summary }) => `${id} (${severity}: ${clip(summary.replace(/\s+/g, ' '), MAX_SUMMARY_LENGTH)})`,
    );
  if (named.length > list.length) list.push(`and ${named.length - list.length} more`);
  const excuse =
    fresh.length === 0
      ? ' So has the version that it replaces.'
      : isForDevelopment
        ? ' It is only used in development.'
        : '';
  const worst = named[0]?.severity ?? 'medium';
  const count = named.length === 1 ? 'a known vulnerability' : 'known vulnerabilities';
  return {
    severity: excuse && isAtLeast(worst, 'high') ? 'medium' : worst,
    claim: `\`${`${name} ${version}`.trim()}\` has ${count}: ${list.join(', ')}.${excuse} Move to a patched version.`,
    violatingCondition: `The package is used as https://github.com/advisories/${named[0]?.id} describes.`,
  };
}

/** The vulnerable versions that a change adds. A manifest and the lockfile beside it give one finding, in the manifest. */
function addedAmong(changes: DependencyChange[]): DependencyChange[] {
  const versionOf = ({ name, version }: DependencyChange): string => `${name} ${version}`;
  const removed = changes.filter(({ isAdded }) => !isAdded);
  const moved = new Set(removed.map(versionOf));
  const promoted = (change: DependencyChange): boolean =>
    !change.isForDevelopment && removed.every((each) => versionOf(each) !== versionOf(change) || each.isForDevelopment);
  const added = changes.filter(
    (each) => each.isAdded && each.advisories.length > 0 && (!moved.has(versionOf(each)) || promoted(each)),
  );
  const groups = groupBy(added, ({ manifest, name, advisories }) =>
    JSON.stringify([folderOf(manifest), name, advisories.map(({ id }) => id).sort()]),
  );
  return [...groups.values()].flatMap((group) => {
    const forProduct = group.filter(({ isForDevelopment }) => !isForDevelopment);
    const choices = forProduct.length > 0 ? forProduct : group;
    return choices.find(({ manifest }) => !isLockfile(manifest)) ?? choices.slice(0, 1);
  });
}

/** Turns GitHub's list of changed dependencies into findings, each on the line that adds the version. */
export async function gateDependencies(
  run: Run,
  request: ReviewRequest,
  changes: DependencyChange[],
): Promise<Dependencies> {
  const files = request.source.entries.filter(({ kind }) => kind === 'file');
  const isIgnored = globMatcher(run.config.ignore_paths);
  const open = memoize((entry: Entry) => openPackageFile(run.unmasked, entry));
  const linesOf = memoize(async (path: string) => splitLines((await run.change.head.read(path)) ?? ''));
  const removedByName = groupBy(
    changes.filter(({ isAdded }) => !isAdded),
    ({ manifest, name }) => `${folderOf(manifest)} ${name}`,
  );
  const found: PlacedCandidate[] = [];
  const notes: string[] = [];
  for (const change of addedAmong(changes)) {
    const { manifest, name, version } = change;
    if (isLockfile(manifest) ? isIgnored(manifest) : run.change.isExcluded(manifest)) continue;
    const replaced = (removedByName.get(`${folderOf(manifest)} ${name}`) ?? []).filter(
      (each) => change.isForDevelopment || !each.isForDevelopment,
    );
    const description = describe(change, replaced);
    const entry =
      files.find(({ path }) => path === manifest) ??
      files.find(({ path }) => folderOf(path) === folderOf(manifest) && listsPackages(path));
    if (!entry) notes.push(`GitHub reports this for ${manifest}, which the change does not edit: ${description.claim}`);
    if (!entry || !isInShard(entry.path, request.shard)) continue;
    const { file, base, head } = await open(entry);
    const verdict = judgeAdvisory(`${name} ${version}`, base, head, false);
    const line =
      typeof verdict === 'object'
        ? verdict.addedAt
        : Math.max(1, Math.min(file.hunks[0]?.newStart ?? 1, file.lineCount));
    const [path, lines] = [entry.path, { startLine: line, endLine: line }];
    found.push({
      ...description,
      ruleId: 'vulnerable-dependency',
      confidence: 0.95,
      origin: 'rule',
      tool: 'sentinel',
      invariant: 'No dependency has a known vulnerability.',
      path,
      lines,
      existingCode: (await linesOf(path))[line - 1]?.trim() ?? '',
      anchor: { path, ...lines },
      quotesDeleted: false,
    });
  }
  // Findings of one rule on one line become one, which would hide all packages but the first.
  const byLine = [...groupBy(found, ({ path, lines }) => `${lines.startLine} ${path}`).values()].flatMap((group) => {
    const [worst] = group.sort((a, b) => compareSeverity(a.severity, b.severity));
    return worst ? { ...worst, claim: group.map(({ claim }) => claim).join(' ') } : [];
  });
  const masked = await maskCandidates(byLine, run);
  return { placed: byLine.map((each, index) => ({ ...each, ...masked[index], lines: each.lines })), notes };
}
