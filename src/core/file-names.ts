import { compareText } from './location.js';
import { isTestOrExamplePath } from './paths.js';

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** The folders that hold a path, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? [''] : [folder, ...foldersAbove(folder)];
}

export function isInside(path: string, folder: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(\.d)?\.[^.]*$/, '');
}

export function sharedFolders(a: string, b: string): number {
  let count = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '/') count++;
  return count;
}

/** Product code before tests and examples, then the nearest to `origin` first. */
export function nearestFirst(paths: Iterable<string>, origin: string): string[] {
  const rank = (path: string): number =>
    (isTestOrExamplePath(path) ? 1000 : 0) - (path === origin ? 500 : sharedFolders(path, origin));
  return [...paths]
    .map((path) => ({ path, rank: rank(path) }))
    .sort((a, b) => a.rank - b.rank || compareText(a.path, b.path))
    .map(({ path }) => path);
}
