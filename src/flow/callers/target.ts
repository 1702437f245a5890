import { distinct } from '../../core/collections.js';
import type { FileResult } from '../analyse-file.js';
import { type Declaration, withParents } from './declarations.js';
import type { SourceText, Words } from './source-text.js';

/** A file through which others may reach the change, and the words by which they do. */
export interface Target extends Words {
  file: SourceText;
  /** The classes, variables and functions that give others an object with those methods. */
  holders: string[];
  /** It only hands such objects on, so its users also mention a holder. */
  isRelay: boolean;
}

/** How many calls back within one file are followed. */
const MAX_ROUNDS = 12;
/** Methods that a caller reaches without writing their name. */
const IMPLICIT = /^(__\w+__|constructor)$/;
/** A thread or an executor calls these on a task that the caller has only made. */
const TASK = /^(run|call)$/;
const RENAME = /([\w$]+) +as +([\w$]+)|([\w$]+) *: *([\w$]+) *(?=[,}]|$)/g;

function wordsOf(file: SourceText, declarations: Declaration[]): Words {
  const words: Words = { names: [], methods: [] };
  for (const { name, kind, parent } of declarations) {
    if (name !== '(' && !IMPLICIT.test(name)) words[parent && kind === 'function' ? 'methods' : 'names'].push(name);
    if (parent && file.language === 'java' && TASK.test(name)) words.methods.push(parent.name);
    if (parent && IMPLICIT.test(name)) words.names.push(parent.name);
  }
  return { names: distinct(words.names), methods: distinct(words.methods) };
}

/** The code that runs a row. A class does not run its members. */
function runnersOf(file: SourceText, row: number): Declaration[] {
  return withParents(file.declarations[row]).filter(({ kind }, depth) => depth === 0 || kind !== 'type');
}

/** The other names that some rows give to words, as `export { read as get }` and `{ get: read }` do. */
function renamesIn(file: SourceText, rows: number[], { names }: Words): string[] {
  if (file.language === 'java') return [];
  const known = new Set(names);
  return rows
    .flatMap((row) => [...(file.rows[row] ?? '').slice(0, 1000).matchAll(RENAME)])
    .flatMap(([, before, after, key, value]) => (known.has(before ?? value ?? '') ? (after ?? key ?? []) : []));
}

/** What holds some rows, and what uses that in turn on the rows that `counts` admits. */
function reaching(file: SourceText, start: number[], given: Words, counts: (row: number) => boolean): Target {
  const reached = new Set<Declaration>();
  const aliases = new Set(renamesIn(file, start, given));
  let rows = start;
  for (let round = 0; round < MAX_ROUNDS && rows.length > 0; round++) {
    const fresh = [...new Set(rows.flatMap((row) => runnersOf(file, row)))].filter((each) => !reached.has(each));
    for (const declaration of fresh) reached.add(declaration);
    const words = wordsOf(file, fresh);
    const uses = file.rowsUsingOwn(words);
    for (const alias of renamesIn(file, uses, words)) aliases.add(alias);
    rows = uses.filter(counts);
  }
  const open = [...reached].filter(({ isPrivate }) => !isPrivate);
  const words = wordsOf(file, open);
  // In Go the other name is that of a struct's field, which is called like a method.
  words[file.language === 'go' ? 'methods' : 'names'].push(...aliases);
  const holders = distinct(open.flatMap(({ parent }) => withParents(parent)).map(({ name }) => name));
  return { file, ...words, holders, isRelay: false };
}

/** What uses a target is a target in its turn. */
export function targetOfUses(file: SourceText, rows: number[], used: Words): Target {
  return reaching(file, rows, used, () => true);
}

/** A changed file. Its calls are known from its analysis, so the text only adds the variables and aliases. */
export function targetOfChange(file: SourceText, result: FileResult | undefined): Target {
  if (file.path.endsWith('.properties')) {
    const names = file.text.match(/^[\w.-]+(?=[ \t]*[=:])/gm) ?? [];
    return { file, names, methods: [], holders: [], isRelay: false };
  }
  const functions = [...(result?.touched.units ?? [])].filter((unit) => 'line' in unit);
  const isOutsideFunctions = (row: number): boolean => runnersOf(file, row).every(({ kind }) => kind !== 'function');
  const ends = functions.map(({ endLine }) => endLine - 1);
  const target = reaching(file, ends, { names: [], methods: [] }, isOutsideFunctions);

  const isHidden = (name: string): boolean =>
    file.declared(name).length > 0 && file.declared(name).every(({ isPrivate }) => isPrivate);
  const read = new Set([...target.names, ...target.methods]);
  for (const { name, role, self } of functions) {
    if (name && role !== 'constructor' && !read.has(name) && !isHidden(name))
      target[self || file.language === 'java' ? 'methods' : 'names'].push(name);
    // A function with no name of its own may be what its file exports.
    if (!name && file.language === 'javascript') target.names.push('default');
  }
  for (const name of result?.touched.names ?? []) if (!isHidden(name)) target.names.push(name);
  return target;
}
