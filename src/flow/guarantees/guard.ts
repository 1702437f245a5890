import type { RuleId } from '../../core/taxonomy.js';
import type { Place } from './body.js';

/** One thing that a piece of code does to keep a value harmless. */
export interface Guard {
  /**
   * A `cleaner` returns a harmless value, and a `check` refuses a harmful one. A `character` is one that is escaped or
   * kept out, and an `entry` is one item of a deny list. A `normaliser` prepares a value for a check.
   */
  kind: 'cleaner' | 'check' | 'character' | 'entry' | 'normaliser';
  /** Guards with the same key guarantee the same. */
  key: string;
  /** Undefined if nothing tells what it protects against. It may then stand in for another, and is never reported. */
  rule: RuleId | undefined;
  place: Place;
  /** The variables and fields that it guards. */
  subjects: string[];
  /** What to say of a function that has lost it: "no longer escapes `<`". */
  loss: string;
  /** A word of its code, by which its line is found among the deleted ones. */
  trace: string;
  /** It is known to let attacks through, and so replaces no other guard. */
  isFlawed?: boolean;
  /** An escaper may need a character twice: in its pattern, and in its table. */
  form?: 'pattern' | 'table';
  /** For an entry: the cleaner that is applied under this condition. */
  conditionOf?: string;
}

const MAX_SHOWN_LENGTH = 60;

/** Text from the repository as inline code. */
export function code(text: string): string {
  const shown = JSON.stringify(text.slice(0, MAX_SHOWN_LENGTH))
    .slice(1, -1)
    .replace(/\\(["\\])/g, '$1');
  return shown.includes('`') ? 'a backquote' : `\`${shown}\``;
}
