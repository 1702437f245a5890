import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import type * as Sarif from 'sarif';
import { distinct, groupBy } from '../core/collections.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { squeeze } from '../core/text.js';

/** The file of the repository that a location of a SARIF run means, if that can be told. */
export type PathOf = (location: Sarif.Location | undefined) => string | undefined;

const ABSOLUTE = /^(\/|\.\.\/|[a-z]+:\/)/i;
const MAX_FILES_COMPARED = 50;

const plain = (uri: string): string => posix.normalize(percentDecode(uri).replaceAll('\\', '/'));

export function uriOf(location: Sarif.Location | undefined, run: Sarif.Run): string {
  const artifact = location?.physicalLocation?.artifactLocation;
  return artifact?.uri ?? run.artifacts?.[artifact?.index ?? -1]?.location?.uri ?? '';
}

/** A file that a URI may mean, and the folder that the scanner then ran in. */
interface Match {
  path: string;
  folder: string;
}

function matcher(paths: readonly string[]): (uri: string) => Match[] {
  const files = new Set(paths);
  const byName = groupBy(paths, (path) => posix.basename(path));
  return (uri) => {
    const written = plain(uri);
    const parts = written.split('/');
    // An absolute path was written wherever the scanner ran, so its longest ending that exists is the file.
    const endings = ABSOLUTE.test(written) ? parts.map((_, index) => parts.slice(index).join('/')) : [];
    const ending = endings.find((path) => files.has(path));
    const relative = files.has(uri) ? uri : written.replace(/^(file:)?(\/|\.\.\/)+/i, '');
    const below = (byName.get(posix.basename(relative)) ?? [])
      .filter((path) => `/${path}`.endsWith(`/${relative}`))
      .map((path) => ({ path, folder: path.slice(0, -relative.length) }));
    return below.length > 0 || ending === undefined ? below : [{ path: ending, folder: '' }];
  };
}

/** Whether a file has the line, and the code, that a result names. */
async function fits({ physicalLocation }: Sarif.Location, path: string, head: Snapshot): Promise<boolean> {
  const text = await head.read(path);
  const { startLine = 1, snippet } = physicalLocation?.region ?? {};
  if (text === undefined) return true;
  return startLine <= splitLines(text).length && squeeze(text).includes(squeeze(snippet?.text ?? ''));
}

/** The folders that a run says it ran in, and the one that its file lies in. */
function namedFolders(run: Sarif.Run, name: string): string[] {
  const places = [
    ...Object.values(run.originalUriBaseIds ?? {}),
    ...(run.invocations ?? []).map(({ workingDirectory }) => workingDirectory),
  ];
  return [...places.flatMap((place) => place?.uri ?? []), posix.dirname(plain(name))].map((uri) => plain(`/${uri}/`));
}

/**
 * A scanner that ran in a subfolder writes paths from there. Where a path fits several folders, it means the one that
 * fits most of the run's files; then one that the run names; then the top. `name` is the SARIF file's own path.
 */
export async function pathsOfRun(run: Sarif.Run, name: string, head: Snapshot): Promise<PathOf> {
  const match = matcher(await head.list());
  const known = new Map<string, Match[]>();
  const votes = new Map<string, number>();
  for (const location of (run.results ?? []).flatMap((result) => result.locations?.[0] ?? [])) {
    const uri = uriOf(location, run);
    if (known.has(uri)) continue;
    const matches = match(uri);
    const fitting: Match[] = [];
    for (const each of matches.length > 1 && matches.length <= MAX_FILES_COMPARED ? matches : [])
      if (await fits(location, each.path, head)) fitting.push(each);
    known.set(uri, fitting.length > 0 ? fitting : matches);
    for (const { folder } of known.get(uri) ?? []) votes.set(folder, (votes.get(folder) ?? 0) + 1);
  }

  const named = namedFolders(run, name);
  const isNamed = (folder: string): boolean => folder !== '' && named.some((each) => each.endsWith(`/${folder}`));
  const measures: ((folder: string) => number)[] = [
    (folder) => votes.get(folder) ?? 0,
    (folder) => Number(isNamed(folder)),
    (folder) => Number(folder === ''),
  ];
  const chosen = new Map<string, string | undefined>();
  return (location) => {
    const uri = uriOf(location, run);
    if (chosen.has(uri)) return chosen.get(uri);
    let best = known.get(uri) ?? match(uri);
    for (const measure of measures) {
      const most = Math.max(...distinct(best.map(({ folder }) => measure(folder))));
      best = best.filter(({ folder }) => measure(folder) === most);
    }
    return chosen.set(uri, best.length === 1 ? best[0]?.path : undefined).get(uri);
  };
}
