import { firstIndex } from '../core/collections.js';
import type { LineRange } from '../core/location.js';

/** A name as code uses it: never in a comment or a string, and never where it is defined. */
export interface Reference {
  name: string;
  line: number;
  isCall: boolean;
  /** Whether it is assigned or bound here, or is part of what is. */
  isWrite: boolean;
  /** The name before its dot, such as `b` of `a.b.c`; empty for an expression, and absent for a bare name. */
  receiver?: string;
}

const NO_RECEIVER = -1;
const [CALL, WRITE] = [1, 2];

/** The references of a file in the order of the text, as rows of numbers, so that outlines stay small. */
export class References {
  private readonly names: string[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly rows: Record<'name' | 'line' | 'receiver', Int32Array> & { flags: Uint8Array };

  constructor(references: Reference[]) {
    const { length } = references;
    this.rows = {
      name: new Int32Array(length),
      line: new Int32Array(length),
      receiver: new Int32Array(length),
      flags: new Uint8Array(length),
    };
    for (const [row, { name, line, receiver, isCall, isWrite }] of references.entries()) {
      this.rows.name[row] = this.indexOf(name);
      this.rows.line[row] = line;
      this.rows.receiver[row] = receiver === undefined ? NO_RECEIVER : this.indexOf(receiver);
      this.rows.flags[row] = (isCall ? CALL : 0) | (isWrite ? WRITE : 0);
    }
  }

  within({ startLine, endLine }: LineRange): Reference[] {
    const { line } = this.rows;
    const from = (wanted: number): number => firstIndex(line.length, (row) => (line[row] as number) >= wanted);
    const first = from(startLine);
    return Array.from({ length: Math.max(0, from(endLine + 1) - first) }, (_, step) => this.at(first + step));
  }

  named(name: string): Reference[] {
    const index = this.indexes.get(name);
    const found: Reference[] = [];
    if (index === undefined) return found;
    for (let row = this.rows.name.indexOf(index); row >= 0; row = this.rows.name.indexOf(index, row + 1)) {
      found.push(this.at(row));
    }
    return found;
  }

  private indexOf(name: string): number {
    const index = this.indexes.get(name) ?? this.names.push(name) - 1;
    this.indexes.set(name, index);
    return index;
  }

  private at(row: number): Reference {
    const { name, line, receiver, flags } = this.rows;
    return {
      name: this.names[name[row] as number] as string,
      line: line[row] as number,
      isCall: ((flags[row] as number) & CALL) !== 0,
      isWrite: ((flags[row] as number) & WRITE) !== 0,
      receiver: this.names[receiver[row] as number],
    };
  }
}
