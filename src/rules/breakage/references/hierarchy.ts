import type { Snapshot } from '../../../core/snapshot.js';
import type { Validity } from '../../../languages/validity.js';
import { programOf } from '../../../program/program.js';
import type { Definition } from '../../../program/types.js';
import { hasErrors, openFile } from './edits.js';

const MAX_DEPTH = 8;
/** Supertypes of the standard libraries that bring no member which a project would declare itself. */
const EMPTY_TYPES = ['object', 'Object', 'ABC', 'Generic', 'Serializable', 'Cloneable'];

/** Whether every member of a type is declared in the repository, so that one which is not found does not exist. */
export async function showsAllMembers(
  snapshot: Snapshot,
  validity: Validity,
  { path, symbol }: Definition,
  depth = 0,
): Promise<boolean> {
  const file = await openFile(snapshot, path);
  const declared = file?.declarationOf(symbol);
  if (!file || !declared || symbol.kind !== 'type' || depth > MAX_DEPTH) return false;
  if (validity.hidesNames(path, file, declared) || hasErrors(file)) return false;
  for (const node of declared.declaration.supertypes ?? []) {
    const name = file.nameOf(node);
    if (name && EMPTY_TYPES.includes(name.text)) continue;
    const [supertype] = name ? await programOf(snapshot).definitions(path, file.referenceAt(name)) : [];
    if (!supertype || !(await showsAllMembers(snapshot, validity, supertype, depth + 1))) return false;
  }
  return true;
}

/** The type that a member belongs to, as a snapshot declares it. */
export async function ownerIn(snapshot: Snapshot, { path, symbol }: Definition): Promise<Definition | undefined> {
  const program = programOf(snapshot);
  const file = await openFile(snapshot, path);
  const name = symbol.memberOf ?? '';
  const own = file?.named(name).find((each) => each.symbol.kind === 'type');
  if (own) return { path, symbol: own.symbol };
  const [mention] = file?.language.scoping.membersApart ? file.identifiersNamed(name) : [];
  return mention && (await program.definitions(path, { name, line: mention.line }))[0];
}
