import { posix } from 'node:path';
import { memoize } from '../core/collections.js';
import { splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { INSTALL_FOLDERS } from './disk-listing.js';

const VENDOR_FOLDERS = ['vendor', ...INSTALL_FOLDERS];
/** What a package brings with it, or a tool writes when it copies one. */
const MARK_OF_PACKAGE =
  /^((un)?licen[cs]e|copying)([-.](?!(py|[cm]?[jt]sx?|go|java|rb|php)$).*)?$|^(package\.json|\.?bower\.json|composer\.json|\.cargo-checksum\.json|pyvenv\.cfg|vendor\.txt|PKG-INFO)$|\.(gemspec|(dist|egg)-info)$/i;
const RELEASED_NAME = /[.-]min\.(js|css)(\.map)?$|[-@/]v?\d+\.\d+\.\d+|\.pyc$/;
const BANNER = /\/\*!|@license|@preserve|\bv?\d+\.\d+\.\d+[\s\S]*licen[cs]e/i;
const BANNER_LENGTH = 600;
const MAX_BANNERS_READ = 500;
const BUNDLER_FOLDER = /^(bundle|cache|gems|assets|javascript)\//;

/** The vendor folders that a path lies in, each with its final slash. */
function vendorFoldersOf(path: string): string[] {
  const parts = path.split('/').slice(0, -1);
  return parts.flatMap((part, index) =>
    VENDOR_FOLDERS.includes(part) ? `${parts.slice(0, index + 1).join('/')}/` : [],
  );
}

/** The folders from `top` down to a path's own. */
function foldersBetween(top: string, path: string): string[] {
  const below = path.slice(top.length).split('/').slice(0, -1);
  return [top, ...below.map((_, index) => `${top}${below.slice(0, index + 1).join('/')}/`)];
}

/**
 * Tells the files that are evidently copies of a dependency. A folder's name is not enough, since `vendor` is also an
 * ordinary word of business. Both sides of a change give evidence, so that deleted copies are known too.
 */
export async function vendoredMatcher(snapshots: Snapshot[]): Promise<(path: string) => boolean> {
  const holders = new Map<string, Snapshot>();
  for (const snapshot of snapshots) for (const path of await snapshot.list()) holders.set(path, snapshot);
  const read = async (path: string): Promise<string> =>
    (await holders
      .get(path)
      ?.read(path)
      .catch(() => '')) ?? '';
  const mayBeVendored = new RegExp(`(^|/)(${VENDOR_FOLDERS.join('|')})/`);
  const candidates = [...holders.keys()].filter((path) => mayBeVendored.test(path));

  const packageFolders = new Set<string>();
  for (const path of candidates) {
    const parts = path.split('/');
    const mark = parts.findLastIndex((part) => MARK_OF_PACKAGE.test(part));
    if (mark > 0) packageFolders.add(`${parts.slice(0, mark).join('/')}/`);
  }
  const goFoldersOf = memoize(async (vendor: string): Promise<Set<string>> => {
    const lists = [await read(`${vendor}modules.txt`), await read(posix.join(vendor, '../go.mod'))];
    const words = lists.flatMap(splitLines).flatMap((line) => line.trim().split(/\s+/));
    return new Set(words.map((word) => `${vendor}${word}/`));
  });

  async function isCopyIn(vendor: string, path: string): Promise<boolean> {
    const [inside, folders] = [path.slice(vendor.length), foldersBetween(vendor, path)];
    const isBeside = (manifest: string): boolean => holders.has(posix.join(vendor, '..', manifest));
    if (RELEASED_NAME.test(inside) || inside === 'modules.txt') return true;
    if (folders.some((folder) => packageFolders.has(folder))) return true;
    if (isBeside('Gemfile') && BUNDLER_FOLDER.test(inside)) return true;
    if (holders.has(`${vendor}autoload.php`) || (isBeside('composer.json') && folders.length > 2)) return true;
    const goFolders = await goFoldersOf(vendor);
    return folders.some((folder) => goFolders.has(folder));
  }

  const copies = new Set<string>();
  let bannersRead = 0;
  for (const path of candidates) {
    for (const vendor of vendorFoldersOf(path))
      if (!copies.has(path) && (await isCopyIn(vendor, path))) copies.add(path);
    if (copies.has(path) || !/\.([cm]?js|css)$/.test(path) || ++bannersRead > MAX_BANNERS_READ) continue;
    if (BANNER.test((await read(path)).slice(0, BANNER_LENGTH))) copies.add(path);
  }
  return (path) => copies.has(path);
}
