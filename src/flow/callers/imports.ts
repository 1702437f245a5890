import { distinct, groupBy, memoize } from '../../core/collections.js';
import { baseName, folderOf, stemOf } from '../../core/file-names.js';
import type { Project } from '../project.js';
import { withParents } from './declarations.js';
import type { Link, Linker } from './link.js';
import { mentionFinder } from './mentions.js';
import type { SourceText } from './source-text.js';
import type { Target } from './target.js';

const JAVASCRIPT_IMPORT =
  /(?:\b(?:import|export)\b([^;'"]{0,4000}?)\bfrom\s*|(?:\b(?:const|let|var|import)\b([^;='"]{0,4000})=\s*(?:await )?)?\b(?:require|import)\(\s*)['"]([^'"\n]+)/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +import *(\([^)]{0,4000}|(?:.*\\\n){0,200}.*)|import +(.*))/gm;
const GO_IMPORT = /^(?:import +|[ \t]+)(?:[\w.]+ +)?"([^"\n]+)"[ \t]*(?:$|\/[/*])/gm;
const INDEX = /^(index|__init__)$/;
const NEVER_CALLED_IN_GO = /^(main|init|_)$/;

/** True of every name by which the interpreter finds a method on an unknown receiver. */
const isRare = (word: string): boolean => /[a-z](_[a-z]|[A-Z])/.test(word);

/** Each import, as the modules that it may mean and the text that names its bindings. */
function importsIn({ text, language }: SourceText): [specifiers: string[], bindings: string][] {
  if (language === 'go') return Array.from(text.matchAll(GO_IMPORT), ([, specifier = '']) => [[specifier], '']);
  if (language === 'javascript')
    return Array.from(text.matchAll(JAVASCRIPT_IMPORT), ([, a, b, specifier = '']) => [[specifier], a ?? b ?? '']);
  return Array.from(text.matchAll(PYTHON_IMPORT), ([, from, names = '', plain = '']) => {
    if (!from) return [plain.match(/[\w.]+/g) ?? [], ''];
    const submodules = (names.match(/\w+/g) ?? []).map((name) =>
      from.endsWith('.') ? from + name : `${from}.${name}`,
    );
    return [[from, ...submodules], names];
  });
}

/** By the path of each file that a file imports, the text that names the bindings. */
function bindingsIn(project: Project, file: SourceText): Map<string, string[]> {
  const bindings = new Map<string, string[]>();
  for (const [specifiers, text] of importsIn(file))
    for (const path of specifiers.flatMap((each) => project.modules.resolve(file.path, each)))
      bindings.set(path, [...(bindings.get(path) ?? []), text]);
  return bindings;
}

/** The words, and the other names under which an importer knows them. */
function withAliases(file: SourceText, words: string[], bindings: string[]): string[] {
  const renames = bindings.flatMap((text) => [...text.matchAll(/([\w$]+)(?: +as|:) +([\w$]+)/g)]);
  const renamed = renames.filter(([, name = '']) => words.includes(name)).map(([, , alias = '']) => alias);
  // Any name may be bound to a default export, and a named function may be that too.
  const anyName = words.includes('default') ? /[\w$]+/g : /(?<=^\s*)[\w$]+(?=\s*(?:,|$))/g;
  const defaults = file.language === 'javascript' ? bindings.flatMap((text) => text.match(anyName) ?? []) : [];
  return [...words, ...renamed, ...defaults].filter((word) => word !== 'default');
}

/** An object that is handed in is known by its methods alone: by a rare name, or in Go by an interface or a field. */
function strangerLinker(file: SourceText): (target: Target) => Link[] {
  const isInInterface = memoize(
    (word: string) => file.mentions('interface') && new RegExp(`(^\\t+|[{;] *)${word}\\(`, 'm').test(file.text),
  );
  const isCalledOnObject = memoize((word: string) => file.text.includes(`.${word}(`));
  const isHandedIn = memoize(
    (word: string) => file.text.includes(`${word}(`) && file.declared(word).every(({ parent }) => parent),
  );
  return ({ file: own, names, methods, isRelay }) => {
    if (isRelay) return [];
    const isGoMember = (word: string): boolean =>
      file.language === 'go' && (isInInterface(word) || (isCalledOnObject(word) && own.text.includes(`${word}:`)));
    const called = methods.filter(file.mentions).filter((word) => isRare(word) || isGoMember(word));
    return [{ words: [...names.filter(file.mentions).filter((word) => isRare(word) && isHandedIn(word)), ...called] }];
  };
}

function linkOfImporter(file: SourceText, target: Target, bindings: string[]): Link[] {
  const { names, methods, isRelay } = target;
  const holders = methods.length > 0 ? withAliases(file, target.holders, bindings).filter(file.mentions) : [];
  const takesAll = INDEX.test(stemOf(file.path)) || bindings.some((text) => text.includes('*'));
  if (isRelay && holders.length === 0 && !takesAll) return [];
  const known = isRelay ? [] : withAliases(file, names, bindings);
  const holding = file.rowsMentioning(holders).flatMap((row) => withParents(file.declarations[row]));
  // Python and JavaScript can export again what they import.
  const canExport = file.language !== 'go';
  const handedOn = [...holding.map(({ name }) => name), ...(canExport ? (takesAll ? target.holders : holders) : [])];
  return [
    {
      words: [...known, ...methods],
      passesOn: canExport ? { names: takesAll ? known : known.filter(file.mentions), methods: [] } : undefined,
      relays: handedOn.length > 0 && methods.length > 0 ? { methods, holders: handedOn } : undefined,
    },
  ];
}

/** The words by which a file can use a target without importing that very file. */
function looseWordsOf({ file: { path, language }, names, methods, holders, isRelay }: Target): string[] {
  if (path.endsWith('.properties')) return names;
  if (language === 'go') return isRelay ? holders : [...names, ...methods, ...holders];
  return isRelay ? [] : [...names, ...methods].filter(isRare);
}

const isImportedAlone = ({ file }: Target): boolean => file.language === 'python' || file.language === 'javascript';
const importNameOf = ({ file: { path } }: Target): string =>
  INDEX.test(stemOf(path)) ? baseName(folderOf(path)) : stemOf(path);

/** For the languages that import files or folders, and for `.properties` files, whose keys any Java file may read. */
export function importLinker(project: Project, given: Target[]): Linker {
  const targets = given.map((target) =>
    target.file.language === 'go'
      ? { ...target, names: target.names.filter((name) => !NEVER_CALLED_IN_GO.test(name)) }
      : target,
  );
  const modules = targets.filter(isImportedAlone);
  const modulesAt = groupBy(modules, ({ file }) => file.path);
  const mentionedIn = mentionFinder(targets, looseWordsOf);
  return {
    handles: [...modules.map(importNameOf), ...targets.flatMap(looseWordsOf)],
    linksOf(file) {
      if (file.language === 'java') return mentionedIn(file).map(({ names }) => ({ words: names }));
      const imported = bindingsIn(project, file);
      const named = [...imported.keys()].flatMap((path) => modulesAt.get(path) ?? []);
      const linkOfStranger = strangerLinker(file);
      return distinct([...named, ...mentionedIn(file)]).flatMap((target) => {
        const { path } = target.file;
        if (path === file.path) return [];
        const isInPackage = file.language === 'go' && folderOf(path) === folderOf(file.path);
        const bindings = imported.get(path) ?? (isInPackage ? [] : undefined);
        return bindings ? linkOfImporter(file, target, bindings) : linkOfStranger(target);
      });
    },
  };
}
