import { stemOf } from '../../../context/paths.js';
import { groupBy, memoize } from '../../../core/collections.js';
import { anyWord, escapeRegExp } from '../../../core/regexp.js';
import type { Project } from '../project.js';
import { isDistinctive, type Target } from './text.js';

// Java names its types, so the text alone tells `socket.close()` from `file.close()`. A doubt counts as a use.

const VARIABLE = /\b([A-Z]\w+)(?:<[^;=(){}]{0,200}>)? +(\w+) *[=;,):]/g;
const TYPE_DECLARATION = /\b(?:class|interface|enum|record) +([A-Z]\w*)/g;
const RECEIVER = /(?<!\w)(\w*)(?:\.|::)\s*(?:<[^()]*>)?$/;
const MAX_RECEIVER_LENGTH = 120;

export interface JavaClass {
  stem: string;
  package: string | undefined;
  /** The project's interfaces through which it may be called. */
  interfaces: string[];
  /** Those, and the types that its file declares. */
  types: Set<string>;
  names: string[];
}

export function javaClassOf(project: Project, { path, text, names }: Target): JavaClass {
  const implemented = /\bimplements ([^{]{1,500})/.exec(text)?.[1]?.match(/\w+/g) ?? [];
  const interfaces = implemented.filter((name) => project.classFiles(name).length > 0);
  const stem = stemOf(path);
  const types = new Set([stem, ...interfaces, ...Array.from(text.matchAll(TYPE_DECLARATION), ([, name = '']) => name)]);
  return { stem, package: /^package ([\w.]+)/m.exec(text)?.[1], interfaces, types, names };
}

/** A file that never names a class's package means a namesake, or knows the class by an interface alone. */
function classesKnown(text: string, classes: JavaClass[]): JavaClass[] {
  const mentioned = new Set(text.match(/\b[A-Z]\w*/g));
  const isMentioned = (type: string): boolean => (/^[A-Z]\w*$/.test(type) ? mentioned.has(type) : text.includes(type));
  return classes.filter(
    (each) => each.interfaces.some(isMentioned) || (isMentioned(each.stem) && text.includes(each.package ?? '')),
  );
}

/** Whether a file can reach a class's members by their bare names: as a subtype, its interface, or by a static import. */
function seesMembers(text: string, { stem, interfaces }: JavaClass): boolean {
  const name = escapeRegExp(stem);
  const forms = [
    String.raw`\b(?:extends|implements|import static)\b[^{;]{0,500}\b${name}\b`,
    String.raw`\bnew ${name}\b[^;{]{0,500}\{`,
    ...interfaces.map((each) => String.raw`\binterface ${each}\b`),
  ];
  return new RegExp(forms.join('|')).test(text);
}

/** Tells whether a line of a Java file uses the members of some classes. Undefined if the file knows none of them. */
export function javaUse(text: string, classes: JavaClass[]): ((row: string) => boolean) | undefined {
  const known = classes.length > 0 ? classesKnown(text, classes) : [];
  const members = known
    .flatMap((owner) => owner.names.map((name) => ({ name, owner })))
    .filter(({ name }) => text.includes(name));
  if (members.length === 0) return undefined;
  const owners = groupBy(members, ({ name }) => name);
  const mention = anyWord(owners.keys(), 'g');
  const isInScope = memoize((owner: JavaClass) => seesMembers(text, owner));
  let variables: Map<string | undefined, RegExpExecArray[]> | undefined;

  function means(owner: JavaClass, name: string, receiver: string | undefined): boolean {
    if (owner.types.has(name)) return true;
    if (receiver === undefined || receiver === 'this' || receiver === 'super') return isInScope(owner);
    if (isDistinctive(name)) return true;
    variables ??= groupBy(text.matchAll(VARIABLE), ([, , variable]) => variable);
    const types = variables.get(receiver)?.map(([, type = '']) => type) ?? receiver.match(/^[A-Z]\w*[a-z]\w*/);
    return types?.some((type) => owner.types.has(type)) ?? true;
  }

  return (row) =>
    row.search(mention) >= 0 &&
    [...row.matchAll(mention)].some(({ 0: name, index }) => {
      const receiver = RECEIVER.exec(row.slice(Math.max(0, index - MAX_RECEIVER_LENGTH), index))?.[1];
      return owners.get(name)?.some(({ owner }) => means(owner, name, receiver));
    });
}
