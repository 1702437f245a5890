import type { LineRange } from '../../core/location.js';
import { wordsOf } from '../../core/words.js';
import { symbolsAt } from '../../syntax/outline.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { SourceFile } from '../code-tree.js';
import { codeIn, holds } from './edited-file.js';

const MUTATOR = /^(append|add|push|put|insert|extend|update|set|write|remove|pop|clear|delete|sort|close)/i;
const NOT_VARIABLES = /^(self|this|cls|_)$/;
/** Bounds the work on a very long function. */
const MAX_REACH_LINES = 300;
const MAX_STATEMENT_REACH = 6;

export function functionAt(file: SourceFile, line: number): CodeSymbol | undefined {
  return symbolsAt(file.outline, line).findLast(({ kind }) => kind === 'function' || kind === 'block');
}

/** The variables and fields that lines mention, without the functions that they call. */
export function variablesIn(file: SourceFile, range: LineRange): string[] {
  const names = file.outline
    ? file.outline.references.within(range).flatMap(({ name, isCall }) => (isCall ? [] : name.replace(/^[@#$]/, '')))
    : codeIn(file, range).flatMap(({ text }) => wordsOf(text));
  return names.filter((name) => !NOT_VARIABLES.test(name));
}

/** The variables that a line assigns, binds or mutates. A signature binds its parameters. */
export function writtenAt(file: SourceFile, line: number): string[] {
  const range = { startLine: line, endLine: line };
  const signature = functionAt(file, line)?.signature;
  if (signature && holds(signature, line)) return variablesIn(file, range);
  return (file.outline?.references.within(range) ?? [])
    .flatMap(({ name, receiver, isCall, isWrite }) =>
      isCall ? (MUTATOR.test(name) && receiver) || [] : isWrite ? name : [],
    )
    .map((name) => name.replace(/^[@#$]/, ''))
    .filter((name) => !NOT_VARIABLES.test(name));
}

/** The lines of the statement that holds a line, as far as they are near it. */
export function statementAt(file: SourceFile, line: number): LineRange {
  const { startLine = line, endLine = line } = file.outline?.statements.spans.get(line) ?? {};
  return {
    startLine: Math.max(startLine, line - MAX_STATEMENT_REACH),
    endLine: Math.min(endLine, line + MAX_STATEMENT_REACH),
  };
}

/** Whether a line returns, throws or jumps. */
export function leavesAt({ outline }: SourceFile, line: number): boolean {
  return outline !== undefined && (outline.statements.returns.has(line) || outline.statements.aborts.has(line));
}

/** Widens lines to whole statements. */
export function statementsAt(file: SourceFile, { startLine, endLine }: LineRange): LineRange {
  return { startLine: statementAt(file, startLine).startLine, endLine: statementAt(file, endLine).endLine };
}

function reachOf(file: SourceFile, range: LineRange): LineRange {
  const around = symbolsAt(file.outline, range.startLine).find(({ kind }) => kind === 'function' || kind === 'block');
  return {
    startLine: Math.max(around?.signature.startLine ?? 1, range.startLine - MAX_REACH_LINES),
    endLine: Math.min(around?.endLine ?? file.lines.length, range.endLine + MAX_REACH_LINES),
  };
}

/** The earlier lines of the function whose values reach a range, nearest first, and the variables that carry them. */
export function feedersOf(file: SourceFile, range: LineRange): { lines: number[]; variables: Set<string> } {
  const variables = new Set(variablesIn(file, range));
  const lines: number[] = [];
  const first = reachOf(file, range).startLine;
  for (let line = range.startLine - 1; line >= first; line--) {
    if (!writtenAt(file, line).some((name) => variables.has(name))) continue;
    const isSignature = line <= (functionAt(file, line)?.signature.endLine ?? 0);
    const statement = isSignature ? { startLine: line, endLine: line } : statementAt(file, line);
    for (let each = statement.endLine; each >= statement.startLine; each--) {
      if (each < range.startLine) lines.push(each);
    }
    if (!isSignature) for (const name of variablesIn(file, statement)) variables.add(name);
  }
  return { lines, variables };
}

/** The later lines of the function that a range's values reach, nearest first. */
export function consumersOf(file: SourceFile, range: LineRange): number[] {
  const variables = new Set(codeIn(file, range).flatMap(({ line }) => writtenAt(file, line)));
  const lines: number[] = [];
  const last = variables.size > 0 ? reachOf(file, range).endLine : 0;
  for (let line = range.endLine + 1; line <= last; line++) {
    if (!variablesIn(file, { startLine: line, endLine: line }).some((name) => variables.has(name))) continue;
    lines.push(line);
    for (const name of writtenAt(file, line)) variables.add(name);
  }
  return lines;
}
