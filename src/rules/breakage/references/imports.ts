import { posix } from 'node:path';
import type { Change } from '../../../core/change.js';
import { distinct } from '../../../core/collections.js';
import { folderOf, foldersAbove, stemOf } from '../../../core/file-names.js';
import { splitLines } from '../../../core/location.js';
import { globMatcher } from '../../../core/paths.js';
import type { Snapshot } from '../../../core/snapshot.js';
import { joinPath, withoutExtension } from '../../../languages/layout.js';
import type { Validity } from '../../../languages/validity.js';
import { programOf } from '../../../program/program.js';
import { DEFAULT_EXPORT, type Imported, WHOLE_MODULE } from '../../../syntax/definitions.js';
import type { ParsedFile } from '../../../syntax/parsed-file.js';
import { type SyntaxNode, walk } from '../../../syntax/tree.js';
import { nearestChange } from '../fault.js';
import { changesBuild, type EditedSource, hasErrors, openFile } from './edits.js';
import type { Break, Search } from './types.js';

const ALL_NAMES = '*';
/** What lies beside a module under its name, and is no module itself. */
const COMPANION = /\.(s?css|less|html|md)$/;

/** The names that a module offers by its own text, each with its line. `ALL_NAMES` stands for a wildcard. */
function namesOffered(file: ParsedFile | undefined): Map<string, number> {
  if (!file) return new Map();
  const hasExports = file.syntax.exports !== undefined;
  const own = hasExports
    ? file.exports.map(({ name, value }) => [name, value.line] as const)
    : file.declared.flatMap(({ symbol }) =>
        symbol.parent ? [] : [[symbol.name, symbol.signature.startLine] as const],
      );
  const passedOn = file.imports
    .filter(({ isReExport }) => isReExport || !hasExports)
    .map(({ local, source, startLine }) => [local ?? `${ALL_NAMES}${source}`, startLine] as const);
  return new Map([...passedOn, ...own]);
}

/** Whether the module that a specifier names has a name. Undefined where its text does not settle that. */
async function offers(
  snapshot: Snapshot,
  validity: Validity,
  from: { path: string; file: ParsedFile; source: string },
  name: string,
  seen = new Set<string>(),
): Promise<boolean | undefined> {
  const resolver = await programOf(snapshot).resolver(from.file.language);
  const inner = resolver.submodule?.(from.source, name);
  if (inner && (resolver.resolve(from.path, inner).length > 0 || resolver.isNamespace?.(from.path, inner))) return true;
  const [path, twin] = resolver.resolve(from.path, from.source);
  if (!path) return resolver.isNamespace?.(from.path, from.source) ? false : undefined;
  if (seen.has(path)) return false;
  seen.add(path);
  const file = await openFile(snapshot, path);
  const names = namesOffered(file);
  if (names.has(name) || (name === DEFAULT_EXPORT && names.has(WHOLE_MODULE))) return true;
  if (!file || twin || validity.hidesNames(path, file) || hasErrors(file)) return undefined;
  // With no list of exports, any statement may bind the name, as a loop does.
  if (
    !file.syntax.exports &&
    file.identifiersNamed(name).some((node) => !file.calls.has(node) && !file.members.has(node))
  )
    return undefined;
  // A loader hands over a whole CommonJS module as its default.
  if (name === DEFAULT_EXPORT) return file.identifiersNamed('exports').length > 0 ? undefined : false;
  let answer: boolean | undefined = false;
  for (const wildcard of [...names.keys()].filter((each) => each.startsWith(ALL_NAMES))) {
    const found = await offers(snapshot, validity, { path, file, source: wildcard.slice(1) }, name, seen);
    if (found) return true;
    if (found === undefined) answer = undefined;
  }
  return answer;
}

/** The names that a module offered and no longer does. Of those that it only imports, just a package's are watched. */
function lostNames({ oldPath, before, after }: EditedSource): Map<string, number> {
  if (!after || before.language.scoping.sees !== 'none') return new Map();
  const kept = namesOffered(after);
  const isWatched = (name: string): boolean =>
    before.syntax.exports !== undefined || before.named(name).length > 0 || stemOf(oldPath) === '__init__';
  return new Map([...namesOffered(before)].filter(([name]) => !kept.has(name) && isWatched(name)));
}

/** The files that may import what an edit took away, told by their words alone. */
async function suspects({ change, skips }: Search, source: EditedSource, lost: string[]): Promise<string[]> {
  const { oldPath, path, before } = source;
  const program = programOf(change.head);
  const scope = (await program.sources(before.language)).filter((each) => !skips(each));
  const wordsOf = await program.wordsIn(scope);
  const mayImport = (await programOf(change.base).resolver(before.language)).mayImport(oldPath, before.package);
  const importers = scope.filter((from) => mayImport(from, wordsOf(from)));
  if (path !== oldPath || lost.some((name) => name === DEFAULT_EXPORT || name.startsWith(ALL_NAMES)))
    return distinct([...importers, ...(path ? [path] : [])]);
  return scope.filter((from) => lost.some(wordsOf(from)));
}

