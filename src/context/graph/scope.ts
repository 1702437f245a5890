import { escapeRegExp } from '../../core/regexp.js';
import type { Import } from '../../syntax/parsed-file.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { CodeTree, SourceFile } from '../code-tree.js';
import { around, familyOf, folderOf } from '../paths.js';
import type { Modules } from './modules.js';

/** A symbol where it is defined. For one that the change removed, `file` is the base's. */
export interface Target {
  file: SourceFile;
  symbol: CodeSymbol;
}

/** A name as some file exports it. */
export interface Origin {
  path: string;
  name: string;
}

const MAX_RE_EXPORTS = 3;
const MAX_DECLARING_FILES = 30;

/** Python and JavaScript code sees another file's names only through an import, and files pass imports on. */
export function needsImports(path: string): boolean {
  const family = familyOf(path);
  return family === 'python' || family === 'javascript';
}

export function importOf(file: SourceFile, local: string): Import | undefined {
  return file.outline?.imports.find((imported) => imported.local === local);
}

export function isDefaultExport({ file, symbol }: Target): boolean {
  if (familyOf(file.path) !== 'javascript' || symbol.parent) return false;
  const keywords = String.raw`(?:export default|module\.exports =) (?:async |abstract )?(?:function\*? |class )?`;
  return symbol.name === 'default' || new RegExp(`${keywords}${escapeRegExp(symbol.name)}\\b`).test(file.text);
}

/** Java keeps a package's tests and sources in twin folders. */
export function inSamePackage(a: string, b: string): boolean {
  const packageOf = (path: string): string => folderOf(path).replace(/^(.*\/)?src\/\w+\/(java|kotlin)(\/|$)/, '');
  return familyOf(a) === 'java' ? packageOf(a) === packageOf(b) : folderOf(a) === folderOf(b);
}

/** Follows imports to the files that a name may come from. */
export class Scope {
  constructor(
    private readonly tree: CodeTree,
    readonly modules: Modules,
  ) {}

  /** The files of the module that an import binds, if it binds one: `from a import b` may name the module `a.b`. */
  moduleFiles(file: SourceFile, { source, name }: Import): string[] {
    if (name === undefined || name === 'default') return this.modules.resolve(file.path, source);
    if (familyOf(file.path) === 'javascript') return [];
    return this.modules.resolve(file.path, source.endsWith('.') ? source + name : `${source}.${name}`);
  }

  /** The files that one import draws on; none when it is a library's. */
  filesOf(file: SourceFile, imported: Import): string[] {
    const asModule = this.moduleFiles(file, imported);
    return asModule.length > 0 ? asModule : this.modules.resolve(file.path, imported.source);
  }

  /** Every file that the file imports, whole or in part. */
  importedFiles(file: SourceFile): string[] {
    return [...new Set((file.outline?.imports ?? []).flatMap((imported) => this.filesOf(file, imported)))];
  }

  /** The files of a Go file's package that may declare a name, itself and its neighbours by preference. */
  async inPackage(path: string, name: string): Promise<string[]> {
    return around(await this.modules.declaring(path, name), path, MAX_DECLARING_FILES);
  }

  /** Where a bare name comes from, by its own import or else by wildcard imports. */
  async originsOf(file: SourceFile, local: string, depth = 0): Promise<Origin[]> {
    const own = importOf(file, local);
    const imports = own ? [own] : (file.outline?.imports.filter((imported) => imported.local === undefined) ?? []);
    const origins: Origin[] = [];
    for (const imported of imports) {
      const asFile = needsImports(file.path) || !own ? [] : this.moduleFiles(file, imported);
      const paths = asFile.length > 0 ? asFile : this.modules.resolve(file.path, imported.source);
      origins.push(...(await this.exported(paths, own ? (own.name ?? 'default') : local, depth)));
    }
    return origins;
  }

  /** Where `module.name` comes from; undefined when the receiver is no module of this repository. */
  async memberOrigins(file: SourceFile, receiver: string, name: string): Promise<Origin[] | undefined> {
    const [head = '', ...rest] = receiver.split('.');
    const whole = importOf(file, receiver);
    const partial = importOf(file, head);
    let paths = whole ? this.moduleFiles(file, whole) : [];
    if (!whole && partial && familyOf(file.path) === 'python') {
      paths = this.moduleFiles(file, { ...partial, name: [partial.name ?? [], ...rest].flat().join('.') });
    }
    if (!whole && familyOf(file.path) === 'rust') paths = this.modules.resolve(file.path, receiver);
    return paths.length > 0 ? this.exported(paths, name, 0) : undefined;
  }

  private async exported(paths: string[], name: string, depth: number): Promise<Origin[]> {
    const origins = paths.map((path) => ({ path, name }));
    for (const path of depth < MAX_RE_EXPORTS ? paths : []) {
      if (!needsImports(path) && familyOf(path) !== 'rust') continue;
      const text = await this.tree.peek(path);
      const file = text.includes(name) || /(import|export) \*|::\*/.test(text) ? await this.tree.file(path) : undefined;
      if (file) origins.push(...(await this.originsOf(file, name, depth + 1)));
    }
    return origins;
  }
}
