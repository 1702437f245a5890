import { type LineRange, overlaps } from '../../core/location.js';
import type { Closure } from '../state/refs.js';
import type { Affected } from './spread.js';

/**
 * Keeps a costly entry point on its way to the change. Until the run has met edited code, a call that cannot lead there
 * is the same at base, and is passed over.
 */
export class Guide {
  /** Something was found after a call was passed over, which may have been a guard. The file needs a full run. */
  isUnsure = false;
  private hasMetEdit = false;
  private hasSkipped = false;

  constructor(private readonly affected: ReadonlyMap<string, Affected>) {}

  beginEntry(): void {
    this.hasMetEdit = this.hasSkipped = false;
  }

  noteLines(path: string, lines: LineRange): void {
    this.hasMetEdit ||= this.affected.get(path)?.edited.some((each) => overlaps(each, lines)) ?? false;
  }

  noteCall({ scope, definition }: Closure): void {
    this.noteLines(scope.module.path, { startLine: definition.line, endLine: definition.endLine });
  }

  follows({ scope, definition }: Closure): boolean {
    const span = { startLine: definition.line, endLine: definition.endLine };
    if (this.hasMetEdit || this.affected.get(scope.module.path)?.lines.some((each) => overlaps(each, span)))
      return true;
    this.hasSkipped = true;
    return false;
  }

  /** Whether a finding stands. One that comes before the edit is old. */
  admitsFinding(): boolean {
    this.isUnsure ||= this.hasSkipped && this.hasMetEdit;
    return !this.hasSkipped;
  }
}
