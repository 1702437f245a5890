import { groupBy } from '../../core/collections.js';
import { stemOf } from '../../core/file-names.js';
import { escapeRegExp } from '../../core/regexp.js';
import type { Project } from '../project.js';
import { type AncestorsOf, ancestorFinder } from './java-ancestors.js';
import type { JavaCall } from './java-calls.js';
import { type Header, headersIn, packageOf, wordsOfPackage } from './java-types.js';
import type { Link, Linker } from './link.js';
import { fullMentionFinder } from './mentions.js';
import type { SourceText } from './source-text.js';
import type { Target } from './target.js';

/** A type through which a target's methods may be called: its own class, or an ancestor that declares them. */
interface View {
  target: Target;
  stem: string;
  package: string;
  methods: string[];
  isOwn: boolean;
  /** The declared types of the receivers that may be such an object. */
  family: Set<string>;
}

/** Constructors, and the methods that every object has, are not followed through a third file. */
const NOT_RELAYED = /^([A-Z]|(toString|equals|hashCode)$)/;

/** For the classes of a target that have the same bases, the ancestors through which their methods can be called. */
async function inheritedViews(target: Target, siblings: Header[], ancestorsOf: AncestorsOf): Promise<View[]> {
  const { file } = target;
  const classes = new Set(siblings.map(({ name }) => name));
  const methods = target.methods.filter((method) => {
    const own = file.declared(method).filter(({ kind }) => kind === 'function');
    return own.length === 0 || own.some(({ parent }) => classes.has(parent?.name ?? ''));
  });
  const views: View[] = [];
  for (const ancestor of methods.length > 0 ? await ancestorsOf(file, siblings[0]?.bases ?? []) : []) {
    const lineage = [ancestor, ...(await ancestorsOf(ancestor.file, ancestor.headers[0]?.bases ?? []))];
    const declared = methods.filter((name) => lineage.some((each) => each.file.text.includes(` ${name}(`)));
    const family = new Set(ancestor.headers.map(({ name }) => name));
    if (declared.length > 0) views.push({ ...ancestor, target, methods: declared, isOwn: false, family });
  }
  return views;
}

async function viewsOf(target: Target, ancestorsOf: AncestorsOf): Promise<View[]> {
  const { file, methods, isRelay } = target;
  const headers = isRelay || methods.length === 0 ? [] : headersIn(file.text).filter(({ bases }) => bases.length > 0);
  const groups = [...groupBy(headers, ({ bases }) => bases.join()).values()];
  const inherited = await Promise.all(groups.map((siblings) => inheritedViews(target, siblings, ancestorsOf)));
  const family = new Set(isRelay ? [] : file.headerTypes);
  const own = { target, stem: stemOf(file.path), package: packageOf(file.text), methods, isOwn: true, family };
  return [own, ...inherited.flat()];
}

/** The fields and methods of a type that other files can get it from, with the getters that Lombok would add. */
function membersOfType(file: SourceText, stem: string): string[] {
  return file.rowsMentioning([stem]).flatMap((row) => {
    const member = file.declarations[row];
    const text = file.rows[row] ?? '';
    // The components of a record.
    if (member?.kind === 'type')
      return text.match(new RegExp(`(?<=\\b${escapeRegExp(stem)}>* +)[a-z]\\w*(?= *(?:[,)]|$))`, 'g')) ?? [];
    if (member?.row !== row || member.isPrivate) return [];
    const { name, kind } = member;
    if (kind === 'function') return text.indexOf(stem) < text.indexOf(`${name}(`) ? [name] : [];
    return [name, `get${name.charAt(0).toUpperCase()}${name.slice(1)}`];
  });
}

function rowsCalling(file: SourceText, { target, stem, methods, isOwn, family }: View): number[] {
  if (target.isRelay && !target.holders.some(file.mentions)) return [];
  const isRelative = file.headerTypes.has(stem) && (isOwn || stemOf(file.path) === stem);
  function mayReach({ isBare, types }: JavaCall, method: string): boolean {
    if (isBare) return isRelative || file.declared(method).length === 0;
    return types?.some((type) => family.has(type) || (isRelative && file.headerTypes.has(type))) ?? true;
  }
  return file.rowsCalling(methods, mayReach);
}

function linkOf(file: SourceText, view: View): Link {
  const { target, stem, isOwn } = view;
  const uses = { words: isOwn ? target.names : [], rows: rowsCalling(file, view) };
  const methods = view.methods.filter((name) => !NOT_RELAYED.test(name));
  if (methods.length === 0) return uses;
  const isHeir = isOwn && file.headerTypes.has(stem);
  const members = [...membersOfType(file, stem), ...(isHeir && target.isRelay ? target.holders : [])];
  return {
    ...uses,
    passesOn: isHeir && !target.isRelay ? { names: [], methods } : undefined,
    relays: members.length > 0 ? { methods, holders: members } : undefined,
  };
}

/** The implementations of one type all give the same view of it. Two are kept, since a file ignores its own. */
function withoutRepeats(views: View[]): View[] {
  const keyOf = (view: View): View | string =>
    view.isOwn ? view : `${view.package} ${view.stem} ${view.methods} ${[...view.family]}`;
  return [...groupBy(views, keyOf).values()].flatMap((same) =>
    [...new Map(same.map((view) => [view.target.file.path, view])).values()].slice(0, 2),
  );
}

/** A file that never names a class's package means a namesake. Subtypes become targets of their own. */
export async function javaLinker(project: Project, targets: Target[]): Promise<Linker> {
  const ancestorsOf = ancestorFinder(project);
  const views = withoutRepeats((await Promise.all(targets.map((target) => viewsOf(target, ancestorsOf)))).flat());
  const mentionedIn = fullMentionFinder(views, (view) => [view.stem, ...wordsOfPackage(view.package)]);
  return {
    handles: views.map(({ stem }) => stem),
    linksOf(file) {
      const known = mentionedIn(file).filter(
        (view) => view.target.file.path !== file.path && file.text.includes(view.package),
      );
      return known.map((view) => linkOf(file, view));
    },
  };
}
