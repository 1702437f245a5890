import picomatch from 'picomatch';
import stripJsonComments from 'strip-json-comments';
import { baseName, folderOf, foldersAbove, isInside, sharedFolders } from '../../../core/file-names.js';
import { joinPath } from '../../layout.js';
import type { ProjectFiles } from '../../names.js';

export type Json = Record<string, unknown>;

export interface Package {
  folder: string;
  manifest: Json;
}

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const ENTRY_FIELDS = ['source', 'module', 'main', 'types', 'typings'];
const LOCAL_VERSION = /^(?:file|link|portal):(.*)/;

export function objectOf(value: unknown): Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Json) : {};
}

export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}

/** A file that cannot be read sets nothing: it is the project's build that reports it. */
export function parseJson(text: string | undefined): Json {
  try {
    return objectOf(JSON.parse(stripJsonComments(text ?? '', { trailingCommas: true })));
  } catch {
    return {};
  }
}

/** The entry for a name in a table whose keys may hold one `*`: the exact one, or else the longest prefix. */
export function matchPattern(table: Json, name: string): { value: unknown; star: string } | undefined {
  if (Object.hasOwn(table, name)) return { value: table[name], star: '' };
  const [key] = Object.keys(table)
    .filter((each) => {
      const [prefix = '', suffix] = each.split('*');
      return suffix !== undefined && name.length >= each.length - 1 && name.startsWith(prefix) && name.endsWith(suffix);
    })
    .sort((a, b) => b.indexOf('*') - a.indexOf('*') || b.length - a.length);
  if (key === undefined) return undefined;
  return { value: table[key], star: name.slice(key.indexOf('*'), name.length - (key.length - key.indexOf('*') - 1)) };
}

/** The paths under all conditions, such as `import` and `types`, since any of them may lead to the source. */
export function targetsOf(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  const inner = typeof value === 'object' && value !== null && depth < 8 ? Object.values(value) : [];
  return inner.flatMap((each) => targetsOf(each, depth + 1));
}

/** What an `exports` or `imports` table gives for a name. */
export function mapped(table: Json, name: string): string[] {
  const match = matchPattern(table, name);
  return targetsOf(match?.value).map((target) => target.replaceAll('*', () => match?.star ?? ''));
}

export function exportsOf({ manifest: { exports } }: Package): Json {
  return Object.keys(objectOf(exports)).some((key) => key.startsWith('.')) ? objectOf(exports) : { '.': exports };
}

/** The paths, from its folder, that a package may mean by a subpath such as `.` or `./utils`. */
export function entriesOf(owner: Package, subpath: string): string[] {
  const fields = subpath === '.' ? ENTRY_FIELDS.flatMap((field) => stringsOf(owner.manifest[field])) : [];
  return [...mapped(exportsOf(owner), subpath), ...fields];
}

export function splitSpecifier(specifier: string): { name: string; subpath: string } {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return { name, subpath: `.${specifier.slice(name.length)}` };
}

async function workspaceGlobs(path: string, text: string | undefined): Promise<string[]> {
  if (!path.endsWith('.yaml')) {
    const { workspaces, packages } = parseJson(text);
    return [workspaces, objectOf(workspaces).packages, path.endsWith('lerna.json') && packages].flatMap(stringsOf);
  }
  const { parseDocument } = await import('yaml');
  const document = parseDocument(text ?? '');
  try {
    return stringsOf(objectOf(document.toJS()).packages);
  } catch {
    return [];
  }
}

/** The repository's own packages, and which of them a name means. */
export class Packages {
  private constructor(
    private readonly byFolder: Map<string, Package>,
    private readonly members: Set<Package>,
  ) {}

  static async read({ paths, read }: ProjectFiles): Promise<Packages> {
    const names = ['package.json', 'pnpm-workspace.yaml', 'lerna.json'];
    const files = paths.filter((path) => names.includes(baseName(path)) && !path.includes('node_modules/'));
    const texts = await Promise.all(files.map(read));
    const packages = files.flatMap((path, index) =>
      baseName(path) === 'package.json' ? { folder: folderOf(path), manifest: parseJson(texts[index]) } : [],
    );
    const members = new Set<Package>();
    for (const [index, path] of files.entries()) {
      const globs = await workspaceGlobs(path, texts[index]);
      const [wanted = [], ignore] = [false, true].map((isNegated) =>
        globs
          .filter((glob) => glob.startsWith('!') === isNegated)
          .map((glob) => joinPath(folderOf(path), glob.replace(/^!/, '')) || '.'),
      );
      const isMember = wanted.length > 0 ? picomatch(wanted, { ignore, dot: true }) : undefined;
      for (const each of packages)
        if (each.folder === folderOf(path) ? isMember : isMember?.(each.folder || '.')) members.add(each);
    }
    return new Packages(new Map(packages.map((each) => [each.folder, each])), members);
  }

  at(folder: string): Package | undefined {
    return this.byFolder.get(folder);
  }

  /** Those that hold a file, nearest first. */
  above(path: string): Package[] {
    return foldersAbove(path).flatMap((folder) => this.byFolder.get(folder) ?? []);
  }

  /** The version that the nearest manifest asks for. */
  dependency(from: string, name: string): { version: string; folder: string } | undefined {
    for (const { folder, manifest } of this.above(from)) {
      const [version] = DEPENDENCY_FIELDS.flatMap((field) => stringsOf(objectOf(manifest[field])[name]));
      if (version !== undefined) return { version, folder };
    }
    return undefined;
  }

  /** The names by which other packages reach one through a `file:` or `link:` version. */
  linkNamesOf({ folder }: Package): string[] {
    return [...this.byFolder.values()].flatMap((user) =>
      DEPENDENCY_FIELDS.flatMap((field) => Object.entries(objectOf(user.manifest[field])))
        .filter(([, version]) => joinPath(user.folder, LOCAL_VERSION.exec(String(version))?.[1] ?? '/') === folder)
        .map(([name]) => name),
    );
  }

  /** Undefined for a library, also where a sample or a fixture has its name. */
  named(from: string, name: string): Package | undefined {
    const dependency = this.dependency(from, name);
    const linked = LOCAL_VERSION.exec(dependency?.version ?? '')?.[1];
    if (dependency && linked !== undefined) return this.at(joinPath(dependency.folder, linked));
    const isInstalled = dependency !== undefined && !dependency.version.startsWith('workspace:');
    const nearness = ({ folder }: Package): number => sharedFolders(`${folder}/`, from);
    return [...this.byFolder.values()]
      .filter((each) => each.manifest.name === name)
      .filter(
        (each) =>
          this.members.has(each) ||
          (!isInstalled && (name.startsWith('@') || dependency || isInside(from, each.folder))),
      )
      .sort((a, b) => nearness(b) - nearness(a))[0];
  }
}
