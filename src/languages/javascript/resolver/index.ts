import { isBuiltin } from 'node:module';
import { distinct, groupBy } from '../../../core/collections.js';
import { baseName, folderOf, foldersAbove, isInside, stemOf } from '../../../core/file-names.js';
import { byFolder, joinPath, withoutExtension } from '../../layout.js';
import { ONLY_DOTS, type ProjectFiles, type Resolver } from '../../names.js';
import {
  entriesOf,
  exportsOf,
  type Json,
  mapped,
  objectOf,
  type Package,
  Packages,
  splitSpecifier,
} from './packages.js';
import { readTsconfigs } from './tsconfig.js';

const SCRIPT_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
const BUILD_FOLDER = /^(dist|build|lib|out|esm|cjs|types)(\/(esm|cjs|es|mjs|types|src|node|browser))?(\/|$)/;
/** What bundlers and frameworks commonly call the source folder, in settings that are code or are generated. */
const SOURCE_ALIAS = /^(?:[@~#]{1,2}\/|[@~#$])/;

function firstFound<T>(items: T[], find: (item: T) => string[]): string[] {
  for (const item of items) {
    const found = find(item);
    if (found.length > 0) return found;
  }
  return [];
}

/** Of files that differ in their extension alone, the code that an importer means, then the declarations of its types. */
function meantBy(from: string, specifier: string, twins: string[]): string[] {
  if (twins.length < 2) return twins;
  const isTyped = TYPESCRIPT.test(from);
  const format = (path: string): string | undefined => /\.([cm]?)[jt]sx?$/.exec(path)?.[1];
  const rankOf = (path: string): number =>
    (format(path) === (format(specifier) ?? '') ? 0 : 2) +
    (TYPESCRIPT.test(path) === (isTyped || TYPESCRIPT.test(specifier)) ? 0 : 1);
  const code = twins.filter((path) => !DECLARATIONS.test(path)).sort((a, b) => rankOf(a) - rankOf(b));
  return [...code.slice(0, 1), ...twins.filter((path) => DECLARATIONS.test(path))];
}

export async function openResolver(files: ProjectFiles): Promise<Resolver> {
  const packages = await Packages.read(files);
  const tsconfigs = await readTsconfigs(files, packages);
  const sources = new Set(files.sources);
  const byModule = groupBy(
    files.sources.filter((path) => SCRIPT_EXTENSION.test(path)),
    withoutExtension,
  );

  /** With any extension, since TypeScript's `./a.js` means `a.ts`. */
  function fileAt(path: string): string[] {
    if (sources.has(path) && !SCRIPT_EXTENSION.test(path)) return [path];
    return byModule.get(path.replace(SCRIPT_EXTENSION, '')) ?? [];
  }

  const fileOrIndex = (path: string): string[] => firstFound([path, joinPath(path, 'index')], fileAt);

  /** A package points at what its build writes, which is seldom committed, and is never what people edit. */
  function sourceOf({ folder }: Package, target: string): string[] {
    const path = joinPath(target);
    const rest = path.replace(BUILD_FOLDER, '');
    const places = rest === path ? [path, joinPath('src', path)] : [joinPath('src', rest), path, rest];
    return firstFound(places, (each) => fileOrIndex(joinPath(folder, each)));
  }

  function inPackage(owner: Package, subpath: string): string[] {
    return firstFound([...entriesOf(owner, subpath), subpath], (target) => sourceOf(owner, target));
  }

  function moduleAt(path: string): string[] {
    const owner = packages.at(path);
    const file = fileAt(path);
    if (file.length > 0) return file;
    return owner ? inPackage(owner, '.') : fileAt(joinPath(path, 'index'));
  }

  function byPackageImports(from: string, specifier: string): string[] {
    const [owner] = packages.above(from);
    const targets = mapped(objectOf(owner?.manifest.imports), specifier);
    return firstFound(targets, (target) =>
      owner && target.startsWith('.') ? sourceOf(owner, target) : byPackageName(from, target),
    );
  }

  function byTsconfig(from: string, specifier: string): string[] {
    return firstFound(tsconfigs.above(from), ({ baseUrl, paths }) =>
      firstFound(
        [...mapped(paths, specifier), ...(baseUrl === undefined ? [] : [joinPath(baseUrl, specifier)])],
        (path) => moduleAt(joinPath(path)),
      ),
    );
  }

  function byPackageName(from: string, specifier: string): string[] {
    const { name, subpath } = splitSpecifier(specifier);
    const owner = packages.named(from, name);
    return owner ? inPackage(owner, subpath) : [];
  }

  function byCustom(from: string, specifier: string): string[] {
    if (packages.dependency(from, splitSpecifier(specifier).name)) return [];
    const path = specifier.replace(SOURCE_ALIAS, '');
    const roots = path.includes('/') || path !== specifier ? foldersAbove(from) : [];
    return firstFound(
      roots.flatMap((root) => [joinPath(root, 'src', path), joinPath(root, path)]),
      fileOrIndex,
    );
  }

  function resolve(from: string, written: string): string[] {
    const specifier = written.split('?')[0] ?? '';
    if (specifier.startsWith('.')) {
      const path = joinPath(folderOf(from), specifier);
      const isFolder = /(^|\/)\.*$/.test(specifier) && !packages.at(path);
      return isFolder ? fileAt(joinPath(path, 'index')) : moduleAt(path);
    }
    if (specifier === '' || isBuiltin(specifier)) return [];
    return firstFound([byPackageImports, byTsconfig, byPackageName, byCustom], (way) => way(from, specifier));
  }

  /** The words by which a specifier can name a file without spelling its name. */
  function aliasesOf(path: string): string[] {
    const keysIn = (table: Json, find: (key: string) => string[]): string[] =>
      Object.keys(table).filter((key) => !key.includes('*') && find(key).includes(path));
    const ofPackage = (owner: Package): string[] => {
      const isEntry = keysIn({ '.': true, ...exportsOf(owner) }, (subpath) => inPackage(owner, subpath)).length > 0;
      const names = [String(owner.manifest.name), baseName(owner.folder) || ONLY_DOTS, ONLY_DOTS];
      return [
        ...(isEntry ? [...names, ...packages.linkNamesOf(owner)] : []),
        ...keysIn(objectOf(owner.manifest.imports), (key) =>
          byPackageImports(joinPath(owner.folder, 'package.json'), key),
        ),
      ];
    };
    return [
      ...packages.above(path).flatMap(ofPackage),
      ...tsconfigs.all.flatMap(({ paths }) => keysIn(paths, (key) => firstFound(paths[key] ?? [], moduleAt))),
      // With `"@/*": ["src/*/main.ts"]`, a folder is named instead of the file.
      ...(tsconfigs.all.some(({ paths }) =>
        Object.values(paths)
          .flat()
          .some((target) => target.includes('*/')),
      )
        ? path.split('/').slice(-3, -1)
        : []),
    ];
  }

  const twinsOf = byFolder(resolve);
  return {
    resolve: (from, specifier) => meantBy(from, specifier, twinsOf(from, specifier)),
    mayImport(path) {
      const folder = folderOf(path);
      const isIndex = stemOf(path) === 'index';
      const words = distinct([isIndex ? baseName(folder) || 'index' : stemOf(path), ...aliasesOf(path)]);
      return (from, holds) =>
        words.some(holds) || (isIndex && isInside(from, folder) && [ONLY_DOTS, 'index'].some(holds));
    },
  };
}
