import { distinct, groupBy, memoize } from '../../../core/collections.js';
import { baseName, folderOf, foldersAbove } from '../../../core/file-names.js';
import { joinPath } from '../../layout.js';
import type { ProjectFiles } from '../../names.js';
import { entriesOf, type Json, objectOf, type Packages, parseJson, splitSpecifier, stringsOf } from './packages.js';

/** What one tsconfig.json, with those that it extends, says of imports. Paths are from the repository's root. */
export interface CompilerPaths {
  baseUrl: string | undefined;
  paths: Record<string, string[]>;
}

interface Settings {
  baseUrl?: { value: string; folder: string };
  paths?: { value: Json; folder: string };
}

const CONFIG_NAME = /^[tj]sconfig(\..+)?\.json$/;
const MAX_EXTENDS = 16;
/** Stands for the folder of the last file in a chain of `extends`. */
const CONFIG_DIR = /^\$\{configDir\}/;

/** For a file, the settings that may govern it: those of each folder above it, nearest first. */
export async function readTsconfigs(
  files: ProjectFiles,
  packages: Packages,
): Promise<{ all: CompilerPaths[]; above(path: string): CompilerPaths[] }> {
  const known = new Set(files.paths.filter((path) => path.endsWith('.json')));
  const read = memoize(async (path: string) => parseJson(await files.read(path)));

  function locate(from: string, written: string): string | undefined {
    const specifier = written.replaceAll('\\', '/');
    const { name, subpath } = splitSpecifier(specifier);
    const owner = specifier.startsWith('.') ? undefined : packages.named(from, name);
    const places = owner
      ? [...entriesOf(owner, subpath), ...(subpath === '.' ? stringsOf(owner.manifest.tsconfig) : []), subpath].map(
          (each) => joinPath(owner.folder, each),
        )
      : specifier.startsWith('.')
        ? [joinPath(folderOf(from), specifier)]
        : foldersAbove(from).map((folder) => joinPath(folder, 'node_modules', specifier));
    return places
      .flatMap((path) => [path, `${path}.json`, joinPath(path, 'tsconfig.json')])
      .find((path) => known.has(path));
  }

  const finished = new Map<string, Settings>();
  async function settingsOf(path: string, chain: string[]): Promise<Settings> {
    if (chain.includes(path) || chain.length > MAX_EXTENDS) return {};
    const settings = finished.get(path) ?? {};
    if (finished.has(path)) return settings;
    const config = await read(path);
    for (const parent of stringsOf(config.extends).flatMap((each) => locate(path, each) ?? [])) {
      Object.assign(settings, await settingsOf(parent, [...chain, path]));
    }
    const { baseUrl, paths } = objectOf(config.compilerOptions);
    if (typeof baseUrl === 'string') settings.baseUrl = { value: baseUrl, folder: folderOf(path) };
    if (paths) settings.paths = { value: objectOf(paths), folder: folderOf(path) };
    finished.set(path, settings);
    return settings;
  }

  async function pathsOf(path: string): Promise<CompilerPaths> {
    const settings = await settingsOf(path, []);
    const place = (folder: string, written: string): string =>
      joinPath(
        CONFIG_DIR.test(written) ? folderOf(path) : folder,
        written.replace(CONFIG_DIR, '.').replaceAll('\\', '/'),
      );
    const baseUrl = settings.baseUrl && place(settings.baseUrl.folder, settings.baseUrl.value);
    const entries = Object.entries(settings.paths?.value ?? {}).map(([key, targets]) => [
      key,
      stringsOf(targets).map((target) => place(baseUrl ?? settings.paths?.folder ?? '', target)),
    ]);
    return { baseUrl, paths: Object.fromEntries(entries) };
  }

  // A tsconfig.json often only refers to its neighbours, such as tsconfig.app.json, so they count after it.
  const configs = [...known]
    .filter((path) => CONFIG_NAME.test(baseName(path)) && !path.includes('node_modules/'))
    .sort((a, b) => a.length - b.length);
  await Promise.all(configs.map(read));
  const entries: { folder: string; paths: CompilerPaths }[] = [];
  for (const path of configs) {
    const { references } = await read(path);
    const referred = (Array.isArray(references) ? references : []).flatMap((each) => stringsOf(objectOf(each).path));
    const beside = referred
      .flatMap((each) => locate(path, `./${each}`) ?? [])
      .filter((each) => baseName(each) !== 'tsconfig.json');
    for (const each of distinct([path, ...beside]))
      entries.push({ folder: folderOf(path), paths: await pathsOf(each) });
  }
  const byFolder = groupBy(entries, ({ folder }) => folder);
  return {
    all: entries.map(({ paths }) => paths),
    above: (path) =>
      foldersAbove(path)
        .flatMap((folder) => byFolder.get(folder) ?? [])
        .map(({ paths }) => paths),
  };
}
