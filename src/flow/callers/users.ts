import { batchesOf, distinct } from '../../core/collections.js';
import { nearestFirst } from '../../core/file-names.js';
import { extensionsOf, LANGUAGES } from '../../languages/registry.js';
import type { Project } from '../project.js';
import { importLinker } from './imports.js';
import { javaLinker } from './java.js';
import type { Link } from './link.js';
import type { SourceText, Words } from './source-text.js';
import { type Target, targetOfUses } from './target.js';

const WORDS_PER_SEARCH = 1000;

export interface User {
  file: SourceText;
  /** The indexes of the rows on which it uses a target. */
  rows: number[];
  links: Link[];
}

const wordsIn = (links: Link[]): string[] => distinct(links.flatMap(({ words }) => words));

function merged(parts: Words[]): Words {
  return {
    names: distinct(parts.flatMap(({ names }) => names)),
    methods: distinct(parts.flatMap(({ methods }) => methods)),
  };
}

async function pathsMentioning(project: Project, language: string, words: string[]): Promise<string[]> {
  const extensions = LANGUAGES.filter(({ id }) => id === language).flatMap(extensionsOf);
  const options = { wholeWords: true, extensions, skipsTests: true };
  const batches = batchesOf(distinct(words).filter(Boolean), WORDS_PER_SEARCH);
  const found: string[][] = [];
  for (const batch of batches) found.push(await project.input.snapshot.search(batch, options));
  return distinct(found.flat()).filter((path) => project.has(path) && project.input.roleOf(path) === 'product');
}

/** The product files that may have to do with some targets, nearest first, and how to tell what. */
export async function searchUsers(
  project: Project,
  language: string,
  targets: Target[],
): Promise<{ paths: string[]; asUser(file: SourceText): User }> {
  const isClass = ({ file }: Target): boolean => file.path.endsWith('.java');
  const others = targets.filter((target) => !isClass(target));
  const linkers = [await javaLinker(project, targets.filter(isClass)), importLinker(project, others)];
  const handles = linkers.flatMap((linker) => linker.handles);
  return {
    paths: nearestFirst(await pathsMentioning(project, language, handles), targets[0]?.file.path ?? ''),
    asUser(file) {
      const links = linkers.flatMap((linker) => linker.linksOf(file));
      const rows = [...file.rowsMentioning(wordsIn(links)), ...links.flatMap((link) => link.rows ?? [])];
      return { file, rows, links };
    },
  };
}

/** How the change is reached through a user: by its own code, and by the objects that it hands on. */
export function targetsOf({ file, rows, links }: User): Target[] {
  const own = targetOfUses(file, rows, { names: wordsIn(links), methods: [] });
  const relays = links.flatMap((link) => link.relays ?? []);
  const methods = distinct(relays.flatMap((relay) => relay.methods));
  const holders = distinct(relays.flatMap((relay) => relay.holders));
  return [
    { ...own, ...merged([own, ...links.flatMap((link) => link.passesOn ?? [])]) },
    { file, names: [], methods, holders, isRelay: true },
  ];
}
