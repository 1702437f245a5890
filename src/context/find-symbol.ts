import { languageOf } from '../languages/registry.js';
import type { CodeTree } from './code-tree.js';
import { mayDefine } from './graph/names.js';
import type { Target } from './graph/scope.js';
import { nearestFirst, stemOf } from './paths.js';

const MAX_FILES_PARSED = 40;
const MAX_QUERY_LENGTH = 500;

/** The definitions of `name`, `Type.name`, `module.name` or `path:name`, those nearest to `origin` first. */
export async function findSymbol(tree: CodeTree, query: string, origin = ''): Promise<Target[]> {
  const written = query.trim().slice(0, MAX_QUERY_LENGTH).replaceAll('`', '');
  const [, place = '', rest = ''] = /^(?:(?:\.\/)?([^:]+):(?!:))?([^(]*)/.exec(written) ?? [];
  const parts = rest.trim().split(/::|->|\.|(?<=\w)#/);
  const [name = '', qualifier] = parts.reverse();
  if (name === '' || /\s/.test(name)) return [];
  const holders = (await tree.search([name], { wholeWords: true })).filter(
    (path) => languageOf(path) && (place === '' || path === place || path.endsWith(`/${place}`)),
  );
  const [likely, others]: [string[], string[]] = [[], []];
  for (const path of nearestFirst(holders, origin)) {
    const text = await tree.peek(path);
    const isLikely = mayDefine(text, name) && (!qualifier || text.includes(qualifier) || path.includes(qualifier));
    (isLikely ? likely : others).push(path);
    if (likely.length >= MAX_FILES_PARSED) break;
  }
  const found: Target[] = [];
  for (const path of [...likely, ...others].slice(0, MAX_FILES_PARSED)) {
    if (found.length > 0 && !likely.includes(path)) break;
    const file = await tree.file(path);
    for (const symbol of file?.outline?.symbols ?? []) if (file && symbol.name === name) found.push({ file, symbol });
  }
  if (!qualifier) return found;
  const members = found.filter(({ symbol }) => symbol.owner === qualifier || symbol.parent?.name === qualifier);
  if (members.length > 0) return members;
  // A qualifier that is no type may be a module, or a variable, which says nothing.
  const inModule = found.filter(({ file }) => stemOf(file.path) === qualifier || file.path.includes(`${qualifier}/`));
  return inModule.length > 0 || /^[A-Z]/.test(qualifier) ? inModule : found;
}
