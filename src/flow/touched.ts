import { type LineRange, overlaps } from '../core/location.js';
import { anyWord } from '../core/regexp.js';
import type { Module, Node } from './ir.js';
import type { Survey, Unit } from './survey.js';

/** The part of a file that some lines can affect. */
export interface Touched {
  /** The functions that hold the lines or use what they declare, and those that lead to them. */
  units: Set<Unit>;
  /** The variables, fields and classes that the lines declare. */
  names: string[];
  isWhole: boolean;
}

const MAX_DECORATOR_LINES = 6;
/** How far above a changed line the declaration that it is part of may begin, where its end is not known. */
const MAX_DECLARATION_LINES = 60;

function spanOf({ line, endLine }: { line: number; endLine: number }): LineRange {
  return { startLine: line, endLine };
}

function linesMatching(lines: string[], pattern: RegExp): LineRange[] {
  const found: LineRange[] = [];
  for (let line = 1; line <= lines.length; line++)
    if (pattern.test(lines[line - 1] ?? '')) found.push({ startLine: line, endLine: line });
  return found;
}

/** The imports, variables and fields of a file, with the line on which each begins. */
function declarationsIn(node: Node): { name: string; line: number; isImport?: boolean }[] {
  if (node.op === 'block') return node.body.flatMap(declarationsIn);
  if (node.op !== 'lazy' && node.op !== 'assign') return [];
  const { value, line } = node;
  const isImport = node.op === 'lazy' && (value.op === 'import' || value.op === 'member');
  const targets =
    node.op === 'lazy'
      ? [node]
      : node.target.op === 'pattern'
        ? node.target.parts.map(({ target }) => target)
        : [node.target];
  const own = targets.flatMap((target) => (target && 'name' in target ? [{ name: target.name, line, isImport }] : []));
  return value.op === 'class' ? [...own, ...value.definition.fields] : own;
}

export function touchedBy(module: Module, survey: Survey, ranges: LineRange[], lines: string[]): Touched {
  const spans = module.outline.map(spanOf);
  const isInFunction = (line: number): boolean => spans.some((span) => span.startLine <= line && line <= span.endLine);
  const declarations = module.body.flatMap(declarationsIn);
  const starts = [...declarations, ...module.outline].map(({ line }) => line);
  const names = new Set<string>();
  const near: LineRange[] = [];
  let isTopLevel = false;
  for (const { startLine, endLine } of ranges) {
    for (let line = startLine; line <= endLine; line++) {
      const text = lines[line - 1] ?? '';
      if (isInFunction(line)) continue;
      // A decorator belongs to the function after it, and a deletion may have ended the function before.
      near.push({ startLine: line - 1, endLine: line + (/^\s*@/.test(text) ? MAX_DECORATOR_LINES : 0) });
      if (/^\s*($|\/[/*]|\*|#|@)/.test(text)) continue;
      isTopLevel = true;
      const start = starts.reduce(
        (latest, at) => (at <= line ? Math.max(latest, at) : latest),
        line - MAX_DECLARATION_LINES,
      );
      for (const declared of declarations)
        if (declared.line === start && !isInFunction(start)) names.add(declared.name);
    }
  }
  // What is made from a changed constant changes with it.
  for (const { startLine } of names.size > 0 ? linesMatching(lines, anyWord(names)) : []) {
    for (const { name, line } of declarations) if (line === startLine && !isInFunction(line)) names.add(name);
  }
  const all = [...ranges, ...near, ...(names.size > 0 ? linesMatching(lines, anyWord(names)) : [])];
  const touched = spans.filter((span) => all.some((range) => overlaps(range, span)));
  const functions = survey.units().filter((unit) => 'line' in unit);
  const direct = functions.filter((unit) => touched.some((span) => overlaps(span, spanOf(unit))));
  // Any method may use what a constructor sets.
  const methods = direct.some(({ role }) => role === 'constructor') ? functions.filter(({ self }) => self) : [];
  return {
    units: survey.withUsers([...direct, ...methods, ...(isTopLevel ? [module] : [])]),
    names: declarations.filter(({ name, isImport }) => names.has(name) && !isImport).map(({ name }) => name),
    isWhole: false,
  };
}

export function everything(module: Module, survey: Survey): Touched {
  return {
    units: new Set([module, ...survey.units()]),
    names: module.body
      .flatMap(declarationsIn)
      .filter(({ isImport }) => !isImport)
      .map(({ name }) => name),
    isWhole: true,
  };
}
