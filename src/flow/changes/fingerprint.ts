import { sha256 } from '../../core/digest.js';
import type { Node } from '../ir.js';

/** What a piece of the shared form says, wherever it stands. */
export interface Fingerprint {
  hash: string;
  /** Its names and string constants. */
  words: ReadonlySet<string>;
}

const HASH_LENGTH = 16;
const PLACES = new Set(['line', 'endLine']);
const WORDS = new Set(['name', 'type', 'returns', 'key', 'value']);

export function fingerprintOf(code: unknown, withFunctions: boolean): Fingerprint {
  const words = new Set<string>();
  const text = JSON.stringify(code, (key, value: unknown) => {
    if (PLACES.has(key)) return undefined;
    if (typeof value === 'string' && WORDS.has(key)) {
      // A bare call of a method is spelt `run()`, and a type may be qualified.
      words.add(value).add(value.replace('()', ''));
      if (key === 'type' || key === 'returns') for (const part of value.split('.')) words.add(part);
    }
    const op = (value as Node | undefined)?.op;
    return !withFunctions && (op === 'function' || op === 'class') ? op : value;
  });
  return { hash: sha256(text ?? '', HASH_LENGTH), words };
}
