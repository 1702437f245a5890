import { type LineRange, overlaps } from '../../core/location.js';
import type { FunctionDefinition, Module } from './ir.js';
import type { Survey, Unit } from './survey.js';

/** A line outside any function that changes no value: blank, a comment, a decorator or a closing bracket. */
const ASIDE = /^\s*($|\/[/*]|\*|#|@|[})\];]+$)/;
const IMPORT = /^\s*(?:import|from)\b|^\s+(?:\w+ )?"[\w./-]+"$|\brequire\(/;
const NOT_A_NAME = /^(import|from|as|const|let|var|require|static|type|default)$/;

function spanOf({ line, endLine }: { line: number; endLine: number }): LineRange {
  return { startLine: line, endLine };
}

/** The lines on which a pattern matches. */
export function linesMatching(lines: string[], pattern: RegExp): LineRange[] {
  return lines.flatMap((text, at) => (pattern.test(text) ? [{ startLine: at + 1, endLine: at + 1 }] : []));
}

/**
 * The functions that hold any of the lines, and those that lead to them. Undefined when any function may be affected:
 * the lines set a variable or a field outside a function, or in a constructor.
 */
export function touchedUnits(
  module: Module,
  survey: Survey,
  ranges: LineRange[],
  lines: string[],
): Set<Unit> | undefined {
  const spans = module.outline.map(spanOf);
  const imported = new Set<string>();
  const decorated: LineRange[] = [];
  for (const { startLine, endLine } of ranges) {
    for (let line = startLine; line <= endLine; line++) {
      const text = lines[line - 1] ?? '';
      if (spans.some((span) => span.startLine <= line && line <= span.endLine)) continue;
      if (IMPORT.test(text)) for (const word of text.match(/\w+/g) ?? []) imported.add(word);
      else if (!ASIDE.test(text)) return undefined;
      // A decorator belongs to the function after it, and a deletion may have ended the function before.
      decorated.push({ startLine: line - 1, endLine: line + (/^\s*@/.test(text) ? 6 : 0) });
    }
  }
  const names = [...imported].filter((word) => !NOT_A_NAME.test(word));
  const users = names.length > 0 ? linesMatching(lines, new RegExp(`\\b(${names.join('|')})\\b`)) : [];
  const all = [...ranges, ...decorated, ...users];
  const touched = spans.filter((span) => all.some((range) => overlaps(range, span)));
  const isTouched = (unit: Unit): unit is FunctionDefinition =>
    'line' in unit && touched.some((span) => overlaps(span, spanOf(unit)));
  const units = survey.units().filter(isTouched);
  return units.some(({ role }) => role === 'constructor') ? undefined : survey.withUsers(units);
}
