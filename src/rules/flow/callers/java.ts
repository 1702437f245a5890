import { stemOf } from '../../../context/paths.js';
import type { Project } from '../project.js';
import type { Target } from './text.js';

export interface JavaClass {
  stem: string;
  package: string | undefined;
  /** The project's interfaces through which it may be called. */
  interfaces: string[];
  names: string[];
}

export function javaClassOf(project: Project, { path, text, names }: Target): JavaClass {
  const implemented = /\bimplements ([^{]{1,500})/.exec(text)?.[1]?.match(/\w+/g) ?? [];
  const interfaces = implemented.filter((name) => project.classFiles(name).length > 0);
  return { stem: stemOf(path), package: /^package ([\w.]+)/m.exec(text)?.[1], interfaces, names };
}

/**
 * The names that a file may use of some classes. One that never names a class's package means a namesake, or knows
 * the class by an interface alone. A receiver's declared type rules nothing out: it may be a supertype or a subtype.
 */
export function javaWordsFor(text: string, classes: JavaClass[]): string[] {
  if (classes.length === 0) return [];
  const mentioned = new Set(text.match(/\b[A-Z]\w*/g));
  const isMentioned = (type: string): boolean => (/^[A-Z]\w*$/.test(type) ? mentioned.has(type) : text.includes(type));
  return classes
    .filter(
      (each) => each.interfaces.some(isMentioned) || (isMentioned(each.stem) && text.includes(each.package ?? '')),
    )
    .flatMap(({ names }) => names.filter((name) => text.includes(name)));
}
