import { memoize } from '../../core/collections.js';
import { folderOf, nearestFirst, sharedFolders, stemOf } from '../../core/file-names.js';
import { byFolder, DOTTED, Layout } from '../layout.js';
import type { ProjectFiles, Resolver } from '../names.js';

/** Maven's and Gradle's layout: the module, the source set, then the package. */
const SOURCE_ROOT = /^(|.*?\/)src\/([^/]+)\/(?:java|kotlin)(?:\/|$)(.*)/;

/** A class is taken from the file's own source set, then its module's main one, then other modules' main ones. */
function rankOf(from: string, path: string): number {
  const [, module, set] = SOURCE_ROOT.exec(from) ?? [];
  const [, otherModule, otherSet = 'main'] = SOURCE_ROOT.exec(path) ?? [];
  if (module !== undefined && module === otherModule && set === otherSet) return 0;
  if (otherSet === 'main') return module === otherModule ? 1 : 2;
  return module === otherModule ? 3 : 4;
}

function likeliestFirst(from: string, paths: string[]): string[] {
  if (paths.length < 2) return paths;
  const ranks = new Map(paths.map((path) => [path, rankOf(from, path) * 1000 - sharedFolders(path, from)]));
  return nearestFirst(paths, from).sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
}

/** The packages that a folder may hold: one below a source root, and else one for each end of its path. */
function packagesAt(folder: string): string[] {
  const below = SOURCE_ROOT.exec(folder)?.[3];
  if (below !== undefined) return [below.replaceAll('/', '.')];
  return folder.split('/').map((_, start, parts) => parts.slice(start).join('.'));
}

/** Serves Kotlin too, whose files share packages with Java's. */
export async function openResolver({ sources }: ProjectFiles): Promise<Resolver> {
  const layout = new Layout(sources);
  const folders = new Map<string, string[]>();
  const prefixes = new Set<string>();
  for (const folder of layout.folders) {
    for (const name of packagesAt(folder)) {
      folders.set(name, [...(folders.get(name) ?? []), folder]);
      for (let dot = name.length; dot > 0; dot = name.lastIndexOf('.', dot - 1)) prefixes.add(name.slice(0, dot));
    }
  }
  const inPackage = memoize((name: string) => (folders.get(name) ?? []).flatMap((folder) => layout.inFolder(folder)));

  function resolve(from: string, specifier: string): string[] {
    const type = DOTTED.typeIn?.(specifier);
    if (!type) return inPackage(specifier);
    const holders = folders.get(type.source) ?? [];
    const namesakes = layout.named(type.name).filter((path) => holders.includes(folderOf(path)));
    if (namesakes.length > 0) return likeliestFirst(from, namesakes).slice(0, 1);
    return DOTTED.typeIn?.(type.source) ? resolve(from, type.source) : [];
  }

  return {
    ...DOTTED,
    resolve: byFolder(resolve),
    mayImport(path, itsPackage) {
      const name = path.endsWith('.java') ? stemOf(path) : '';
      return (_from, holds) => holds(itsPackage ?? '') && holds(name);
    },
    isNamespace: (_from, specifier) => prefixes.has(specifier),
    packageFiles: (from, itsPackage) => [
      ...new Set([...layout.inFolder(folderOf(from)), ...inPackage(itsPackage ?? '')]),
    ],
    filesNamed: (from, type) => likeliestFirst(from, layout.named(type)),
  };
}
