import { posix } from 'node:path';
import { groupBy, memoize } from '../../core/collections.js';
import { baseName, folderOf, nearestFirst, sharedFolders, stemOf } from '../../core/file-names.js';
import type { CodeTree } from '../../program/code-tree.js';
import { familyOf } from '../../program/file-kinds.js';

export interface Modules {
  /** The files that an import's `source` stands for; none when it is a library's. */
  resolve(from: string, source: string): string[];
  /** The files of the same language family that are named so, nearest first. */
  named(from: string, stem: string): string[];
  /** The files of the same language family in the same folder. */
  siblings(from: string): string[];
  /** The files of a Go file's package that declare a name, sorted. */
  declaring(from: string, name: string): Promise<string[]>;
}

const INDEX_STEM = /^(index|__init__|mod|lib)$/;
/** Also matches the start of a statement, which only costs a look at a file that does not define it. */
const GO_DECLARATION = /^(?:func (?:\([^)\n]*\) )?|type |var |const |\t(?!\w+(?:\.| :=)))(\w+)/gm;
const MAX_GO_MODULES = 200;

function moduleKey(path: string): string {
  return posix.join(folderOf(path), stemOf(path));
}

function endsWithPath(path: string, suffix: string): boolean {
  return path === suffix || path.endsWith(`/${suffix}`);
}

async function readGoModules(tree: CodeTree): Promise<{ name: string; folder: string }[]> {
  const manifests = tree.paths.filter((path) => baseName(path) === 'go.mod').slice(0, MAX_GO_MODULES);
  const modules = manifests.map(async (path) => ({
    name: /^module\s+"?([^\s"]+)/m.exec(await tree.peek(path))?.[1] ?? path,
    folder: folderOf(path),
  }));
  return (await Promise.all(modules)).sort((a, b) => b.name.length - a.name.length);
}

/** Go imports whole folders, so its names are indexed from the text, to parse only the files that matter. */
async function readGoDeclarations(tree: CodeTree, paths: string[]): Promise<Map<string, string[]>> {
  const files = new Map<string, string[]>();
  for (const path of paths.filter((each) => familyOf(each) === 'go')) {
    const text = await tree.peek(path);
    for (const name of new Set(Array.from(text.matchAll(GO_DECLARATION), (match) => match[1] ?? ''))) {
      if (files.get(name)?.push(path) === undefined) files.set(name, [path]);
    }
  }
  return files;
}

