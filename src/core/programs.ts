import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.com'] : [''];

function realPathOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

/** The checkout that holds a folder, or else the folder. Git cannot be asked, since this is how git is found. */
function treeAround(folder: string): string {
  const start = realPathOf(folder);
  for (let at = start; at !== path.dirname(at); at = path.dirname(at)) {
    if (existsSync(path.join(at, '.git'))) return at;
  }
  return start;
}

function isInside(tree: string, file: string): boolean {
  // These hold the user's own programs, whatever else lies in them.
  if (tree === path.dirname(tree) || tree === realPathOf(homedir())) return false;
  return [file, realPathOf(file)].some((each) => {
    const relative = path.relative(tree, each);
    return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
  });
}

/** The folders of a search path, less those that the code under review can fill: relative ones, and its own. */
export function searchFolders(searchPath: string, reviewed?: string): string[] {
  const tree = reviewed === undefined ? undefined : treeAround(reviewed);
  return searchPath
    .split(path.delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => path.isAbsolute(folder) && !folder.includes('node_modules'))
    .filter((folder) => !(tree && isInside(tree, folder)));
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * A program's absolute path, outside the checkout that holds `reviewed`. Never start one by its bare name: Windows
 * looks in the working directory first.
 */
export function findProgram(name: string, searchPath: string, reviewed?: string): string | undefined {
  return searchFolders(searchPath, reviewed)
    .flatMap((folder) => SUFFIXES.map((suffix) => path.join(folder, name + suffix)))
    .find((file) => isProgram(file) && !(reviewed !== undefined && isInside(treeAround(reviewed), file)));
}
