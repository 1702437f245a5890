import picocolors from 'picocolors';
import { clip } from '../core/clip.js';
import type { Severity } from '../core/taxonomy.js';
import { oneLine } from './escape.js';
import { MAX_SENTENCE } from './words.js';

export type Colors = ReturnType<typeof picocolors.createColors>;
export type Paint = (text: string) => string;

/** What a terminal offers. */
export interface Screen {
  colors: Colors;
  width: number;
}

export function screenOf(color: boolean, width = 80): Screen {
  return { colors: picocolors.createColors(color), width };
}

export function severityPaint(severity: Severity, colors: Colors): Paint {
  return { critical: colors.magenta, high: colors.red, medium: colors.yellow, low: colors.cyan }[severity];
}

const WORD_OR_SHORT_CODE = /(?:`[^`]{1,36}`|[^ ])+/g;

/** Makes a sentence safe and breaks it at spaces. Paths, addresses and `short commands` stay whole, to be copied. */
export function wrap(text: string, width: number, firstWidth = width): string[] {
  const lines: string[] = [];
  for (const word of oneLine(clip(text, MAX_SENTENCE)).match(WORD_OR_SHORT_CODE) ?? ['']) {
    const last = lines.at(-1);
    const room = lines.length === 1 ? firstWidth : width;
    if (last !== undefined && last.length + 1 + word.length <= room) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Wrapped text after a label, with the further lines indented to match. */
export function hanging(label: string, text: string, width: number, paintLabel: Paint = String): string[] {
  return wrap(text, width - label.length).map(
    (line, index) => (index === 0 ? paintLabel(label) : ' '.repeat(label.length)) + line,
  );
}

/** Aligned columns under a dim header. `paint` colours a cell once it is padded. */
export function table(
  [header, ...rows]: [string[], ...string[][]],
  { colors }: Screen,
  paint: (cell: string, column: number) => string = String,
): string[] {
  const cells = [header, ...rows].map((row) => row.map(oneLine));
  const widths = header.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  return cells.map((row, index) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat((widths[column] ?? 0) - cell.length);
        return (index === 0 ? colors.dim(cell) : paint(cell, column)) + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}
