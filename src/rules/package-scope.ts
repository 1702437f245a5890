import { posix } from 'node:path';
import type { Snapshot } from '../core/snapshot.js';
import { languageOf } from '../languages/registry.js';
import { programOf } from '../program/program.js';
import type { Fault } from './fault.js';

/** In some languages a file sees what the others in its folder declare, which a check on one file cannot. */
export async function isClearedByPackage({ path, unlessInPackage: name }: Fault, snapshot: Snapshot): Promise<boolean> {
  if (!name) return false;
  const [folder, family] = [posix.dirname(path), languageOf(path)?.family];
  const others = (await snapshot.list()).filter(
    (other) => other !== path && posix.dirname(other) === folder && languageOf(other)?.family === family,
  );
  const program = programOf(snapshot);
  for (const other of await program.holding(others, name)) {
    const facts = await program.facts(other);
    // A file that cannot be read may declare anything.
    if (!facts || facts.symbols.some((symbol) => symbol.name === name && symbol.kind !== 'function')) return true;
  }
  return false;
}
