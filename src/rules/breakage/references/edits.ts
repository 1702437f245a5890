import type { Change, ChangedFile } from '../../../core/change.js';
import { groupBy } from '../../../core/collections.js';
import type { Snapshot } from '../../../core/snapshot.js';
import { isBuildFile } from '../../../languages/build-files.js';
import { languageOf } from '../../../languages/registry.js';
import type { Validity } from '../../../languages/validity.js';
import { parseFile } from '../../../syntax/parse.js';
import type { ParsedFile } from '../../../syntax/parsed-file.js';
import type { Declared } from '../../../syntax/symbols.js';
import { walk } from '../../../syntax/tree.js';
import { isFixture } from '../fault.js';

/** A source file that a change edits, moves or deletes. */
export interface EditedSource {
  oldPath: string;
  /** Undefined if it is deleted. */
  path: string | undefined;
  /** Undefined if no line of it is under review. */
  changed: ChangedFile | undefined;
  before: ParsedFile;
  after: ParsedFile | undefined;
  validity: Validity;
}

const GENERATED = /generated|do not edit/i;

const MAX_MEAN_LINE_LENGTH = 1000;

/** Undefined also for minified code, which is slow to parse and which nobody edits. */
export async function openFile(snapshot: Snapshot, path: string): Promise<ParsedFile | undefined> {
  const text = await snapshot.read(path);
  const isWritten = text !== undefined && text.length <= text.split('\n').length * MAX_MEAN_LINE_LENGTH;
  return isWritten ? parseFile(path, text) : undefined;
}

/** Around a syntax error, a declaration that is there may not show. */
export function hasErrors({ root }: ParsedFile): boolean {
  let found = false;
  walk(root, ({ type }) => {
    found ||= type === 'ERROR';
    return !found;
  });
  return found;
}

/** Whether what is deleted may now come from a dependency or a generator. */
export function changesBuild({ files }: Change): boolean {
  return files.some(({ path }) => isBuildFile(path));
}

/** What other code can name, by its type and name. Overloads share a key. */
export function declarationsByKey(file: ParsedFile | undefined): Map<string, Declared[]> {
  const named = (file?.declared ?? []).filter(
    ({ symbol }) => symbol.kind !== 'block' && !symbol.isLocal && symbol.name,
  );
  return groupBy(named, ({ symbol }) => `${symbol.memberOf ?? ''}.${symbol.name}`);
}

export async function editedSources(change: Change): Promise<EditedSource[]> {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const pairs = new Map<string, string | undefined>([
    ...change.deleted.map((path) => [path, undefined] as const),
    ...[...change.renames].map(([path, oldPath]) => [oldPath, path] as const),
    ...change.files.flatMap(({ path, oldPath }) => (oldPath ? [[oldPath, path] as const] : [])),
  ]);
  const sources: EditedSource[] = [];
  for (const [oldPath, path] of pairs) {
    const isProduct = change.roleOf(path ?? oldPath) === 'product' && !isFixture(path ?? oldPath, change.roleOf);
    const validity = isProduct ? await languageOf(oldPath)?.validity?.() : undefined;
    const before = validity && (await openFile(change.base, oldPath));
    if (!validity || !before) continue;
    const after = path === undefined ? undefined : await openFile(change.head, path);
    // A generator may write it again.
    const isGenerated = !after && GENERATED.test(before.root.file.text.slice(0, 1000));
    if (isGenerated || (path !== undefined && !after)) continue;
    sources.push({ oldPath, path, changed: changed.get(path ?? ''), before, after, validity });
  }
  return sources;
}