/** Resolves by file names and reads no build settings. `gone` paths resolve too, to find who still imports them. */
export async function openModules(tree: CodeTree, gone: readonly string[] = []): Promise<Modules> {
  const sources = [...tree.paths, ...gone].filter(familyOf);
  const byStem = groupBy(sources, stemOf);
  const byFolder = groupBy(sources, folderOf);
  const foldersByName = groupBy(byFolder.keys(), baseName);
  const packagesByName = groupBy(tree.paths.filter((path) => path.endsWith('/package.json')).map(folderOf), baseName);
  const goModules = await readGoModules(tree);

  const inFolder = (folder: string): string[] => byFolder.get(folder === '.' ? '' : folder) ?? [];
  const foldersEndingIn = (suffix: string): string[] =>
    (foldersByName.get(baseName(suffix)) ?? []).filter((folder) => endsWithPath(folder, suffix));
  const indexOf = (folder: string): string[] => inFolder(folder).filter((path) => INDEX_STEM.test(stemOf(path)));
  const filesEndingIn = (suffix: string): string[] =>
    (byStem.get(baseName(suffix)) ?? []).filter((path) => endsWithPath(moduleKey(path), suffix));
  const endingIn = (suffix: string): string[] => [
    ...filesEndingIn(suffix),
    ...foldersEndingIn(suffix).flatMap(indexOf),
  ];
  const exactly = (from: string, relative: string): string[] => {
    const key = posix.join(folderOf(from), relative).replace(/\/$/, '');
    return [...filesEndingIn(key).filter((path) => moduleKey(path) === key), ...indexOf(key)];
  };
  /** Drops leading parts, which an alias, a crate or a vendor namespace may supply, until something matches. */
  const byLongestSuffix = (parts: string[], shortest: number, find: (suffix: string) => string[]): string[] => {
    for (let start = 0; parts.length - start >= shortest; start++) {
      const found = find(parts.slice(start).join('/'));
      if (found.length > 0) return found;
    }
    return [];
  };

  function python(from: string, source: string): string[] {
    const dots = /^\.*/.exec(source)?.[0].length ?? 0;
    const path = source.slice(dots).replaceAll('.', '/');
    if (dots > 0) return exactly(from, `${'../'.repeat(dots - 1)}${path}`);
    // A module inside a package cannot be imported by its short name: `import json` is not `app/json.py`.
    return endingIn(path).filter((file) => {
      const key = stemOf(file) === '__init__' ? folderOf(file) : moduleKey(file);
      const root = key.slice(0, -path.length);
      return root === '' || root === 'src/' || !tree.has(`${root}__init__.py`);
    });
  }

  function javascript(from: string, source: string): string[] {
    const container = /\.(?:vue|svelte)$/.exec(source)?.[0];
    const components = container ? javascript(from, source.slice(0, -container.length)) : [];
    if (container && components.length > 0) return components.filter((file) => file.endsWith(container));
    const path = source.replace(/\.[cm]?[jt]sx?$/, '');
    if (path.startsWith('.')) return exactly(from, path);
    const parts = path.replace(/^[@~#$]\/?/, '').split('/');
    const packages = packagesByName.get(baseName(path)) ?? [];
    if (packages.length > 0) return packages.flatMap((folder) => [...indexOf(folder), ...indexOf(`${folder}/src`)]);
    if (/^[@~#$]/.test(path)) return byLongestSuffix(parts, 1, endingIn);
    return parts.length > 1 ? endingIn(path) : [...exactly('', path), ...exactly('', `src/${path}`)];
  }

  function go(source: string): string[] {
    const module = goModules.find(({ name }) => source === name || source.startsWith(`${name}/`));
    if (module) return inFolder(posix.join(module.folder, `.${source.slice(module.name.length)}`));
    if (goModules.length > 0 || !source.includes('/')) return [];
    return byLongestSuffix(source.split('/'), 1, (suffix) => foldersEndingIn(suffix).flatMap(inFolder));
  }

  function candidates(from: string, source: string): string[] {
    const parts = source.split('.');
    const fileOrPackage = (suffix: string): string[] => [
      ...filesEndingIn(suffix),
      ...foldersEndingIn(suffix).flatMap(inFolder),
    ];
    switch (familyOf(from)) {
      case 'python':
        return nearest(from, python(from, source));
      case 'javascript':
        return nearest(from, javascript(from, source));
      case 'go':
        return go(source).filter((path) => !path.endsWith('_test.go'));
      case 'java':
        return byLongestSuffix(parts, Math.min(2, parts.length), fileOrPackage);
      case 'rust':
        if (/^(std|core|alloc)\b/.test(source)) return [];
        return /^(crate|super|self)$/.test(source)
          ? [from, ...exactly(from, '.'), ...exactly(from, '..')]
          : nearest(from, byLongestSuffix(parts, 1, endingIn));
      case 'c':
      case 'ruby':
        return source.startsWith('.')
          ? exactly(from, moduleKey(source))
          : nearest(from, filesEndingIn(moduleKey(source)));
      default:
        return byLongestSuffix(parts, 1, fileOrPackage);
    }
  }

  const sameFamily = (from: string, paths: string[]): string[] =>
    paths.filter((path) => familyOf(path) === familyOf(from));
  const declarations = memoize((folder: string) => readGoDeclarations(tree, inFolder(folder)));
  const resolvers = memoize((from: string) => memoize((source: string) => sameFamily(from, candidates(from, source))));
  return {
    resolve: (from, source) => (source ? resolvers(from)(source) : []),
    named: (from, stem) => nearestFirst(sameFamily(from, byStem.get(stem) ?? []), from),
    siblings: (from) => sameFamily(from, inFolder(folderOf(from))),
    declaring: async (from, name) => (await declarations(folderOf(from))).get(name) ?? [],
  };
}

/** Where several projects in one repository have a module of the same name, the importer means its own. */
function nearest(from: string, paths: string[]): string[] {
  const own = paths.filter((path) => familyOf(path) === familyOf(from));
  const best = own.reduce((most, path) => Math.max(most, sharedFolders(path, from)), 0);
  return own.filter((path) => sharedFolders(path, from) === best);
}
