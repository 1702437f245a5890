import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { splitLines } from '../core/location.js';
import { isLockfile } from '../source/exclusions.js';

/** By a package's name, the line of each of its versions. A name with no version has the version ''. */
export type Packages = Map<string, Map<string, number>>;

const MANIFEST =
  /^(go\.mod|package\.json|composer\.json|pom\.xml|(build|settings)\.gradle(\.kts)?|.*\.versions\.toml|pyproject\.toml|Pipfile|setup\.(py|cfg)|environment\.ya?ml|Cargo\.toml|Gemfile|.*\.gemspec|.*\.(cs|fs|vb)proj|packages\.config|Directory\.Packages\.props|pubspec\.yaml|mix\.exs|.*\.lock)$/;
const REQUIREMENTS = /(requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)$/;

const MAX_NAMES_BEFORE_VERSION = 50;
/** Addresses, hashes and Python's environment markers. */
const CLUTTER = /https?:\/\/\S+|pkg:\w+\/|\bsha\d+[:-]\S+|"markers":.*/g;
const VERSION_OR_NAME = /(?<![\w.-])[~^]?v?\d+(?:\.\d+)+[\w.+-]*|(?:(?<!\w)@)?\w[\w.-]*(?:\/(?!v?\d+\.\d)@?[\w.-]+)*/g;
const VERSION = /^[~^]?v?\d+\.\d/;
const SENTENCE = /\b(?:[a-z]+ ){4}/i;
/** The keys that the formats have around a package's name. */
const KEYS = new Set(
  `name package packages module require requires dependency dependencies version installed resolved requested source
  registry type license dev direct indirect transitive engines node python go npm groupid artifactid`.split(/\s+/),
);

export function listsPackages(path: string): boolean {
  return isLockfile(path) || MANIFEST.test(posix.basename(path)) || REQUIREMENTS.test(path);
}

const nameOf = (token: string): string =>
  token
    .replace(/^.*node_modules\//, '')
    .replaceAll('_', '-')
    .replace(/\.$/, '');

/**
 * Manifests, lockfiles and advisories come in dozens of formats, and all of them give a package's name and then its
 * version. A version with no name since the last one is the same package's, as a resolved version after a range is.
 */
function packagesOnLines(lines: string[]): Packages {
  const packages: Packages = new Map();
  let names: string[] = [];
  let hasVersion = false;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') names = [];
    for (const token of line.toLowerCase().replace(CLUTTER, ' ').match(VERSION_OR_NAME) ?? []) {
      if (VERSION.test(token)) {
        const version = token.replace(/^v|\.$/g, '');
        for (const name of names) packages.get(name)?.set(version, index + 1);
        hasVersion = true;
      } else if (!KEYS.has(token)) {
        if (hasVersion) [names, hasVersion] = [[], false];
        const name = nameOf(token);
        if (names.push(name) > MAX_NAMES_BEFORE_VERSION) names.shift();
        if (!packages.has(name)) packages.set(name, new Map([['', index + 1]]));
      }
    }
  }
  return packages;
}

/** The sentences of a description or a comment name no package. */
export function packagesOfFile(text: string): Packages {
  return packagesOnLines(
    splitLines(text).map((line) => (SENTENCE.test(line) ? line.split(/\s(?:#|\/\/)|:/)[0] || '-' : line)),
  );
}

/** A Go advisory may name a package inside a module. */
const withParents = (name: string): string[] =>
  name.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));

/**
 * Whether the package that an advisory is about came with the change, and if so on which line of head.
 * Undefined when the advisory names no package of the file. With `needsVersion`, a name alone is not enough.
 */
export function judgeAdvisory(
  advisory: string,
  base: Packages,
  head: Packages,
  needsVersion: boolean,
): { addedAt: number } | 'old' | undefined {
  const named = [...packagesOnLines(splitLines(percentDecode(advisory)))].flatMap(([name, versions]) =>
    withParents(name).map((each) => ({ name: each, versions })),
  );
  const inHead = named.flatMap(({ name, versions }) =>
    [...(head.get(name) ?? [])].map(([version, line]) => ({
      line,
      isExact: version !== '' && versions.has(version),
      isNew: !base.get(name)?.has(version),
    })),
  );
  const exact = inHead.filter(({ isExact }) => isExact);
  const meant = exact.length > 0 || needsVersion ? exact : inHead;
  if (meant.length === 0) return undefined;
  const added = meant.find(({ isNew }) => isNew)?.line;
  // A version can stand apart from its package, as in a property of pom.xml.
  const versions =
    exact.length > 0 ? [] : named.filter(({ name }) => head.has(name)).flatMap((each) => [...each.versions.keys()]);
  const lineOf = (packages: Packages, version: string): number | undefined =>
    [...packages.values()].find((each) => each.has(version))?.get(version);
  const addedAt = added ?? versions.map((each) => !lineOf(base, each) && lineOf(head, each)).find(Boolean);
  return addedAt ? { addedAt } : 'old';
}
