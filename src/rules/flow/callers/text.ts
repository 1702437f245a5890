import type { LineRange } from '../../../core/location.js';
import { anyWord } from '../../../core/regexp.js';
import type { Project } from '../project.js';
import { linesMatching } from '../touched.js';

// These read a file's text only, to choose which files to parse. They may say too much, which costs time alone.

const MAX_USES = 50;
const MAX_LINE_LENGTH = 300;
const DECLARATION =
  /^\s*(?:(?:export |default |async )*(?:def|function\*?) +(\w+)|func (?:\([^)]*\) )?(\w+)|(?:public|protected|private|static|async) [^=(]*?(\w+) *[(=])|^(?:export )?(?:const |let |var |(?:module\.)?exports\.)(\w+)|^(\w+) *=|^(?: {2}| {4}|\t)(?!if\b|for\b|while\b|switch\b|catch\b|try\b)(?:[\w<>[\]]+ )?(\w+)(?:\([^)]*\)[^;(]* \{$|(?: =|:) (?:async )?(?:function|\(.*=>))/;
const JAVASCRIPT_IMPORT =
  /(?:\b(?:import|export)\b([^;'"]{0,600}?)\bfrom\s*|(?:\b(?:const|let|var)\b([^;='"]{0,600})=\s*(?:await )?)?\b(?:require|import)\(\s*)['"]([^'"\n]+)/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +import +(\([^)]{0,4000}|.*)|import +([\w.]+)(.*))/gm;
const GO_IMPORT = /^(?:import +|[ \t]+)(?:[\w.]+ +)?"([^"\n]+)"$/gm;

/** A file that others may use, and the names in it that matter. */
export interface Target {
  path: string;
  text: string;
  names: string[];
}

/** A name of several words seldom means two things in one repository. */
export function isDistinctive(name: string): boolean {
  return /[a-z](_[a-z]|[A-Z])/.test(name);
}

/** Each import, as the modules that it may mean and the text that names its bindings. */
function importsIn(path: string, text: string): [specifiers: string[], bindings: string][] {
  if (path.endsWith('.go')) return Array.from(text.matchAll(GO_IMPORT), ([, specifier = '']) => [[specifier], '']);
  if (!/\.py\w?$/.test(path))
    return Array.from(text.matchAll(JAVASCRIPT_IMPORT), ([, a, b, specifier = '']) => [[specifier], a ?? b ?? '']);
  return Array.from(text.matchAll(PYTHON_IMPORT), ([, from, names = '', plain = '', alias = '']) => {
    const submodules = from
      ? (names.match(/\w+/g) ?? []).map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))
      : [];
    return [[from ?? plain, ...submodules], names + alias];
  });
}

/** Undefined if a file does not import the target. Otherwise the other names under which it knows some of its names. */
export function importedAs(
  project: Project,
  path: string,
  text: string,
  target: string,
  names: string[],
): string[] | undefined {
  const own = importsIn(path, text).filter(([specifiers]) =>
    specifiers.some((each) => project.modules.resolve(path, each).includes(target)),
  );
  if (own.length === 0) return undefined;
  const renames = own.flatMap(([, bindings]) => [...bindings.matchAll(/(\w+)(?: +as|:) +(\w+)/g)]);
  const defaults = own.flatMap(([, bindings]) =>
    names.includes('default') || !/\.(py|go)$/.test(path)
      ? (bindings.match(names.includes('default') ? /\w+/g : /^\s*\w+\s*(?=,|$)/) ?? [])
      : [],
  );
  return [
    ...renames.filter(([, name = '']) => names.includes(name)).map(([, , alias = '']) => alias),
    ...defaults.map((name) => name.trim()),
  ];
}

/** The functions and variables that hold some lines, and those that use them in turn. */
export function declarationsAround(rows: string[], lines: LineRange[]): string[] {
  const declaredAbove = ({ startLine }: LineRange): string[] => {
    for (let at = startLine - 1; at >= 0; at--) {
      const row = (rows[at] ?? '').slice(0, MAX_LINE_LENGTH);
      if (/^(export default|module\.exports\s*=\s*(async|function|\())/.test(row)) return ['default'];
      const name = DECLARATION.exec(row)?.slice(1).find(Boolean);
      if (name) return row.includes('require(') ? [] : [name];
    }
    return [];
  };
  const direct = lines.slice(0, MAX_USES).flatMap(declaredAbove);
  const indirect =
    direct.length > 0 ? linesMatching(rows, anyWord(direct)).slice(0, MAX_USES).flatMap(declaredAbove) : [];
  return [...new Set([...direct, ...indirect])];
}
