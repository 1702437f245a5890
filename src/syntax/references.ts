import { firstIndex } from '../core/collections.js';
import type { LineRange } from '../core/location.js';

/** A name as code uses it: never in a comment or a string, and never where it is defined. */
export interface Reference {
  name: string;
  line: number;
  isCall: boolean;
  /** What stands before the dot, such as `self` or `a.b`; empty for an expression, and absent for a bare name. */
  receiver?: string;
}

export interface References {
  within(lines: LineRange): Reference[];
  named(name: string): Reference[];
}

const NAME = /[@#]?[\p{L}\p{N}_$]+(?:[?!](?=[\s(]|$))?/uy;
const PLAIN_NAME = /[@#]?[\p{L}\p{N}_$]+/uy;
const CALL = /(?:<[\w\s,.<>[\]]{0,60}>)?!?\(/y;
const ACCESS = /(?:(?<!\.)[?!&]?\.|\??->|::)\s*$/;
const RECEIVER = /[\p{L}\p{N}_$@#]+(?:(?:\.|->|::)[\p{L}\p{N}_$#]+)*$/u;
const LOOK_BEHIND = 80;

/** The index of the first value that is at least `target`. */
function lowerBound(sorted: Uint32Array, target: number): number {
  return firstIndex(sorted.length, (index) => (sorted[index] ?? 0) >= target);
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

function receiverBefore(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(0, offset - LOOK_BEHIND), offset);
  const access = ACCESS.exec(before);
  // With a space after it, an arrow gives a return type or a lambda's body, and a dot joins strings or ends a comment.
  if (!access || (/\s$/.test(before) && !/\S\.\n\s*$/.test(before))) return undefined;
  if (/(\/\/|#\s)[^\n]*\n\s*$/.test(before)) return undefined;
  const object = before.slice(0, access.index).trimEnd();
  return object.endsWith('super()') ? 'super' : (RECEIVER.exec(object)?.[0].replace(/->|::/g, '.') ?? '');
}

/** Keeps two numbers for each identifier and reads the rest from the text on demand, so that outlines stay small. */
export function indexReferences(text: string, offsets: Uint32Array, lines: Uint32Array, isRuby: boolean): References {
  const at = (index: number): Reference => {
    const offset = offsets[index] ?? 0;
    const name = matchAt(isRuby ? NAME : PLAIN_NAME, text, offset);
    const isCall = matchAt(CALL, text, offset + name.length) !== '';
    return { name, line: lines[index] ?? 1, isCall, receiver: receiverBefore(text, offset) };
  };
  return {
    within({ startLine, endLine }) {
      const first = lowerBound(lines, startLine);
      return Array.from({ length: Math.max(0, lowerBound(lines, endLine + 1) - first) }, (_, step) => at(first + step));
    },
    named(name) {
      const found: Reference[] = [];
      for (let offset = name ? text.indexOf(name) : -1; offset >= 0; offset = text.indexOf(name, offset + 1)) {
        const index = lowerBound(offsets, offset);
        const reference = offsets[index] === offset ? at(index) : undefined;
        if (reference?.name === name) found.push(reference);
      }
      return found;
    },
  };
}
