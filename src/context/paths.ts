import { firstIndex } from '../core/collections.js';
import { compareText } from '../core/location.js';
import { isTestOrExamplePath } from '../core/paths.js';
import { languageOf } from '../languages/registry.js';

const PRIVATE_NAME =
  /^(\.env([._-].*)?|.*\.env|\.envrc|\.dev\.vars|[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg)|id_(rsa|dsa|ecdsa|ed25519).*|kubeconfig|credentials|(.*[._-])?(credentials?|secrets?)(\.\w+)?\.(json|ya?ml|toml|ini|properties|xml|txt)|.*\.(pem|key|p12|pfx|jks|keystore|tfvars|tfstate))$/i;
const PRIVATE_FOLDER = /(^|\/)\.(git|ssh|aws|kube|gnupg|docker|secrets)\//i;
const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|asciidoc)$|(^|\/)(docs?\/.*\.txt|readme(\.txt)?)$/i;
const HISTORY = /(^|\/)(change(s|log)[^/]*|history|news|release[-_]?notes[^/]*)(\.\w+$|\/)/i;

/** Files that exist to hold credentials. The masker knows only some shapes of secret, so these are never context. */
export function isPrivateFile(path: string): boolean {
  return PRIVATE_NAME.test(baseName(path)) || PRIVATE_FOLDER.test(path);
}

export function isDocument(path: string): boolean {
  return DOCUMENT.test(path);
}

/** A changelog describes the past, so a change cannot make it false. */
export function isHistory(path: string): boolean {
  return HISTORY.test(path) && !languageOf(path);
}

/** Languages whose code can call each other's share a family. */
export function familyOf(path: string): string | undefined {
  return languageOf(path)?.family;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Empty at the root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function stemOf(path: string): string {
  return baseName(path).replace(/(\.d)?\.[^.]*$/, '');
}

export function sharedFolders(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')];
  let count = 0;
  while (count < Math.min(left.length, right.length) - 1 && left[count] === right[count]) count++;
  return count;
}

/** The `count` of some sorted paths that stand nearest to `origin`, found without visiting the rest. */
export function around(sorted: readonly string[], origin: string, count: number): string[] {
  const start = firstIndex(sorted.length, (index) => (sorted[index] ?? '') >= origin) - count / 2;
  const first = Math.max(0, Math.min(start, sorted.length - count));
  return sorted.slice(first, first + count);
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
