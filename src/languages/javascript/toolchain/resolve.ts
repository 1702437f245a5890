import { posix } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { projectOf } from '../../../core/project.js';
import type { Snapshot } from '../../../core/snapshot.js';

export const NODE_SOURCE = /\.[cm]?[jt]sx?$/;

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*(['"`])([^'"`\n]+)\1/g;
const SUFFIXES = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs'];

export interface PackageFile {
  name?: string;
  type?: string;
  compilerOptions?: { baseUrl?: string; paths?: Record<string, string[]> };
}

/** A package.json or tsconfig.json; empty when it cannot be read. */
export async function readSettings(head: Snapshot, path: string): Promise<PackageFile> {
  try {
    return JSON.parse(stripJsonComments((await head.read(path)) ?? '{}', { trailingCommas: true })) ?? {};
  } catch {
    return {};
  }
}

export function specifiersOf(source: string): string[] {
  return [...new Set(Array.from(source.matchAll(SPECIFIER), (match) => match[2] ?? ''))];
}

/** As a bundler reads a path: with or without its extension, `.js` for `.ts`, or a folder for its index. */
export function fileAt(target: string, importer: string, paths: ReadonlySet<string>): string | undefined {
  const asTypeScript = ['.$1ts', '.$1tsx'].map((suffix) => target.replace(/\.([cm]?)jsx?$/, suffix));
  const isTyped = /\.[cm]?tsx?$/.test(importer);
  const suffixes = isTyped ? SUFFIXES : ['.js', ...SUFFIXES];
  return [
    ...(isTyped ? [...asTypeScript, target] : [target, ...asTypeScript]),
    ...[target, posix.join(target, 'index')].flatMap((stem) => suffixes.map((suffix) => stem + suffix)),
  ].find((path) => NODE_SOURCE.test(path) && paths.has(path));
}

async function aliasTargets(
  specifier: string,
  importer: string,
  head: Snapshot,
  paths: ReadonlySet<string>,
): Promise<string[]> {
  const folder = projectOf(importer, ['tsconfig.json'], paths);
  if (!folder) return [];
  const { baseUrl, paths: aliases } =
    (await readSettings(head, posix.join(folder, 'tsconfig.json'))).compilerOptions ?? {};
  const targets = Object.entries(aliases ?? {}).flatMap(([alias, stands]) => {
    const prefix = alias.replace(/\*$/, '');
    const matches = alias.endsWith('*') ? specifier.startsWith(prefix) : specifier === alias;
    return matches
      ? [stands].flat().map((stand) => String(stand).replace('*', () => specifier.slice(prefix.length)))
      : [];
  });
  return [...targets, ...(baseUrl ? [specifier] : [])].map((target) =>
    posix.join(folder, String(baseUrl ?? '.'), target),
  );
}

/** The file of the repository that an import names, by its path or by an alias of the nearest tsconfig.json. */
export async function resolveImport(
  specifier: string,
  importer: string,
  head: Snapshot,
  paths: ReadonlySet<string>,
): Promise<string | undefined> {
  const targets = specifier.startsWith('.')
    ? [posix.join(posix.dirname(importer), specifier)]
    : await aliasTargets(specifier, importer, head, paths);
  return targets.map((target) => fileAt(target, importer, paths)).find((path) => path !== undefined);
}
