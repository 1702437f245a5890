import { groupBy } from '../../core/collections.js';
import type { Place } from '../../flow/identity.js';
import { symbolsAt } from '../../syntax/outline.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { Side, Trees } from './trees.js';

/** The function, class or constant in which some code stands. It has no symbol at the top level of its file. */
export interface Home {
  path: string;
  symbol: CodeSymbol | undefined;
  /** Equal on both sides for what keeps its name and its file. */
  key: string;
}

/**
 * How code may have come from a home of base to one of head. `moved`: the first is gone and the second is new, as after
 * a rename. `extracted`: the first now uses the second. `inlined`: the second used the first, which is gone. `hoisted`:
 * likewise, but it is still there. Between `unrelated` homes, one fault was fixed and another one made.
 */
export type Relation = 'same' | 'moved' | 'extracted' | 'inlined' | 'hoisted' | 'unrelated';

/** A callback belongs to the code around it, unless it stands alone or serves a route. */
function isHome({ kind, name, parent, isLocal }: CodeSymbol): boolean {
  if (kind === 'block') return !parent || name.includes('/');
  return kind !== 'value' || !isLocal;
}

export async function homeOf(side: Side, { path, line }: Place): Promise<Home> {
  const symbol = symbolsAt(await side.facts(path), line).findLast(isHome);
  return { path, symbol, key: JSON.stringify([side.headPath(path), symbol?.qualifiedName]) };
}

/** The home of the same name on the other side. */
async function counterpart({ symbol, key }: Home, side: Side, path: string | null): Promise<Home | undefined> {
  if (!symbol || path === null) return undefined;
  const found = (await side.facts(path))?.symbols.find(({ qualifiedName }) => qualifiedName === symbol.qualifiedName);
  return found && { path, symbol: found, key };
}

export const inHead = (home: Home, trees: Trees): Promise<Home | undefined> =>
  counterpart(home, trees.head, trees.base.headPath(home.path));

export const inBase = (home: Home, trees: Trees): Promise<Home | undefined> =>
  counterpart(home, trees.base, trees.basePath(home.path));

/** The names that a home's code uses, each as often as it does. */
export async function namesIn(side: Side, { path, symbol }: Home): Promise<string[]> {
  const references = (await side.facts(path))?.references.within(symbol ?? { startLine: 1, endLine: Infinity });
  return references?.map(({ name }) => name) ?? [];
}

/** Whether one home holds or uses another, also through other functions of their two files. */
export async function leadsTo(side: Side, from: Home, to: Home): Promise<boolean> {
  const { symbol: target } = to;
  const others: Home[] = [];
  for (const path of new Set([from.path, to.path])) {
    for (const symbol of (await side.facts(path))?.symbols ?? [])
      if (symbol.kind !== 'type') others.push({ path, symbol, key: '' });
  }
  const unvisited = groupBy(others, ({ symbol }) => symbol?.name);
  const reached = [from];
  for (const home of reached) {
    if (home.symbol && home.symbol === target?.parent && home.symbol.kind !== 'type') return true;
    for (const name of await namesIn(side, home)) {
      if (name === target?.name || (target?.isConstructor && name === target.owner)) return true;
      reached.push(...(unvisited.get(name) ?? []));
      unvisited.delete(name);
    }
  }
  return false;
}

export async function relationOf(before: Home, after: Home, trees: Trees): Promise<Relation> {
  if (before.key === after.key) return 'same';
  const [kept, earlier] = [await inHead(before, trees), await inBase(after, trees)];
  if (!kept && !earlier) return 'moved';
  if (kept && (await leadsTo(trees.head, kept, after))) return 'extracted';
  if (earlier && (await leadsTo(trees.base, earlier, before))) return kept ? 'hoisted' : 'inlined';
  return 'unrelated';
}
