import { baseName, familyOf, folderOf, nearestFirst, stemOf } from '../../context/paths.js';
import { CATALOG_LANGUAGES, type CatalogLanguage } from '../../core/catalog.js';
import { EXTENSIONS } from '../../core/language.js';
import type { LineRange } from '../../core/location.js';
import type { FileResult } from './analyse-file.js';
import { goDeclarations, type Project } from './project.js';
import type { Survey } from './survey.js';
import { linesMatching } from './touched.js';
import { anyOf } from './vocabulary.js';

/** How many files back a flow is looked for: further if the focus holds a sink than if it only passes data on. */
const HOPS = { toSink: 4, otherwise: 2 };
const MAX_FILES_PER_HOP = 400;
const MAX_CALLERS = 200;
const MAX_WORDS = 1000;
const DISTINCTIVE = /[a-z](_[a-z]|[A-Z])/;
const USES_CRYPTO = /Cipher|Digest|crypto|hashlib/;

const DECLARATION =
  /^\s*(?:(?:export |async )*(?:def|function\*?) +(\w+)|func (?:\([^)]*\) )?(\w+)|(?:public|protected|private|static|async) [^=(]*?(\w+) *\()|^(?:export )?(?:const |let |(?:module\.)?exports\.)(\w+)|^ {2,4}(?!if|for|while|switch|catch)(\w+)\([^)]*\)[^;(]* \{$/;
const DEFAULT_EXPORT = /export default|module\.exports\s*=\s*[^{\s]/;

export interface Caller {
  path: string;
  /** Where it uses the focus; absent if that may be anywhere. */
  lines?: LineRange[];
}

/** A file that others may use, and the names in it that matter; all of them when absent. */
interface Target {
  path: string;
  handles: string[];
  names?: string[];
}

/** The words by which other files refer to a file. */
function handlesOf(path: string, text: string): string[] {
  if (path.endsWith('.properties')) return text.match(/^[\w.-]+(?=[ \t]*[=:])/gm) ?? [];
  if (path.endsWith('.go')) return [...goDeclarations(text)].filter((name) => !/^(main$|init$|package |$)/.test(name));
  const stem = stemOf(path);
  // An implementation is called through its interface.
  const interfaces = path.endsWith('.java') ? /\bimplements ([^{]{1,500})/.exec(text)?.[1]?.match(/\w+/g) : undefined;
  return [/^(index|__init__)$/.test(stem) ? baseName(folderOf(path)) : stem, ...(interfaces ?? [])];
}

function targetOf(path: string, text: string, result: FileResult | undefined): Target {
  const definitions = [...(result?.touched ?? result?.survey.units() ?? [])].filter((unit) => 'line' in unit);
  const declared = definitions.map(({ name }) => name).filter(Boolean);
  // A default export is used under another name.
  const isRenamed = DEFAULT_EXPORT.test(text);
  const names = result?.touched && !isRenamed ? declared : undefined;
  if (result?.touched && definitions.length === 0) return { path, handles: [] };
  if (path.endsWith('.go'))
    return { path, handles: handlesOf(path, text).filter((name) => names?.includes(name) ?? true) };
  // An object that is handed in is known by its methods alone, and a package may export a function anew.
  const alone = path.endsWith('.java') ? [] : declared.filter((name) => DISTINCTIVE.test(name));
  return { path, handles: [...handlesOf(path, text), ...alone], names };
}

/** The product files that mention one of the targets, with the lines that do. */
async function usersOf(
  project: Project,
  language: CatalogLanguage,
  targets: Target[],
  seen: Set<string>,
): Promise<(Caller & { text: string })[]> {
  const used = targets.filter(({ handles, names }) => handles.length > 0 && names?.length !== 0);
  const words = [...new Set(used.flatMap(({ handles }) => handles))].filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return [];
  const extensions =
    language === 'javascript'
      ? [...EXTENSIONS.javascript, ...EXTENSIONS.typescript, ...EXTENSIONS.tsx]
      : EXTENSIONS[language];
  const found = await project.input.snapshot.search(words, { wholeWords: true, extensions });
  const fresh = nearestFirst(
    found.filter((path) => project.has(path) && !seen.has(path)),
    used[0]?.path ?? '',
  );
  const tests = used.map(({ path, handles, names }) => ({
    path,
    handles: anyOf(handles),
    names: language === 'go' ? anyOf(handles) : names && anyOf(names),
  }));
  const users = fresh.slice(0, MAX_FILES_PER_HOP).map(async (path) => {
    const text = await project.read(path);
    // Go reaches another package only by importing its folder, or through a method of an interface.
    const canSee = (target: string): boolean =>
      language !== 'go' || folderOf(target) === folderOf(path) || text.includes(`${baseName(folderOf(target))}"`);
    const hits = tests.filter(
      ({ path: target, handles, names }) =>
        handles.test(text) &&
        (names?.test(text) ?? true) &&
        (canSee(target) || DISTINCTIVE.test(handles.exec(text)?.[0] ?? '')),
    );
    const lines = hits.every(({ names }) => names)
      ? hits.flatMap(({ names }) => linesMatching(text.split('\n'), names as RegExp))
      : undefined;
    return hits.length > 0 ? [{ path, text, lines }] : [];
  });
  return (await Promise.all(users)).flat();
}

/** A file between a source and the focus. Only its functions that use the focus matter, as far as its text tells. */
function passageOf({ path, text, lines }: Caller & { text: string }): Target {
  const handles = handlesOf(path, text);
  if (!lines || DEFAULT_EXPORT.test(text)) return { path, handles };
  const rows = text.split('\n');
  const declaredAbove = ({ startLine }: LineRange): string[] => {
    for (let at = startLine - 1; at >= 0; at--) {
      const name = DECLARATION.exec((rows[at] ?? '').slice(0, 300))
        ?.slice(1)
        .find(Boolean);
      if (name) return [name];
    }
    return [];
  };
  const direct = lines.slice(0, 50).flatMap(declaredAbove);
  // A file that only exports the names anew passes them on as they are.
  if (direct.length === 0) return { path, handles };
  const names = [...new Set([...direct, ...linesMatching(rows, anyOf(direct)).slice(0, 50).flatMap(declaredAbove)])];
  return path.endsWith('.go') ? { path, handles: names } : { path, handles, names };
}

/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(
  project: Project,
  language: CatalogLanguage,
  start: Target[],
  surveys: Survey[],
): Promise<Caller[]> {
  const { hasSource, isNotable } = project.vocabulary(language);
  const givesInput = surveys.some((survey) => survey.shows('source'));
  const hops = surveys.some((survey) => survey.shows('sink') || survey.shows('doubt')) ? HOPS.toSink : HOPS.otherwise;
  const seen = new Set(start.map(({ path }) => path));
  const callers: Caller[] = [];
  let targets = start;
  for (let hop = 1; hop <= hops; hop++) {
    const users = await usersOf(project, language, targets, seen);
    for (const { path, text, lines } of users) {
      seen.add(path);
      const mayHoldFault = hop === 1 && (givesInput || isNotable.test(text) || USES_CRYPTO.test(text));
      if (mayHoldFault || hasSource.test(text)) callers.push({ path, lines });
    }
    targets = users.filter(({ text }) => hop === 1 || !hasSource.test(text)).map(passageOf);
  }
  return callers.slice(0, MAX_CALLERS);
}

/** The files outside the focus from which data may flow into it, or which use what it declares. */
export async function findCallers(project: Project, focus: Map<string, FileResult | undefined>): Promise<Caller[]> {
  const found = CATALOG_LANGUAGES.map(async (language) => {
    const own = [...focus].filter(([path]) => (path.endsWith('.properties') ? 'java' : familyOf(path)) === language);
    if (own.length === 0) return [];
    const targets = await Promise.all(
      own.map(async ([path, result]) => targetOf(path, await project.read(path), result)),
    );
    return callersIn(
      project,
      language,
      targets,
      own.flatMap(([, result]) => result?.survey ?? []),
    );
  });
  return (await Promise.all(found)).flat();
}
