import { baseName, folderOf, foldersAbove, stemOf } from '../../core/file-names.js';
import { byFolder, DOTTED, joinPath, Layout, nearestOnly } from '../layout.js';
import type { ProjectFiles, Resolver } from '../names.js';

const FOLDER_FILES = ['mod', 'lib', 'main'];
const STANDARD_CRATES = ['std', 'core', 'alloc'];

export async function openResolver({ sources }: ProjectFiles): Promise<Resolver> {
  const layout = new Layout(sources);
  const ofFolder = (folder: string): string[] => FOLDER_FILES.flatMap((stem) => layout.at(joinPath(folder, stem)));
  const endingIn = (suffix: string): string[] => [
    ...layout.filesEndingIn(suffix),
    ...layout.foldersEndingIn(suffix).flatMap(ofFolder),
  ];
  const resolve = byFolder((from, specifier) => {
    const parts = specifier.split('.');
    if (STANDARD_CRATES.includes(parts[0] ?? '')) return [];
    if (specifier === 'crate') return ofFolder(foldersAbove(from).find((folder) => baseName(folder) === 'src') ?? '');
    if (specifier === 'super')
      return [...ofFolder(folderOf(from)), ...layout.at(folderOf(from)), ...ofFolder(folderOf(folderOf(from)))];
    return nearestOnly(from, layout.byLongestSuffix(parts, endingIn));
  });
  return {
    ...DOTTED,
    // `super` also leads from a module inside a file to the file.
    resolve: (from, specifier) => [
      ...(['self', 'super'].includes(specifier) ? [from] : []),
      ...resolve(from, specifier),
    ],
    mayImport(path) {
      const names = FOLDER_FILES.includes(stemOf(path)) ? [baseName(folderOf(path)), 'crate'] : [stemOf(path)];
      return (_from, holds) => [...names, 'super'].some(holds);
    },
    isNamespace: (from, specifier) => resolve(from, specifier).length > 0,
  };
}
