import { programOf } from '../../src/program/program.js';
import { snapshotOf } from '../support/change.js';

export const programWith = (files) => programOf(snapshotOf(files));

/** The definition written `path:Type.name`; of overloads, the one at `index`. */
export async function definitionOf(program, query, index = 0) {
  const [path, name] = query.split(':');
  const symbols = (await program.facts(path)).declarations.filter(({ qualifiedName }) => qualifiedName === name);
  if (!symbols[index]) throw new Error(`${query} is not declared`);
  return { path, symbol: symbols[index] };
}

/** The lines of some files that hold a text, as `path:line`. */
export function linesWith(files, text) {
  return Object.entries(files)
    .flatMap(([path, code]) => code.split('\n').flatMap((line, at) => (line.includes(text) ? `${path}:${at + 1}` : [])))
    .sort();
}

export const placesOf = (uses) => [...new Set(uses.map(({ path, line }) => `${path}:${line}`))].sort();

/** Every use that is reached by asking again for the uses of what encloses each one. */
export async function usesBehind(program, definition) {
  const [all, seen] = [[], new Set()];
  for (let batch = [definition]; batch.length > 0; ) {
    const { uses } = await program.uses(batch);
    all.push(...uses);
    batch = [];
    for (const { enclosing } of uses) {
      const key = enclosing && `${enclosing.path} ${enclosing.symbol.qualifiedName} ${enclosing.symbol.startLine}`;
      if (key && !seen.has(key)) batch.push(enclosing);
      seen.add(key);
    }
  }
  return all;
}
