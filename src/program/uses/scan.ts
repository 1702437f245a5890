import { DEFAULT_EXPORT, WHOLE_MODULE } from '../../syntax/definitions.js';
import type { Import } from '../../syntax/parsed-file.js';
import { contains, type SyntaxNode } from '../../syntax/tree.js';
import { type CodeFile, definitionIn } from '../files.js';
import type { Model } from '../names/model.js';
import type { Certainty, Definition } from '../types.js';
import { matchName, matchValues, type Sought } from './match.js';

export interface Match {
  node: SyntaxNode;
  certainty: Certainty;
}

export interface Scan {
  matches: Match[];
  imports: Import[];
  /** The names under which other files can import the definition from this one. */
  offered: string[];
}

export const isUnnamedExport = (name: string | undefined): boolean =>
  name === undefined || name === DEFAULT_EXPORT || name === WHOLE_MODULE;

/** The innermost function, type or variable around a node that other code can name or call. */
export function enclosingOf(file: CodeFile, node: SyntaxNode): Definition | undefined {
  for (const { symbol, declaration } of file.parsed.around(node)) {
    if (symbol.kind !== 'block' && symbol.name !== '' && !declaration.isField) return definitionIn(file, symbol);
  }
  return undefined;
}

/** The type that names a node among its supertypes, or that is an alias of it. */
export function subtypeAt(file: CodeFile, node: SyntaxNode): Definition | undefined {
  const { parsed } = file;
  const anonymous = parsed.calls.get(node)?.isNew ? parsed.named('') : [];
  const [nearest] = parsed.around(node);
  // A Go struct's embedded field is a declaration of its own.
  const around = nearest?.symbol.isImplicit ? [...parsed.around(node)].slice(0, 2) : nearest ? [nearest] : [];
  const found = [...around, ...anonymous].find(({ symbol, declaration }) => {
    const { supertypes = [], shape } = declaration;
    const aliased = symbol.kind === 'type' && shape?.is === 'any' ? shape.of : [];
    return [...supertypes, ...aliased].some((each) => parsed.nameOf(each) === node);
  });
  return found && definitionIn(file, found.symbol);
}

function isImportedAt(file: CodeFile, node: SyntaxNode): boolean {
  for (let above = node.parent; above; above = above.parent) if (file.parsed.importsAt.has(above)) return true;
  return false;
}

/** Finds a definition in one file, under some names and under those that the imports which `mayBind` give it. */
export async function scanFile(
  model: Model,
  file: CodeFile,
  sought: Sought,
  names: Iterable<string>,
  mayBind: (imported: Import) => boolean,
): Promise<Scan> {
  const { parsed } = file;
  const { definition } = sought;
  const locals = new Set(names);
  const scan: Scan = { matches: [], imports: [], offered: [] };
  for (const imported of parsed.imports) {
    const { local, name, isReExport } = imported;
    if (!local || !(locals.has(name ?? '') || mayBind(imported))) continue;
    if (!matchValues(file, await model.modules.imported(file, imported), definition)) continue;
    scan.imports.push(imported);
    locals.add(local);
    if (isReExport || parsed.language.scoping.exportsImports) scan.offered.push(local);
  }
  for (const name of locals) {
    for (const node of parsed.identifiersNamed(name)) {
      const certainty = isImportedAt(file, node) ? undefined : await matchName(model, file, node, sought);
      if (certainty) scan.matches.push({ node, certainty });
    }
  }
  scan.matches.sort((a, b) => a.node.start - b.node.start);
  const home = file.path === definition.path ? parsed.declarationOf(definition.symbol)?.node : undefined;
  const places = [...(home ? [home] : []), ...scan.matches.map(({ node }) => node)];
  for (const { name, value } of parsed.exports) {
    const isNear = places.some((node) => contains(value, node) || contains(node, value));
    const isModule = !isNear && mayPassModule(file, value, mayBind);
    if (!isNear && !isModule) continue;
    const values = await model.values.of(file, value);
    if (matchValues(file, [...values, ...(await model.values.settle(values))], definition)) scan.offered.push(name);
  }
  return scan;
}

/** Whether an export is a whole module that `mayBind`, as in `module.exports = require('./a')`. */
function mayPassModule(file: CodeFile, value: SyntaxNode, mayBind: (imported: Import) => boolean): boolean {
  const node = value.last ?? value;
  const shape = file.parsed.syntax.expressions.shapes[node.type]?.(node);
  return shape?.is === 'module' && mayBind({ source: shape.source, startLine: 0, endLine: 0, isTopLevel: true });
}
