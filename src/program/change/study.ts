import type { Change, ChangedFile, Hunk } from '../../core/change.js';
import { batchesOf, firstIndex, groupBy, memoize } from '../../core/collections.js';
import { languageOf } from '../../languages/registry.js';
import { type CodeTree, openCodeTree, sourceFileOf } from '../code-tree.js';
import { programOf } from '../program.js';
import type { Program } from '../types.js';
import { type ChangedSymbol, changedSymbolsOf, removedSymbolsOf } from './changed-symbols.js';
import { type EditedFile, readEditedFile } from './edited-file.js';

/** A file that no longer stands at its path, with what it offered there. */
export interface GoneFile {
  path: string;
  /** Absent when it was deleted. */
  movedTo?: string;
  symbols: ChangedSymbol[];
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
  program: Program;
  /** The program in which what the change removed can still be looked for. */
  withRemoved: Program;
  signal: AbortSignal | undefined;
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
  const changedIn = memoize((path: string) => {
    const file = edited.get(path);
    return file ? changedSymbolsOf(file) : [];
  });
  const byHunk = memoize((path: string) => groupBy(changedIn(path), ({ hunk }) => hunk));
  const changed = [...edited.keys()].flatMap(changedIn).concat(gone.flatMap(({ symbols }) => symbols));
  const formerTexts = new Map(changed.filter(({ isFormer }) => isFormer).map(({ path, file }) => [path, file.text]));
  const program = programOf(change.head);
  const byName = groupBy(changed, ({ symbol }) => (symbol.isConstructor ? symbol.owner : symbol.name));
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
    program,
    withRemoved: program.remembering(formerTexts),
    signal,
  };
}
