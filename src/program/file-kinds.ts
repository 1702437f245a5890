import { firstIndex } from '../core/collections.js';
import { baseName } from '../core/file-names.js';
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

/** The `count` of some sorted paths that stand nearest to `origin`, found without visiting the rest. */
export function around(sorted: readonly string[], origin: string, count: number): string[] {
  const start = firstIndex(sorted.length, (index) => (sorted[index] ?? '') >= origin) - count / 2;
  const first = Math.max(0, Math.min(start, sorted.length - count));
  return sorted.slice(first, first + count);
}
