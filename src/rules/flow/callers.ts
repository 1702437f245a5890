import { baseName, familyOf, folderOf, nearestFirst, stemOf } from '../../context/paths.js';
import { CATALOG_LANGUAGES, type CatalogLanguage } from '../../core/catalog.js';
import type { Gap } from '../../core/change.js';
import { EXTENSIONS } from '../../core/language.js';
import type { ClassDefinition, Module } from './ir.js';
import { goDeclarations, type Project } from './project.js';

const MAX_HOPS = 4;
const MAX_FILES_PER_HOP = 400;
const MAX_CALLERS = 300;
const MAX_WORDS = 500;

function classesOf(module: Module | undefined): ClassDefinition[] {
  return (
    module?.body.flatMap((node) =>
      node.op === 'assign' && node.value.op === 'class' ? [node.value.definition] : [],
    ) ?? []
  );
}

/** The words by which other files refer to a file. */
function handlesOf(path: string, text: string, module?: Module): string[] {
  if (path.endsWith('.properties')) return text.match(/^[\w.-]+(?=\s*[=:])/gm) ?? [];
  if (path.endsWith('.go')) return [...goDeclarations(text)].filter((name) => name !== 'main' && name !== 'init');
  const stem = stemOf(path);
  // An implementation is called through its interface, and an injected object through its methods alone.
  if (path.endsWith('.java'))
    return [stem, ...(/\bclass \w+[^{]*?\bimplements ([^{]+)/.exec(text)?.[1]?.match(/\w+/g) ?? [])];
  const methods = classesOf(module).flatMap((type) => type.methods.map(({ name }) => name));
  return [
    /^(index|__init__)$/.test(stem) ? baseName(folderOf(path)) : stem,
    ...methods.filter((name) => /[a-z](_[a-z]|[A-Z])/.test(name)),
  ];
}

/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(project: Project, language: CatalogLanguage, focus: string[]): Promise<string[]> {
  const { hasSource, isNotable } = project.vocabulary(language);
  const extensions =
    language === 'javascript'
      ? [...EXTENSIONS.javascript, ...EXTENSIONS.typescript, ...EXTENSIONS.tsx]
      : EXTENSIONS[language];
  const known = new Set(project.paths);
  const seen = new Set(focus);
  const callers: string[] = [];
  let frontier = focus;
  const givesInput = (await Promise.all(focus.map((path) => project.read(path)))).some((text) => hasSource.test(text));
  for (let hop = 1; hop <= MAX_HOPS && frontier.length > 0; hop++) {
    const handles = await Promise.all(
      frontier.map(async (path) =>
        handlesOf(path, await project.read(path), hop === 1 ? await project.input.load(path) : undefined),
      ),
    );
    const words = [...new Set(handles.flat())].filter(Boolean).slice(0, MAX_WORDS);
    if (words.length === 0) break;
    const found = await project.input.snapshot.search(words, { wholeWords: true, extensions });
    const fresh = nearestFirst(
      found.filter((path) => known.has(path) && !seen.has(path)),
      focus[0] as string,
    ).slice(0, MAX_FILES_PER_HOP);
    const texts = await Promise.all(fresh.map((path) => project.read(path)));
    frontier = [];
    for (const [at, path] of fresh.entries()) {
      seen.add(path);
      const text = texts[at] as string;
      const isStart = hasSource.test(text);
      if (isStart || (hop === 1 && (givesInput || isNotable.test(text) || /Cipher|Digest|crypto|hashlib/.test(text))))
        callers.push(path);
      if (!isStart || hop === 1) frontier.push(path);
    }
  }
  return callers;
}

/** The files outside the focus from which data may flow into it, or which use what it declares. */
export async function findCallers(project: Project, focus: string[]): Promise<{ paths: string[]; gaps: Gap[] }> {
  const found = await Promise.all(
    CATALOG_LANGUAGES.map((language) => {
      const own = focus.filter((path) => (path.endsWith('.properties') ? 'java' : familyOf(path)) === language);
      return own.length > 0 ? callersIn(project, language, own) : [];
    }),
  );
  return { paths: found.flatMap((paths) => paths.slice(0, MAX_CALLERS)), gaps: [] };
}
