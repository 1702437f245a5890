import { posix } from 'node:path';
import { groupBy, memoize } from '../core/collections.js';
import { baseName, folderOf, nearestFirst, sharedFolders, stemOf } from '../core/file-names.js';
import type { ProjectFiles, Resolver, Scoping } from './names.js';

/** Joins like a file system, with an empty root and no closing slash. */
export function joinPath(...parts: string[]): string {
  const path = posix.join(...parts).replace(/\/$/, '');
  return path === '.' ? '' : path;
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1) + stemOf(path);
}

export function endsWithPath(path: string, suffix: string): boolean {
  return path === suffix || path.endsWith(`/${suffix}`);
}

/** Where several projects in one repository have a module of the same name, the importer means its own. */
export function nearestOnly(from: string, paths: string[]): string[] {
  const best = paths.reduce((most, path) => Math.max(most, sharedFolders(path, from)), 0);
  return paths.filter((path) => sharedFolders(path, from) === best);
}

/** Remembers answers for each folder, since its files resolve alike. */
export function byFolder<T>(answer: (from: string, specifier: string) => T): (from: string, specifier: string) => T {
  const answers = memoize((_folder: string) => new Map<string, T>());
  return (from, specifier) => {
    const known = answers(folderOf(from));
    if (!known.has(specifier)) known.set(specifier, answer(from, specifier));
    return known.get(specifier) as T;
  };
}

/** Source files by their names and folders. */
export class Layout {
  private readonly byStem: Map<string, string[]>;
  private readonly byFolder: Map<string, string[]>;
  private readonly foldersByName: Map<string, string[]>;

  constructor(sources: readonly string[]) {
    this.byStem = groupBy(sources, stemOf);
    this.byFolder = groupBy(sources, folderOf);
    this.foldersByName = groupBy(this.byFolder.keys(), baseName);
  }

  get folders(): string[] {
    return [...this.byFolder.keys()];
  }

  named(stem: string): string[] {
    return this.byStem.get(stem) ?? [];
  }

  inFolder(folder: string): string[] {
    return this.byFolder.get(folder) ?? [];
  }

  /** The files at a path that lacks its extension. */
  at(path: string): string[] {
    return this.inFolder(folderOf(path)).filter((each) => withoutExtension(each) === path);
  }

  filesEndingIn(suffix: string): string[] {
    return this.named(baseName(suffix)).filter((path) => endsWithPath(withoutExtension(path), suffix));
  }

  foldersEndingIn(suffix: string): string[] {
    return (this.foldersByName.get(baseName(suffix)) ?? []).filter((folder) => endsWithPath(folder, suffix));
  }

  /** Drops leading parts, which a crate or a vendor's namespace may supply, until something matches. */
  byLongestSuffix(parts: string[], find: (suffix: string) => string[]): string[] {
    for (let start = 0; start < parts.length; start++) {
      const found = find(parts.slice(start).join('/'));
      if (found.length > 0) return found;
    }
    return [];
  }
}

/** For languages whose modules are written `a.b`, and whose types start with a capital. */
export const DOTTED: Pick<Resolver, 'submodule' | 'typeIn'> = {
  submodule: (specifier, name) => (specifier ? `${specifier}.${name}` : name),
  typeIn(specifier) {
    const dot = specifier.lastIndexOf('.');
    const name = specifier.slice(dot + 1);
    return dot > 0 && /^\p{Lu}/u.test(name) ? { source: specifier.slice(0, dot), name } : undefined;
  },
};

/** For languages whose namespaces mirror folders by custom alone. */
export async function namespaceResolver({ sources }: ProjectFiles): Promise<Resolver> {
  const layout = new Layout(sources);
  const fileOrFolder = (suffix: string): string[] => [
    ...layout.filesEndingIn(suffix),
    ...layout.foldersEndingIn(suffix).flatMap((folder) => layout.inFolder(folder)),
  ];
  return {
    submodule: DOTTED.submodule,
    resolve: byFolder((_from, specifier) => layout.byLongestSuffix(specifier.split('.'), fileOrFolder)),
    mayImport: (path) => (_from, holds) => holds(stemOf(path)),
    filesNamed: (from, type) => nearestFirst(layout.named(type), from),
  };
}

/** For languages that name a file by its path, from the importer's folder or from a search path. */
export async function pathResolver({ sources }: ProjectFiles): Promise<Resolver> {
  const layout = new Layout(sources);
  function resolve(from: string, specifier: string): string[] {
    const path = withoutExtension(specifier);
    const beside = layout.at(joinPath(folderOf(from), path));
    const found = beside.length > 0 || path.startsWith('.') ? beside : nearestOnly(from, layout.filesEndingIn(path));
    const exact = found.filter((each) => baseName(each) === baseName(specifier));
    return exact.length > 0 ? exact : found;
  }
  const snakeCase = (type: string): string => type.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase();
  return {
    resolve: byFolder(resolve),
    mayImport: (path) => (_from, holds) => holds(stemOf(path)),
    filesNamed: (from, type) => nearestFirst(new Set([...layout.named(type), ...layout.named(snakeCase(type))]), from),
  };
}

/** For languages that declare a name right after one of some keywords. */
export function declaredAfter(keywords: string[], isCertain = false): Scoping['declarationWords'] {
  return (name) => ({ words: keywords.map((keyword) => `${keyword} ${name}`), isCertain });
}
