import type { Hunk } from '../../core/change.js';
import { groupBy, memoize } from '../../core/collections.js';
import { isTestPath } from '../../core/paths.js';
import { symbolsAt } from '../../syntax/outline.js';
import type { CodeSymbol } from '../../syntax/symbols.js';
import type { SourceFile } from '../code-tree.js';
import type { Definition } from '../types.js';
import { addedRange, codeIn, deletedRange, type EditedFile, holds, linesIn } from './edited-file.js';
import { leavesAt } from './local-flow.js';

/** What a change does to a symbol's users, gravest first. `result` is a change to a value or to what is returned. */
const IMPACTS = ['removed', 'signature', 'result', 'body', 'new'] as const;
export type Impact = (typeof IMPACTS)[number];

export interface ChangedSymbol extends Definition {
  /** For a symbol that the change removed, the base's. */
  file: SourceFile;
  impact: Impact;
  /** The hunk with the gravest impact; none for a file that was deleted or moved. */
  hunk?: Hunk;
}

const SHORT_FUNCTION_LINES = 12;

export function gravestFirst(changed: ChangedSymbol[]): ChangedSymbol[] {
  return changed.toSorted((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact));
}

function signatureText(file: SourceFile, symbol: CodeSymbol): string {
  return linesIn(file, symbol.signature)
    .map(({ text }) => text.replace(/\s/g, ''))
    .join('');
}

/** What other code can name: a nested function's changes are those of the function around it. */
function subjectAt(file: SourceFile, line: number): CodeSymbol | undefined {
  return symbolsAt(file.outline, line).findLast(({ kind, isLocal }) => kind !== 'block' && !isLocal);
}

/** The symbols that the hunks of one file alter or remove. Edits to comments alone alter none. */
export function changedSymbolsOf({ head, base, hunks }: EditedFile): ChangedSymbol[] {
  const before = groupBy(base.outline?.symbols ?? [], (symbol) => symbol.qualifiedName);
  const after = groupBy(head.outline?.symbols ?? [], (symbol) => symbol.qualifiedName);
  // Python, JavaScript and Ruby define a field by assigning to it.
  const fieldsByLine = memoize(({ outline }: SourceFile) =>
    groupBy(
      (outline?.declarations ?? []).filter(
        ({ kind, isImplicit, memberOf }) => kind === 'value' && isImplicit && memberOf,
      ),
      ({ signature }) => signature.startLine,
    ),
  );
  const fieldsAt = (file: SourceFile, line: number): CodeSymbol[] => fieldsByLine(file).get(line) ?? [];
  const changed = new Map<CodeSymbol | string, ChangedSymbol>();
  // A diff may line up a neighbour's closing brace with a symbol's own, or move a symbol whole.
  const isIntact = memoize((symbol: CodeSymbol): boolean => {
    const textOf = (file: SourceFile, each: CodeSymbol): string =>
      file.lines.slice(each.startLine - 1, each.endLine).join('\n');
    const [old, now] = [before.get(symbol.qualifiedName) ?? [], after.get(symbol.qualifiedName) ?? []];
    const was = old.length === now.length ? old[now.indexOf(symbol)] : undefined;
    return was !== undefined && textOf(base, was) === textOf(head, symbol);
  });
  const note = (file: SourceFile, symbol: CodeSymbol, impact: Impact, hunk: Hunk): void => {
    const key = symbol.kind === 'value' ? symbol.qualifiedName : symbol;
    const known = changed.get(key);
    if (!known || IMPACTS.indexOf(impact) < IMPACTS.indexOf(known.impact)) {
      changed.set(key, { path: head.path, file, symbol, impact, hunk, isFormer: file !== head });
    }
  };
  const impactOf = (file: SourceFile, symbol: CodeSymbol, line: number): Impact => {
    if (symbol.kind === 'value') return 'result';
    if (holds(symbol.signature, line)) return 'signature';
    const isShort = symbol.endLine - symbol.signature.endLine <= SHORT_FUNCTION_LINES;
    return isShort || leavesAt(file, line) ? 'result' : 'body';
  };

  for (const hunk of hunks) {
    for (const { line } of codeIn(head, addedRange(hunk))) {
      const symbol = subjectAt(head, line);
      if (!symbol || isIntact(symbol)) continue;
      const isNew = !before.has(symbol.qualifiedName);
      note(head, symbol, isNew ? 'new' : impactOf(head, symbol, line), hunk);
      const { parent } = symbol;
      // A new field or abstract method is a new duty for the code that builds or implements the type.
      const isDuty = symbol.kind === 'value' || symbol.endLine === symbol.signature.endLine;
      if (isNew && isDuty && parent && before.has(parent.qualifiedName)) note(head, parent, 'body', hunk);
      for (const field of isNew ? [] : fieldsAt(head, line)) note(head, field, 'body', hunk);
    }
    for (const { line } of codeIn(base, deletedRange(hunk))) {
      const old = subjectAt(base, line);
      if (!old) continue;
      const namesakes = after.get(old.qualifiedName) ?? [];
      const kept =
        namesakes.length > 1
          ? (namesakes.find((symbol) => signatureText(head, symbol) === signatureText(base, old)) ??
            namesakes.find((symbol) => symbol.endLine >= hunk.newStart) ??
            namesakes[0])
          : namesakes[0];
      if (kept && isIntact(kept)) continue;
      if (kept) note(head, kept, impactOf(base, old, line), hunk);
      else if (head.outline) note({ ...base, path: head.path }, old, 'removed', hunk);
      for (const field of kept ? fieldsAt(base, line) : []) {
        const now = head.outline?.declarations.find(({ qualifiedName }) => qualifiedName === field.qualifiedName);
        note(now ? head : { ...base, path: head.path }, now ?? field, 'result', hunk);
      }
    }
  }
  return [...changed.values()];
}

/** What a deleted or moved file offered under its old path. */
export function removedSymbolsOf(file: SourceFile): ChangedSymbol[] {
  return (file.outline?.symbols ?? [])
    .filter(({ parent, kind }) => !parent && kind !== 'block')
    .map((symbol) => ({ path: file.path, file, symbol, impact: 'removed', isFormer: true }));
}

/** The name by which documentation would speak of a symbol, if it can have become false. */
export function documentedNameOf({ symbol, impact, file }: ChangedSymbol): string | undefined {
  if (impact === 'new' || symbol.isLocal || isTestPath(file.path)) return undefined;
  return symbol.isConstructor ? symbol.owner : symbol.name;
}
