import { baseName, folderOf, foldersAbove, isInside, stemOf } from '../../core/file-names.js';
import { byFolder, endsWithPath, joinPath, Layout, nearestOnly, withoutExtension } from '../layout.js';
import type { ProjectFiles, Resolver } from '../names.js';

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'manage.py'];

const isPackageFile = (path: string): boolean => stemOf(path) === '__init__';
const modulePathOf = (path: string): string => (isPackageFile(path) ? folderOf(path) : withoutExtension(path));
const codeBeforeStubs = (paths: string[]): string[] =>
  paths.toSorted((a, b) => Number(a.endsWith('.pyi')) - Number(b.endsWith('.pyi')));

function relativePath(from: string, specifier: string): string {
  const rest = specifier.replace(/^\.+/, '');
  return joinPath(folderOf(from), '../'.repeat(specifier.length - rest.length - 1), rest.replaceAll('.', '/'));
}

export async function openResolver({ paths, sources }: ProjectFiles): Promise<Resolver> {
  const layout = new Layout(sources);
  const packages = new Set(sources.filter(isPackageFile).map(folderOf));
  const projects = ['', ...paths.filter((path) => PROJECT_FILES.includes(baseName(path))).map(folderOf)];
  const projectRoots = new Set(projects.flatMap((folder) => [folder, joinPath(folder, 'src')]));
  const folders = new Set(layout.folders.flatMap((folder) => [folder, ...foldersAbove(folder)]));
  const foldersNamed = (path: string): string[] => [...folders].filter((folder) => endsWithPath(folder, path));
  const moduleAt = (path: string): string[] => [...layout.at(joinPath(path, '__init__')), ...layout.at(path)];
  const rootOf = (found: string, path: string): string => found.slice(0, Math.max(0, found.length - path.length - 1));

  /** Whether a folder is on the search path when a file runs. A module in a package has no short name. */
  function isSearched(root: string, from: string): boolean {
    return projectRoots.has(root) || (!packages.has(root) && (isInside(from, root) || baseName(root) === 'src'));
  }

  function resolve(from: string, specifier: string): string[] {
    if (specifier.startsWith('.')) return codeBeforeStubs(moduleAt(relativePath(from, specifier)));
    const path = specifier.replaceAll('.', '/');
    const found = [...layout.filesEndingIn(`${path}/__init__`), ...layout.filesEndingIn(path)];
    const searched = found.filter((file) => isSearched(rootOf(modulePathOf(file), path), from));
    // Code can add any folder to the search path, but a lone file deep in the tree more likely has a library's name.
    const others = found.filter((file) => {
      const root = rootOf(modulePathOf(file), path);
      return !packages.has(root) && (isPackageFile(file) || path.includes('/') || !root.includes('/'));
    });
    return codeBeforeStubs(nearestOnly(from, searched.length > 0 ? searched : others));
  }

  return {
    resolve: byFolder(resolve),
    mayImport(path) {
      const module = modulePathOf(path);
      // `from . import a` names no module.
      return (from, holds) => holds(baseName(module)) || (isPackageFile(path) && isInside(from, module));
    },
    submodule: (specifier, name) => (specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`),
    isNamespace: byFolder((from, specifier) => {
      if (specifier.startsWith('.')) return folders.has(relativePath(from, specifier));
      const path = specifier.replaceAll('.', '/');
      return foldersNamed(path).some(
        (folder) => !packages.has(rootOf(folder, path)) || projectRoots.has(rootOf(folder, path)),
      );
    }),
  };
}
