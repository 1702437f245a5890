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

/** For build tools whose manifest at the root speaks for its workspaces or modules. */
export function workspaceOf(path: string, names: readonly string[], files: ReadonlySet<string>): string | undefined {
  return names.some((name) => files.has(name)) ? '.' : projectOf(path, names, files);
}
