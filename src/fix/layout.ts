import { posix } from 'node:path';

/** The folders that hold a path, innermost first. The root is `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? ['.'] : [folder, ...foldersAbove(folder)];
}

/** The innermost folder above `path` that holds one of the named files. */
export function projectOf(path: string, names: readonly string[], files: ReadonlySet<string>): string | undefined {
  return foldersAbove(path).find((folder) => names.some((name) => files.has(posix.join(folder, name))));
}

/** The folders that a Python file may be imported from: above its package, the root, and `src`. */
export function pythonRoots(path: string, files: ReadonlySet<string>): string[] {
  const folders = foldersAbove(path);
  const abovePackage = folders.find((folder) => !files.has(posix.join(folder, '__init__.py'))) ?? '.';
  const sourceFolders = folders.filter((folder) => /(^|\/)(src|lib)$/.test(folder));
  return [...new Set(['.', ...sourceFolders, abovePackage, 'src'])];
}
