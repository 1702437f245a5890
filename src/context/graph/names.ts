import { escapeRegExp } from '../../core/regexp.js';
import type { Reference } from '../../syntax/references.js';
import type { SourceFile } from '../code-tree.js';
import { baseName, familyOf, folderOf, stemOf } from '../paths.js';
import { isDistinctive } from '../words.js';
import { isDefaultExport, needsImports, type Target } from './scope.js';

const MAX_LINE_LENGTH = 1000;

/** What code names to use a symbol: for a constructor, its type. */
export function namedBy(target: Target): Target {
  const { parent } = target.symbol;
  return parent && target.symbol.isConstructor ? { ...target, symbol: parent } : target;
}

/** The name of the type, package or module that holds a symbol. */
export function homeWordOf({ file, symbol }: Target): string {
  const isInPackage = familyOf(file.path) === 'go' || /^(index|__init__|mod)$/.test(stemOf(file.path));
  return symbol.owner ?? (isInPackage ? baseName(folderOf(file.path)) : stemOf(file.path));
}

/** The words by which a symbol's users are found. An everyday name is too common to do that alone. */
export function searchWordsOf(target: Target): string[] {
  const { symbol, file } = namedBy(target);
  if (isDefaultExport({ file, symbol })) {
    const module = homeWordOf({ file, symbol });
    return symbol.name === 'default' ? [module] : [module, symbol.name];
  }
  if (isDistinctive(symbol.name) || symbol.kind === 'type') return [symbol.name];
  const homes = [homeWordOf(target), ...(symbol.parent?.supertypes ?? [])];
  const isTyped = !needsImports(file.path) && !/^(go|ruby)$/.test(familyOf(file.path) ?? '');
  return symbol.owner && isTyped ? homes : [symbol.name, ...homes];
}

/** The names to search for, so that references which no import explains can be resolved. */
export function wordsToResolve(file: SourceFile, references: Reference[]): string[] {
  const hasGlobalFunctions = /^(c|php|ruby)$/.test(familyOf(file.path) ?? '');
  return references
    .filter(
      ({ name, isCall, receiver }) => isCall && (isDistinctive(name) || (hasGlobalFunctions && receiver === undefined)),
    )
    .map(({ name }) => name);
}

/** The other names under which a file passes a symbol on, as with `export { a as b } from './a'`. */
export function namesPassedOn(file: SourceFile, target: Target): string[] {
  const { name } = target.symbol;
  return (file.outline?.imports ?? [])
    .filter((each) => each.name === name || (each.name === 'default' && isDefaultExport(target)))
    .filter(
      ({ startLine }) => stemOf(file.path) === '__init__' || /^\s*(export|pub) /.test(file.lines[startLine - 1] ?? ''),
    )
    .flatMap(({ local }) => (local && local !== name ? local : []));
}

/** A cheap test, to parse only the files that may define a name. */
export function mayDefine(text: string, name: string): boolean {
  if (name === 'default') return /export default|module\.exports/.test(text);
  if (!text.includes(name)) return false;
  const word = escapeRegExp(name);
  const keyword = 'def|func|function|fn|fun|class|type|struct|interface|enum|record|trait|module|object|define|typedef';
  const modifier = 'const|let|var|val|static|public|private|protected|internal|final';
  const pattern = new RegExp(
    [
      String.raw`\b(?:${keyword}|${modifier})\b[^=;\n]{0,80}(?<!\w)${word}(?!\w)`,
      String.raw`^[ \t]{0,16}(?:async |readonly |exports\.|\} )?${word}(?!\w)(?:\??:|[ \t]+[=\w*[]|[,;]|[(<].{0,200}[{(]$)`,
      String.raw`^[ \t]{0,16}(?!return|new|await)\w[\w<>[\]*&:, ]{0,80}[ *&:]${word}\(`,
    ].join('|'),
    'm',
  );
  // The pattern is slow, so it sees only the lines that hold the name.
  for (let at = text.indexOf(name); at >= 0; ) {
    const end = text.indexOf('\n', at);
    const line = text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
    if (pattern.test(line.slice(0, MAX_LINE_LENGTH))) return true;
    at = end < 0 ? -1 : text.indexOf(name, end + 1);
  }
  return false;
}
