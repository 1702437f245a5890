import type { GoneFile, Study } from '../../program/change/study.js';
import { clip, type Excerpt, oneLine } from '../excerpt.js';
import type { Bundle } from '../types.js';
import { interleave, usersOf } from './neighbours.js';
import { Selection } from './selection.js';

const MAX_SYMBOLS = 20;
const MAX_SIGNATURES = 6;

/** What a deleted or moved file breaks has no changed line, and so gets a bundle of its own, if anything still uses it. */
export async function bundleOfGoneFile(
  study: Study,
  { path, movedTo, symbols }: GoneFile,
  maxSize: number,
): Promise<Bundle | undefined> {
  const users: Excerpt[][] = [];
  const rows = [`### ${oneLine(`${path} (${movedTo ? `moved to ${movedTo}` : 'deleted'})`)}`];
  for (const changed of symbols.slice(0, MAX_SYMBOLS)) {
    const found = await usersOf(study, changed);
    if (found.length === 0) continue;
    users.push(found);
    const signature = changed.file.lines[changed.symbol.signature.startLine - 1] ?? '';
    if (users.length <= MAX_SIGNATURES) rows.push(`-${clip(signature, 120)}`);
  }
  const heading = rows.join('\n');
  const selection = new Selection();
  selection.take(interleave(users), maxSize - heading.length - 2);
  if (selection.size === 0) return undefined;
  const code = `${heading}\n\n${selection.render()}`;
  return {
    units: [],
    gaps: [],
    code,
    source: code,
    rest: '',
    neighbours: '',
    lockfiles: '',
    isProse: false,
    codeForDocs: heading,
    relatedDocs: '',
    touchesDocs: false,
    undocumented: [],
    guidance: '',
    split: async () => [],
  };
}
