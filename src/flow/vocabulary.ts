import type { CatalogLanguage, Names } from '../core/catalog.js';
import { anyWord } from '../core/regexp.js';
import { type Library, lastSegment } from './library.js';

/** Words that tell from a file's text, without parsing it, whether it is worth opening. */
export interface Vocabulary {
  /** A file that does not match reads no untrusted data itself. */
  hasSource: RegExp;
  /** It may run a command or a query. */
  hasRunner: RegExp;
}

/** Packages that nearly every Java file imports are told apart by class, and the others by their first segments. */
const JAVA_TELLTALE =
  /^java\.(?:lang|util|io|net|nio)\.(?:[a-z]+\.)*(\w+)|^((?:javax?|jakarta)\.\w+|org\.apache(?:\.[a-z]\w*){1,2}|[a-z]\w*(?:\.[a-z]\w*){0,2})/;

/** The word that a file must hold to use a name: its package or module. */
function telltale(name: string, language: CatalogLanguage): string {
  if (name.startsWith('*.')) return language === 'java' ? name : name.slice(2);
  if (language === 'java') return JAVA_TELLTALE.exec(name)?.slice(1).find(Boolean) ?? name;
  if (language === 'go') return name.replace(/\.[A-Z].*/, '');
  return name.split(/[.,]/, 1)[0] as string;
}

export function vocabularyOf({ catalogs, own, language }: Library): Vocabulary {
  const wordsOf = (rows: { name: Names }[]): string[] =>
    rows.flatMap((row) => [row.name].flat()).map((name) => telltale(name, language));
  // A row with a condition, as on `Collections.list`, is told by its argument: its own name is in any file.
  const types = catalogs.flatMap((catalog) => catalog.types ?? []).filter(({ when }) => !when);
  const withAliases = (words: string[]): string[] => [
    ...words,
    ...wordsOf(types.filter((row) => words.includes(telltale(row.is, language)))),
  ];
  const ownWords = (rows: { name: Names }[] = []): string[] =>
    rows.flatMap((row) => [row.name].flat()).map(lastSegment);

  const entries = catalogs.flatMap(({ sources = [], handlers = [] }) => [
    ...sources.filter((row) => row.kind !== 'secret'),
    // These names are too common to tell anything.
    ...handlers.filter(({ name }) => ![name].flat().some((each) => /^(c|_,.*|default|err.*)$/.test(each))),
  ]);
  const runners = catalogs
    .flatMap((catalog) => catalog.sinks ?? [])
    .filter(({ rule }) => rule === 'command-injection' || rule === 'sql-injection')
    .map(({ name }) => ({ name: [name].flat().filter((each) => !each.startsWith('*.')) }));
  const sourceWords = [...new Set([...withAliases(wordsOf(entries)), ...ownWords(own.sources)])];
  const runnerWords = new Set([...withAliases(wordsOf(runners)), ...ownWords(own.sinks)]);
  return { hasSource: anyWord(sourceWords), hasRunner: anyWord(runnerWords) };
}
