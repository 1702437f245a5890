import { folderOf } from '../../../core/file-names.js';
import { programOf } from '../../../program/program.js';
import type { Definition, Use } from '../../../program/types.js';
import type { Declared } from '../../../syntax/symbols.js';
import { nearestChange } from '../fault.js';
import { changesBuild, declarationsByKey, type EditedSource, hasErrors, openFile } from './edits.js';
import { ownerIn, showsAllMembers } from './hierarchy.js';
import type { Break, Search } from './types.js';

/** Whether a use of a declaration that is gone is sure to fail. */
function isNeeded({ before, validity }: EditedSource, { symbol, node }: Declared): boolean {
  const isMember = symbol.memberOf !== undefined;
  if (symbol.isImplicit || symbol.isConstructor || validity.isBuiltIn(symbol.name, isMember)) return false;
  if (!before.language.scoping.duckTyped) return true;
  // Any code may put a field on an object, and a type or a signature may also be declared for the whole project.
  if (isMember) return symbol.kind === 'function' && symbol.hasBody && symbol.container?.kind === 'type';
  return (
    !symbol.parent && node.parent?.parent?.type !== 'ambient_declaration' && (symbol.hasBody || symbol.kind === 'value')
  );
}

/** The changed files of head that declare a name, or that may do so around a syntax error. */
async function newHomesOf({ change }: Search, { symbol }: Declared, source: EditedSource): Promise<string[]> {
  const homes: string[] = [];
  for (const { path } of change.files) {
    if (!(await change.head.read(path))?.includes(symbol.name)) continue;
    const file = await openFile(change.head, path);
    if (file?.language.family !== source.before.language.family) continue;
    if (hasErrors(file) || file.named(symbol.name).some((each) => each.symbol.memberOf === symbol.memberOf))
      homes.push(path);
  }
  return homes;
}

async function removedFrom(search: Search, source: EditedSource): Promise<Definition[]> {
  const { change } = search;
  const { oldPath, path, before, after, validity } = source;
  const { sees, duckTyped } = before.language.scoping;
  const staysInPlace =
    path === oldPath ||
    (sees === 'package' && after?.package === before.package && folderOf(path ?? '') === folderOf(oldPath));
  // The imports of a module that is gone are found without a search.
  if (!staysInPlace && (sees === 'none' || changesBuild(change))) return [];
  if (!staysInPlace && after?.package === before.package && before.language.scoping.implicitSelf) return [];
  if (!staysInPlace && !before.language.scoping.implicitSelf) {
    const resolver = await programOf(change.head).resolver(before.language);
    if (resolver.packageFiles?.(oldPath, before.package).length === 0) return [];
  }
  const kept = declarationsByKey(staysInPlace ? after : undefined);
  const removed: Definition[] = [];
  for (const [key, [declared]] of declarationsByKey(before)) {
    if (!declared || kept.has(key) || !isNeeded(source, declared)) continue;
    const { symbol } = declared;
    const homes = await newHomesOf(search, declared, source);
    if (homes.some((home) => (home === path ? staysInPlace : folderOf(home) === folderOf(oldPath) && !duckTyped)))
      continue;
    const definition = { path: oldPath, symbol, isFormer: true };
    if (symbol.memberOf !== undefined) {
      // With its type gone too, it is the type's uses that are reported.
      const owner = await ownerIn(change.head, { path: path ?? oldPath, symbol });
      if (!owner || !(await showsAllMembers(change.head, validity, owner))) continue;
    } else if (
      after &&
      (validity.hidesNames(oldPath, after) || (duckTyped && after.imports.some(({ local }) => local === undefined)))
    )
      continue;
    removed.push(definition);
  }
  return removed;
}

/** Where types are not declared, a receiver may be of a subtype that has the method. */
async function isDeclaredBySubtype({ change, skips }: Search, { path, symbol }: Definition): Promise<boolean> {
  const program = programOf(change.head);
  const owner = await ownerIn(change.head, { path, symbol });
  for (const subtype of owner ? await program.subtypes(owner, { skips }) : []) {
    const file = await openFile(change.head, subtype.path);
    if (file?.named(symbol.name).length || subtype.symbol.supertypes.length > 1) return true;
  }
  return false;
}

async function isBroken(search: Search, source: EditedSource, use: Use): Promise<boolean> {
  const { head } = search.change;
  const { path, line, target, written, kind } = use;
  const program = programOf(head);
  const file = await openFile(head, path);
  if (!file || use.certainty !== 'certain' || hasErrors(file) || file.language !== source.before.language) return false;
  const { duckTyped, implicitSelf } = file.language.scoping;
  const resolver = await program.resolver(file.language);
  if (kind === 'import') return implicitSelf;
  const nodes = file.identifiersNamed(written.name).filter((node) => node.line === line);
  if (nodes.some((node) => source.validity.allowsAbsence(node))) return false;
  if ((await program.definitions(path, { ...written, line })).length > 0) return false;
  // An import may now supply the name. If that import is the broken one, it is reported itself.
  if (written.receiver === undefined && file.imports.some(({ local }) => local === written.name)) return false;
  const isMember = target.symbol.memberOf !== undefined;
  if (duckTyped) {
    const isAssigned = (await program.facts(path))?.references.named(written.name).some(({ isWrite }) => isWrite);
    if (isAssigned || (written.receiver === undefined && path !== target.path)) return false;
    return !isMember || (nodes.some((node) => file.calls.has(node)) && !(await isDeclaredBySubtype(search, target)));
  }
  // A library may supply a bare name through a wildcard.
  const mayBeImported = file.imports.some(
    ({ local, source: specifier }) =>
      local === undefined &&
      resolver.resolve(path, specifier).length === 0 &&
      (!isMember || resolver.typeIn?.(specifier) !== undefined),
  );
  return written.receiver !== undefined || !mayBeImported;
}

/** The uses of declarations that the change removes or renames. */
export async function findUsesOfRemoved(search: Search): Promise<Break[]> {
  const { change, sources, skips, signal } = search;
  const removed = new Map<Definition, EditedSource>();
  for (const source of sources) for (const each of await removedFrom(search, source)) removed.set(each, source);
  if (removed.size === 0) return [];

  const formerTexts = new Map([...removed.values()].map(({ oldPath, before }) => [oldPath, before.root.file.text]));
  const program = programOf(change.head).remembering(formerTexts);
  // What a module never exported can only be used in it.
  const isHidden = ({ symbol }: Definition, { before }: EditedSource): boolean =>
    before.syntax.exports !== undefined &&
    symbol.memberOf === undefined &&
    !before.exports.some(({ name }) => name === symbol.name);
  const shared = [...removed].flatMap(([each, source]) => (isHidden(each, source) ? [] : each));
  const { uses } = await program.uses(shared, { skips, signal });
  for (const [each, source] of removed)
    if (isHidden(each, source)) uses.push(...(await program.usesIn(each.path, [each])));

  const breaks: Break[] = [];
  for (const use of uses) {
    const source = removed.get(use.target);
    if (!source || !(await isBroken(search, source, use))) continue;
    const { qualifiedName, signature } = use.target.symbol;
    breaks.push({
      path: use.path,
      line: use.line,
      subject: `${source.oldPath} ${qualifiedName}`,
      claim: `\`${qualifiedName}\` is still used here, but the change takes it out of \`${source.oldPath}\`.`,
      cause: source.changed && nearestChange(source.changed, signature.startLine, 'old'),
    });
  }
  return breaks;
}
