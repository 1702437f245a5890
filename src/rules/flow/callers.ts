import { baseName, familyOf, folderOf, nearestFirst, stemOf } from '../../context/paths.js';
import { CATALOG_LANGUAGES, type CatalogLanguage } from '../../core/catalog.js';
import { EXTENSIONS } from '../../core/language.js';
import type { LineRange } from '../../core/location.js';
import { isTestOrExamplePath } from '../../core/paths.js';
import type { FileResult } from './analyse-file.js';
import { goDeclarations, type Project } from './project.js';
import type { Sign } from './survey.js';
import { linesMatching } from './touched.js';
import { declarationsAround, importedAs } from './uses-by-text.js';
import { anyOf } from './vocabulary.js';

/** How many files back a flow is looked for: further if the focus holds a sink than if it only passes data on. */
const HOPS = { toSink: 4, otherwise: 3 };
const MAX_FILES_PER_HOP = 400;
const MAX_CALLERS = 200;
const MAX_WORDS = 1000;
const DISTINCTIVE = /[a-z](_[a-z]|[A-Z])/;
const CRYPTO = /Cipher|Digest|crypto|hashlib/;

export interface Caller {
  path: string;
  /** Where it uses the focus. */
  lines: LineRange[];
}

export interface Callers {
  callers: Caller[];
  /** The files whose changed code holds a sink, and has more callers than are analysed. */
  overused: string[];
}

/** A file that others may use, and the names in it that matter. */
interface Target {
  path: string;
  text: string;
  names: string[];
}

function targetOf(path: string, text: string, result: FileResult | undefined): Target {
  if (path.endsWith('.properties')) return { path, text, names: text.match(/^[\w.-]+(?=[ \t]*[=:])/gm) ?? [] };
  const functions = [...(result?.touched.units ?? [])].filter((unit) => 'line' in unit);
  const names = functions.map(({ name, role }) => (role === 'constructor' && !path.endsWith('.java') ? '' : name));
  // A function with no name of its own is used under that of its file or class.
  return {
    path,
    text,
    names: [...new Set([...names.map((name) => name || 'default'), ...(result?.touched.names ?? [])])],
  };
}

