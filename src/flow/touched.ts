import { type LineRange, overlaps } from '../core/location.js';
import type { Module } from './ir.js';
import type { Survey, Unit } from './survey.js';

/** The functions that hold some lines, and those that lead to them. With no lines, all of the file. */
export function unitsTouching(module: Module, survey: Survey, ranges: readonly LineRange[] | undefined): Set<Unit> {
  if (!ranges) return new Set([module, ...survey.units()]);
  const functions = survey.units().filter((unit) => 'line' in unit);
  const direct = functions.filter(({ line, endLine }) =>
    ranges.some((range) => overlaps(range, { startLine: line, endLine })),
  );
  // Any method may use what a constructor sets.
  const methods = direct.some(({ role }) => role === 'constructor') ? functions.filter(({ self }) => self) : [];
  return survey.withUsers([...direct, ...methods]);
}
