import { baseName, folderOf, nearestFirst, stemOf } from '../../../context/paths.js';
import type { CatalogLanguage } from '../../../core/catalog.js';
import { EXTENSIONS } from '../../../core/language.js';
import type { LineRange } from '../../../core/location.js';
import { isTestOrExamplePath } from '../../../core/paths.js';
import { anyWord } from '../../../core/regexp.js';
import { goDeclarations, type Project } from '../project.js';
import { linesMatching } from '../touched.js';
import { javaClassOf, javaWordsFor } from './java.js';
import { importedAs, isDistinctive, type Target } from './text.js';

const MAX_FILES = 400;
const MAX_WORDS = 1000;
const COMMENT = /^\s*(\/[/*]|\*|#)/;
const INDEX = /^(index|__init__)$/;

export interface User {
  path: string;
  text: string;
  /** Where it uses a target. */
  lines: LineRange[];
  /** The targets' names that it passes on as they are, as an index does. */
  passesOn: string[];
}

/** A target, with the words of which each of its users holds at least one. */
interface Handled extends Target {
  handles: string[];
}

function handlesOf({ path, text, names }: Target): string[] {
  if (path.endsWith('.properties')) return names;
  if (path.endsWith('.go'))
    return [...goDeclarations(text)].filter((name) => names.includes(name) && !/^(main|init)$/.test(name));
  // An object that is handed in is known by its methods alone.
  return [INDEX.test(stemOf(path)) ? baseName(folderOf(path)) : stemOf(path), ...names.filter(isDistinctive)];
}

/** The words by which a file uses a target that is no Java class; none if it does not. */
function wordsFor(project: Project, path: string, text: string, target: Handled): string[] {
  const held = target.handles.filter((handle) => text.includes(handle));
  if (held.length === 0 || !anyWord(held).test(text)) return [];
  if (target.path.endsWith('.properties')) return target.names;
  if (path.endsWith('.go') && folderOf(path) === folderOf(target.path)) return target.names;
  const aliases = importedAs(project, path, text, target.path, target.names);
  return aliases
    ? [...target.names, ...aliases].filter((name) => name !== 'default')
    : target.names.filter(isDistinctive);
}

async function holdersOf(project: Project, language: CatalogLanguage, handles: string[]): Promise<string[]> {
  const extensions =
    language === 'javascript'
      ? [...EXTENSIONS.javascript, ...EXTENSIONS.typescript, ...EXTENSIONS.tsx]
      : EXTENSIONS[language];
  const words = [...new Set(handles)].filter(Boolean).slice(0, MAX_WORDS);
  const found = await project.input.snapshot.search(words, { wholeWords: true, extensions, skipsTests: true });
  return found.filter((path) => project.has(path) && !isTestOrExamplePath(path));
}

/** The product files that use one of the targets, nearest first, as far as their text tells. */
export async function usersOf(
  project: Project,
  language: CatalogLanguage,
  targets: Target[],
  seen: ReadonlySet<string>,
): Promise<User[]> {
  const named = targets.filter(({ names }) => names.length > 0);
  const classes = named.filter(({ path }) => path.endsWith('.java')).map((target) => javaClassOf(project, target));
  const others = named
    .filter(({ path }) => !path.endsWith('.java'))
    .map((target) => ({ ...target, handles: handlesOf(target) }));
  const holders = await holdersOf(project, language, [
    ...classes.flatMap(({ stem, interfaces }) => [stem, ...interfaces]),
    ...others.flatMap(({ handles }) => handles),
  ]);

  async function asUser(path: string): Promise<User[]> {
    const text = await project.read(path);
    const words = [
      ...javaWordsFor(text, classes),
      ...others.flatMap((target) => wordsFor(project, path, text, target)),
    ];
    const rows = words.length > 0 ? text.split('\n') : [];
    const lines = linesMatching(rows, anyWord(new Set(words))).filter(
      ({ startLine }) => !COMMENT.test(rows[startLine - 1] ?? ''),
    );
    const passesOn = INDEX.test(stemOf(path)) ? words : [];
    return lines.length + passesOn.length > 0 ? [{ path, text, lines, passesOn }] : [];
  }
  const fresh = holders.filter((path) => !seen.has(path));
  return (
    await Promise.all(
      nearestFirst(fresh, targets[0]?.path ?? '')
        .slice(0, MAX_FILES)
        .map(asUser),
    )
  ).flat();
}