/** The words of which a user of the target holds at least one. */
function handlesOf(project: Project, { path, text, names }: Target): string[] {
  if (path.endsWith('.properties')) return names;
  if (path.endsWith('.go'))
    return [...goDeclarations(text)].filter((name) => names.includes(name) && !/^(main|init)$/.test(name));
  const stem = stemOf(path);
  // An implementation is called through its interface, and an object that is handed in through its methods alone.
  const others = path.endsWith('.java')
    ? /\bimplements ([^{]{1,500})/
        .exec(text)?.[1]
        ?.match(/\w+/g)
        ?.filter((name) => project.classFiles(name).length > 0)
    : names.filter((name) => DISTINCTIVE.test(name));
  return [/^(index|__init__)$/.test(stem) ? baseName(folderOf(path)) : stem, ...(others ?? [])];
}

/** A Java file that never names a class's package means a namesake, or knows the class by an interface alone. */
function knowsClass(text: string, target: Target, handles: RegExp): boolean {
  const home = /^package ([\w.]+)/m.exec(target.text)?.[1];
  return !home || text.includes(home) || handles.test(text.replace(new RegExp(anyOf([stemOf(target.path)]), 'g'), ''));
}

/** The words by which a file uses a target; none if it does not. */
function wordsFor(project: Project, path: string, text: string, target: Target, handles: RegExp): string[] {
  if (!handles.test(text)) return [];
  const distinctive = target.names.filter((name) => DISTINCTIVE.test(name));
  if (target.path.endsWith('.java')) return knowsClass(text, target, handles) ? target.names : [];
  if (target.path.endsWith('.properties')) return target.names;
  if (path.endsWith('.go') && folderOf(path) === folderOf(target.path)) return target.names;
  const aliases = importedAs(project, path, text, target.path, target.names);
  return aliases ? [...target.names, ...aliases].filter((name) => name !== 'default') : distinctive;
}

/** The product files that use one of the targets. */
async function usersOf(
  project: Project,
  language: CatalogLanguage,
  targets: Target[],
  seen: Set<string>,
): Promise<(Caller & Target)[]> {
  const used = targets
    .filter(({ names }) => names.length > 0)
    .map((target) => ({ target, handles: handlesOf(project, target) }))
    .filter(({ handles }) => handles.length > 0);
  const words = [...new Set(used.flatMap(({ handles }) => handles))].filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return [];
  const extensions =
    language === 'javascript'
      ? [...EXTENSIONS.javascript, ...EXTENSIONS.typescript, ...EXTENSIONS.tsx]
      : EXTENSIONS[language];
  const found = await project.input.snapshot.search(words, { wholeWords: true, extensions });
  const fresh = found.filter((path) => project.has(path) && !seen.has(path) && !isTestOrExamplePath(path));
  const patterns = used.map(({ handles }) => anyOf(handles));
  const users = nearestFirst(fresh, targets[0]?.path ?? '')
    .slice(0, MAX_FILES_PER_HOP)
    .map(async (path) => {
      const text = await project.read(path);
      const mentioned = used.flatMap(({ target }, at) => wordsFor(project, path, text, target, patterns[at] as RegExp));
      const mention = anyOf(new Set(mentioned));
      const rows = mention.test(text) ? text.split('\n') : [];
      const lines = linesMatching(rows, mention).filter(
        ({ startLine }) => !/^\s*(\/[/*]|\*|#)/.test(rows[startLine - 1] ?? ''),
      );
      // An index passes on the names as they are.
      const isIndex = /^(index|__init__)$/.test(stemOf(path)) && mentioned.length > 0;
      const names = [...declarationsAround(rows, lines), ...(isIndex ? mentioned : [])];
      return lines.length > 0 || isIndex ? [{ path, text, lines, names }] : [];
    });
  return (await Promise.all(users)).flat();
}

/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(
  project: Project,
  language: CatalogLanguage,
  focus: [string, FileResult | undefined][],
): Promise<Callers> {
  const { hasSource, hasRunner } = project.vocabulary(language);
  const showing = (sign: Sign): string[] =>
    focus
      .filter(
        ([, result]) => result && [...result.survey.leadingTo(sign)].some((unit) => result.touched.units.has(unit)),
      )
      .map(([path]) => path);
  const givesInput = showing('source').length > 0;
  const givesConstants = focus.some(([, result]) => result?.touched.names.length !== 0);
  const seen = new Set(focus.map(([path]) => path));
  const callers: Caller[] = [];
  let targets = await Promise.all(
    focus.map(async ([path, result]) => targetOf(path, await project.read(path), result)),
  );
  const withSinks = [...new Set([...showing('sink'), ...showing('doubt')])];
  for (let hop = 1; hop <= (withSinks.length > 0 ? HOPS.toSink : HOPS.otherwise); hop++) {
    const users = await usersOf(project, language, targets, seen);
    for (const { path, text, lines } of users) {
      seen.add(path);
      const mayHoldFault = hop === 1 && (givesInput || hasRunner.test(text) || (givesConstants && CRYPTO.test(text)));
      if (lines.length > 0 && (mayHoldFault || hasSource.test(text))) callers.push({ path, lines });
    }
    targets = users;
  }
  return { callers: callers.slice(0, MAX_CALLERS), overused: callers.length > MAX_CALLERS ? withSinks : [] };
}

/** The files outside the focus from which data may flow into it, or which use what it declares. */
export async function findCallers(project: Project, focus: Map<string, FileResult | undefined>): Promise<Callers> {
  const searches = CATALOG_LANGUAGES.flatMap((language) => {
    const own = [...focus].filter(([path]) => (path.endsWith('.properties') ? 'java' : familyOf(path)) === language);
    return own.length > 0 ? [callersIn(project, language, own)] : [];
  });
  const found = await Promise.all(searches);
  return { callers: found.flatMap(({ callers }) => callers), overused: found.flatMap(({ overused }) => overused) };
}
