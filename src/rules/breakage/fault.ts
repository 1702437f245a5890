import type { ChangedFile } from '../../core/change.js';
import { headRange } from '../../core/change.js';
import { baseName } from '../../core/file-names.js';
import { type LineRange, type Location, splitLines } from '../../core/location.js';
import { isTestPath, type RoleOf } from '../../core/paths.js';
import { type Fault, MAX_QUOTE_LENGTH } from '../fault.js';

type Description = Pick<
  Fault,
  'ruleId' | 'severity' | 'claim' | 'invariant' | 'violatingCondition' | 'cause' | 'relatedLocations'
>;

/** Below a test folder, these hold its input. */
const INPUT_FOLDER = /(^|\/)_*(test[-_]?data|(test[-_]?)?(fixtures?|cases|resources)|snapshots?|samples?)_*\//i;
const TEMPLATE_FOLDER =
  /(^|\/)_*(templates?|skeletons?|scaffolds?|archetype-resources|corpus|golden|baselines?|test[-_]?(data|cases|fixtures|resources))_*\/|\{\{/i;
const BROKEN_DATA = /(^|[/_.-])(invalid|broken|bad|malformed|corrupt(ed)?)([/_.-].*)?\.(json|ya?ml)$/i;

/** Whether a file may be input for a test or a generator, and so be broken on purpose. */
export function isFixture(path: string, roleOf: RoleOf): boolean {
  if (TEMPLATE_FOLDER.test(path) || BROKEN_DATA.test(path)) return true;
  return roleOf(path) !== 'product' && (!isTestPath(baseName(path)) || INPUT_FOLDER.test(path));
}

export function faultOn(path: string, text: string, lines: LineRange, description: Description): Fault {
  const quote = splitLines(text).slice(lines.startLine - 1, lines.endLine);
  const existingCode = quote.join('\n').trim().slice(0, MAX_QUOTE_LENGTH);
  return { ...description, confidence: 0.95, origin: 'rule', tool: 'sentinel', path, lines, existingCode };
}

export const oneLine = (line: number): LineRange => ({ startLine: line, endLine: line });

/** The changed line of head that is nearest to a line of one side. */
export function nearestChange(file: ChangedFile, line: number, side: 'old' | 'new'): Location | undefined {
  const distances = file.hunks.map((hunk) => {
    const start = hunk[`${side}Start`];
    return Math.max(0, start - line, line - (start + hunk[`${side}Lines`] - 1));
  });
  const hunk = file.hunks[distances.indexOf(distances.reduce((a, b) => Math.min(a, b)))];
  if (!hunk) return undefined;
  const { startLine, endLine } = headRange(hunk, file.lineCount);
  return { path: file.path, ...oneLine(Math.min(endLine, startLine + Math.max(0, line - hunk[`${side}Start`]))) };
}
