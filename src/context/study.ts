import type { Change, ChangedFile, Hunk } from '../core/change.js';
import { batchesOf, firstIndex, groupBy, memoize } from '../core/collections.js';
import { languageOf } from '../languages/registry.js';
import { type ChangedSymbol, changedSymbolsOf, removedSymbolsOf } from './changed-symbols.js';
import { type CodeTree, openCodeTree, sourceFileOf } from './code-tree.js';
import { type EditedFile, readEditedFile } from './edited-file.js';
import { Graph } from './graph/graph.js';
import { openModules } from './graph/modules.js';
import { createWordIndex, type WordIndex } from './word-index.js';

/** A file that no longer stands at its path, with what it offered there. */
export interface GoneFile {
  path: string;
  /** Absent when it was deleted. */
  movedTo?: string;
  symbols: ChangedSymbol[];
}

export interface Inquiry {
  graph: Graph;
  words: WordIndex;
}

/** A change, parsed, and the repository around it, which is read only on demand. */
export interface Study {
  change: Change;
  tree: CodeTree;
  edited: ReadonlyMap<string, EditedFile>;
  gone: GoneFile[];
  /** The symbols that a file's hunks alter or remove. */
  changedIn(path: string): ChangedSymbol[];
  /** Those for which one hunk is the gravest. A piece of a hunk stands for the whole. */
  changedBy(path: string, hunk: Hunk): ChangedSymbol[];
  /** Altered and removed symbols by name, those of gone files included. A constructor goes by its type's. */
  changedNamed(name: string): ChangedSymbol[];
  /** The head of any changed file, or of another that may be shown. */
  file: CodeTree['file'];
  /** Each inquiry searches for itself, so that no answer depends on what was asked before. */
  inquire(words: Iterable<string>, origin: string): Inquiry;
}

const READS_AT_ONCE = 32;
const MAX_GONE_FILES = 200;

async function readAll(change: Change, files: ChangedFile[]): Promise<Map<string, EditedFile>> {
  const edited = new Map<string, EditedFile>();
  for (const batch of batchesOf(files, READS_AT_ONCE)) {
    for (const file of await Promise.all(batch.map((each) => readEditedFile(change, each))))
      edited.set(file.path, file);
  }
  return edited;
}

async function goneFilesOf(change: Change): Promise<GoneFile[]> {
  const moves = [...change.renames].map(([movedTo, path]) => ({ path, movedTo }));
  const sources = [...change.deleted.map((path) => ({ path })), ...moves].filter(
    ({ path }) => languageOf(path) && !change.isExcluded(path),
  );
  const gone: GoneFile[] = [];
  for (const source of sources.slice(0, MAX_GONE_FILES)) {
    const file = await sourceFileOf(source.path, (await change.base.read(source.path)) ?? '');
    gone.push({ ...source, symbols: removedSymbolsOf(file) });
  }
  return gone;
}

export async function studyChange(change: Change, signal?: AbortSignal): Promise<Study> {
  const tree = await openCodeTree(change.head, change.isExcluded);
  const [edited, gone] = [await readAll(change, change.files), await goneFilesOf(change)];
  const modules = await openModules(
    tree,
    gone.map(({ path }) => path),
  );
  const changedIn = memoize((path: string) => {
    const file = edited.get(path);
    return file ? changedSymbolsOf(file) : [];
  });
  const byHunk = memoize((path: string) => groupBy(changedIn(path), ({ hunk }) => hunk));
  const byName = groupBy(
    [...edited.keys()].flatMap(changedIn).concat(gone.flatMap(({ symbols }) => symbols)),
    ({ symbol }) => (symbol.isConstructor ? symbol.owner : symbol.name),
  );
  return {
    change,
    tree,
    edited,
    gone,
    changedIn,
    changedBy(path, { newStart, oldStart }) {
      const hunks = edited.get(path)?.hunks ?? [];
      const after = firstIndex(
        hunks.length,
        (at) => (hunks[at]?.newStart ?? 0) + (hunks[at]?.oldStart ?? 0) > newStart + oldStart,
      );
      return byHunk(path).get(hunks[after - 1]) ?? [];
    },
    changedNamed: (name) => byName.get(name) ?? [],
    file: async (path) => edited.get(path)?.head ?? tree.file(path),
    inquire(wanted, origin) {
      const words = createWordIndex(tree, signal);
      words.load(wanted, origin);
      return { words, graph: new Graph(tree, modules, words) };
    },
  };
}
