import { posix } from 'node:path';
import { foldersAbove } from '../../../core/project.js';

/** The folders that a file may be imported from: above its package, the root, and `src`. */
export function importRoots(path: string, files: ReadonlySet<string>): string[] {
  const folders = foldersAbove(path);
  const abovePackage = folders.find((folder) => !files.has(posix.join(folder, '__init__.py'))) ?? '.';
  const sourceFolders = folders.filter((folder) => /(^|\/)(src|lib)$/.test(folder));
  return [...new Set(['.', ...sourceFolders, abovePackage, 'src'])];
}
