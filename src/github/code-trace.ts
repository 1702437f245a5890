import { sha256 } from '../core/digest.js';
import type { LineRange } from '../core/location.js';
import { squeeze } from '../core/text.js';

/** Enough to find a stretch of code again, white space aside, without storing the code. */
export interface Trace {
  hash: string;
  /** Its lines that are not blank, and their characters. */
  lines: number;
  size: number;
}

function digest(lines: string[]): string {
  return sha256(lines.join('\n'), 12);
}

/** A file's lines without white space, in which traces are taken and looked for. */
export class TracedFile {
  private readonly code: string[] = [];
  private readonly lineNumbers: number[] = [];
  /** The characters before each line of `code`, so that only stretches of the right size are hashed. */
  private readonly offsets: number[] = [0];

  constructor(readonly text: string) {
    let offset = 0;
    for (const [index, line] of text.split('\n').entries()) {
      const code = squeeze(line);
      if (code === '') continue;
      offset += code.length;
      this.code.push(code);
      this.lineNumbers.push(index + 1);
      this.offsets.push(offset);
    }
  }

  traceOf({ startLine, endLine }: LineRange): Trace {
    const lines = this.code.filter((_, index) => {
      const line = this.lineNumbers[index] ?? 0;
      return line >= startLine && line <= endLine;
    });
    return { hash: digest(lines), lines: lines.length, size: lines.join('').length };
  }

  find({ hash, lines, size }: Trace): LineRange[] {
    const found: LineRange[] = [];
    for (let start = 0; lines > 0 && start + lines <= this.code.length; start++) {
      if ((this.offsets[start + lines] ?? 0) - (this.offsets[start] ?? 0) !== size) continue;
      if (digest(this.code.slice(start, start + lines)) !== hash) continue;
      found.push({ startLine: this.lineNumbers[start] ?? 1, endLine: this.lineNumbers[start + lines - 1] ?? 1 });
    }
    return found;
  }
}
