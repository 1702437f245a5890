import { nearestFirst, stemOf } from '../core/file-names.js';
import { languageOf } from '../languages/registry.js';
import type { Definition, Program } from './types.js';

const MAX_FILES_PARSED = 40;
/** A file in which one of these comes before a name is parsed before those that only hold the name. */
const DEFINING_WORDS = 'def func function fn fun class type struct interface enum record trait const void async'.split(
  ' ',
);
const MAX_QUERY_LENGTH = 500;

/** The definitions of `name`, `Type.name`, `module.name` or `path:name`, those nearest to `origin` first. */
export async function findSymbol(
  program: Program,
  paths: readonly string[],
  query: string,
  origin = '',
): Promise<Definition[]> {
  const written = query.trim().slice(0, MAX_QUERY_LENGTH).replaceAll('`', '');
  const [, place = '', rest = ''] = /^(?:(?:\.\/)?([^:]+):(?!:))?([^(]*)/.exec(written) ?? [];
  const parts = rest.trim().split(/::|->|\.|(?<=\w)#/);
  const [name = '', qualifier] = parts.reverse();
  if (name === '' || /\s/.test(name)) return [];
  const sources = paths.filter(
    (path) => languageOf(path) && (place === '' || path === place || path.endsWith(`/${place}`)),
  );
  const holders = nearestFirst(await program.holding(sources, name), origin);
  const qualified = new Set(qualifier ? await program.holding(holders, qualifier) : holders);
  const placed = holders.filter((path) => qualified.has(path) || path.includes(qualifier ?? ''));
  const marked = new Set(placed.filter((path) => stemOf(path) === name || stemOf(path) === qualifier));
  for (const word of [...DEFINING_WORDS, ...(qualifier ? [qualifier] : [])]) {
    for (const path of await program.holding(placed, `${word} ${name}`)) marked.add(path);
  }
  const found: Definition[] = [];
  const bare = await program.holding(placed, `${name}(`);
  const likeliest = new Set([...placed.filter((path) => marked.has(path)), ...bare, ...placed, ...holders]);
  for (const path of [...likeliest].slice(0, MAX_FILES_PARSED)) {
    for (const symbol of (await program.facts(path))?.symbols ?? [])
      if (symbol.name === name) found.push({ path, symbol });
  }
  if (!qualifier) return found;
  const members = found.filter(({ symbol }) => symbol.owner === qualifier || symbol.parent?.name === qualifier);
  if (members.length > 0) return members;
  // A qualifier that is no type may be a module, or a variable, which says nothing.
  const inModule = found.filter(({ path }) => stemOf(path) === qualifier || path.includes(`${qualifier}/`));
  return inModule.length > 0 || /^[A-Z]/.test(qualifier) ? inModule : found;
}