async function isLostModule(change: Change, source: EditedSource, from: Origin, specifier: string): Promise<boolean> {
  const { language } = source.before;
  const [atBase, atHead] = [
    await programOf(change.base).resolver(language),
    await programOf(change.head).resolver(language),
  ];
  if (atHead.resolve(from.path, specifier).length > 0 || atHead.isNamespace?.(from.path, specifier)) return false;
  const [target] = atBase.resolve(from.oldPath, specifier);
  if (target === undefined || (target !== source.oldPath && from.oldPath !== source.oldPath)) return false;
  const paths = await change.head.list();
  const isFolderGone = !paths.some((each) => folderOf(each) === folderOf(target));
  const mayBeLibrary = !specifier.startsWith('.') && (isFolderGone || stemOf(target) === specifier);
  if (mayBeLibrary && changesBuild(change)) return false;
  // A bundler may find the module under an extension that has no grammar here.
  const isNamesake = (path: string): boolean =>
    path !== target && withoutExtension(path) === withoutExtension(target) && !COMPANION.test(path);
  return !paths.some(isNamesake) && !(await isIgnoredByGit(change, target));
}

/** A file that git now ignores may still be there when the code runs. */
async function isIgnoredByGit({ head }: Change, path: string): Promise<boolean> {
  for (const folder of foldersAbove(path)) {
    const lines = splitLines((await head.read(joinPath(folder, '.gitignore'))) ?? '').map((line) => line.trim());
    const matches = globMatcher(lines.filter((line) => line !== '' && !line.startsWith('#')));
    if (matches(posix.relative(folder, path))) return true;
  }
  return false;
}

interface Origin {
  path: string;
  oldPath: string;
  file: ParsedFile;
}

/** What is wrong with an import because of one edit, if anything is. */
async function breakOf(
  change: Change,
  source: EditedSource,
  from: Origin,
  imported: Imported,
): Promise<Omit<Break, 'path' | 'line'> | undefined> {
  const { oldPath, path, validity, changed } = source;
  const isGone = path !== oldPath;
  const fate = path ? `moves \`${oldPath}\` to \`${path}\`` : `deletes \`${oldPath}\``;
  if (isGone && (await isLostModule(change, source, from, imported.source)))
    return {
      subject: from.path === path ? path : oldPath,
      claim: `\`${imported.source}\` no longer names a file, since the change ${fate}.`,
    };

  const { name } = imported;
  if (name === undefined || from.file.language.scoping.sees !== 'none') return undefined;
  const lost = lostNames(source);
  const line = lost.get(name) ?? [...lost].find(([each]) => each.startsWith(ALL_NAMES))?.[1];
  if (line === undefined && !(isGone && name === stemOf(oldPath))) return undefined;
  const module = { file: from.file, source: imported.source };
  if ((await offers(change.head, validity, { ...module, path: from.path }, name)) !== false) return undefined;
  if (!(await offers(change.base, validity, { ...module, path: from.oldPath }, name))) return undefined;
  const why = line === undefined ? fate : `takes it out of \`${path}\``;
  return {
    subject: line === undefined ? oldPath : `${oldPath} ${name}`,
    claim: `\`${imported.source}\` no longer has \`${name}\`, since the change ${why}.`,
    cause: changed && line !== undefined ? nearestChange(changed, line, 'old') : undefined,
  };
}

/** By their nodes, a file's imports and the calls that load a module without binding it. */
function importsIn(file: ParsedFile): Map<SyntaxNode, Imported[]> {
  const found = new Map<SyntaxNode, Imported[]>(file.importsAt);
  const { calls, shapes } = file.syntax.expressions;
  walk(file.root, (node) => {
    const shape = calls[node.type] && shapes[node.type]?.(node);
    if (shape?.is === 'module') found.set(node, [{ source: shape.source }]);
    return !file.importsAt.has(node);
  });
  return found;
}

/** The imports that base could satisfy and head cannot. */
export async function findBrokenImports(search: Search): Promise<Break[]> {
  const { change, sources, signal } = search;
  const breaks: Break[] = [];
  for (const source of sources) {
    const { oldPath, path, before, validity } = source;
    const lost = [...lostNames(source).keys()];
    // Where a type's name is its file's, the search for its uses finds the imports too.
    const importsTypes = before.language.scoping.implicitSelf;
    if (importsTypes || (path === oldPath && lost.length === 0)) continue;
    for (const each of await suspects(search, source, lost)) {
      signal.throwIfAborted();
      const file = await openFile(change.head, each);
      if (!file) continue;
      const from = { path: each, oldPath: change.renames.get(each) ?? each, file };
      for (const [node, imports] of importsIn(file)) {
        for (const imported of imports) {
          const found = await breakOf(change, source, from, imported);
          if (found && !validity.allowsAbsence(node)) breaks.push({ ...found, path: each, line: node.line });
        }
      }
    }
  }
  return breaks;
}
