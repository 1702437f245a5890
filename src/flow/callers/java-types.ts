export interface Header {
  name: string;
  /** What it extends or implements, without type arguments. `Outer.Inner` counts as both. */
  bases: string[];
}

const MAX_GENERIC_DEPTH = 4;
const HEADER = /^[ \t]*(?:[\w@-]+ +){0,6}?(?:class|interface|enum|record) +(\w+)([^{;]{0,2000})/gm;

export const packageOf = (text: string): string => /^package +([\w.]+)/m.exec(text)?.[1] ?? '';
export const wordsOfPackage = (name: string): string[] => name.match(/\w+/g) ?? [];

/** The classes of a Java file, outermost first. */
export function headersIn(text: string): Header[] {
  return Array.from(text.matchAll(HEADER), ([, name = '', rest = '']) => {
    let plain = rest.replace(/\([^)]*\)|\bpermits\b[\s\S]*/g, '');
    for (let depth = 0; depth < MAX_GENERIC_DEPTH; depth++) plain = plain.replace(/<[^<>]*>/g, '');
    return { name, bases: plain.match(/\b[A-Z]\w*/g) ?? [] };
  });
}
