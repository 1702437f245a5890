import type { Snapshot } from '../../../core/snapshot.js';
import { copyTree } from '../../../syntax/copy-tree.js';
import { withTree } from '../../../syntax/parser.js';
import { walk } from '../../../syntax/tree.js';
import { grammars } from '../grammars.js';
import { imports, requiredModule } from '../modules.js';
import { openResolver } from '../resolver/index.js';

export const NODE_SOURCE = /\.[cm]?[jt]sx?$/;

export type ResolveImport = (specifier: string, importer: string) => string | undefined;

export async function specifiersOf(path: string, source: string): Promise<Set<string>> {
  const grammar = grammars.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
  const root = grammar && (await withTree(grammar, source, (node) => copyTree(node, source)));
  const specifiers = new Set<string>();
  if (!root) return specifiers;
  walk(root, (node) => {
    const specifier = requiredModule(node) ?? imports[node.type]?.(node)[0]?.source;
    if (specifier) specifiers.add(specifier);
  });
  return specifiers;
}

/** Finds the file that Node should run for an import, among some paths that may include files which head lacks. */
export async function importResolver(head: Snapshot, known: ReadonlySet<string>): Promise<ResolveImport> {
  const paths = [...known].sort();
  const sources = paths.filter((path) => NODE_SOURCE.test(path) && !/\.d\.[cm]?ts$/.test(path));
  const resolver = await openResolver({ paths, sources, read: (path) => head.read(path) });
  return (specifier, importer) => resolver.resolve(importer, specifier)[0];
}
