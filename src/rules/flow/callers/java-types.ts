import { stemOf } from '../../../context/paths.js';
import { memoize } from '../../../core/collections.js';
import type { Project } from '../project.js';

export interface Header {
  name: string;
  /** What it extends or implements, without type arguments. `Outer.Inner` counts as both. */
  bases: string[];
}

export interface Ancestor {
  stem: string;
  package: string;
  text: string;
  headers: Header[];
}

const MAX_ANCESTORS = 16;
const MAX_GENERIC_DEPTH = 4;
const HEADER = /^[ \t]*(?:[\w@-]+ +){0,6}?(?:class|interface|enum|record) +(\w+)([^{;]{0,2000})/gm;
const NESTED_IMPORT = /^import [\w. ]*\.([A-Z]\w*)\.(\w+);/gm;

export const packageOf = (text: string): string => /^package +([\w.]+)/m.exec(text)?.[1] ?? '';

/** The classes of a Java file, outermost first. */
export function headersIn(text: string): Header[] {
  return Array.from(text.matchAll(HEADER), ([, name = '', rest = '']) => {
    let plain = rest.replace(/\([^)]*\)|\bpermits\b[\s\S]*/g, '');
    for (let depth = 0; depth < MAX_GENERIC_DEPTH; depth++) plain = plain.replace(/<[^<>]*>/g, '');
    return { name, bases: plain.match(/\b[A-Z]\w*/g) ?? [] };
  });
}

/** Finds the project's files that declare some bases of a file's class, and their bases in turn. */
export function ancestorFinder(project: Project): (text: string, bases: string[]) => Promise<Ancestor[]> {
  const open = memoize(async (path: string): Promise<Ancestor> => {
    const text = await project.read(path);
    return { stem: stemOf(path), package: packageOf(text), text, headers: headersIn(text) };
  });

  const outersIn = memoize(
    (text: string) => new Map(Array.from(text.matchAll(NESTED_IMPORT), ([, outer, inner]) => [inner, outer])),
  );

  async function parentsOf(text: string, bases: string[]): Promise<Ancestor[]> {
    const outerOf = (base: string): string => outersIn(text).get(base) ?? base;
    const named = await Promise.all(bases.flatMap((base) => project.classFiles(outerOf(base))).map(open));
    return named.filter((parent) => text.includes(parent.package));
  }

  return async (text, bases) => {
    const ancestors = new Set(await parentsOf(text, bases));
    for (const each of ancestors) {
      const above = ancestors.size < MAX_ANCESTORS ? (each.headers[0]?.bases ?? []) : [];
      for (const parent of await parentsOf(each.text, above)) ancestors.add(parent);
    }
    return [...ancestors];
  };
}
