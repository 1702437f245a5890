import { distinct } from '../core/collections.js';
import type { Snapshot } from '../core/snapshot.js';
import { type Outline, outlineOf } from '../syntax/outline.js';
import { definitionIn, Files, keyOf } from './files.js';
import { Model } from './names/model.js';
import { filesOfImport } from './names/modules.js';
import { definitionsAmong } from './names/values.js';
import type { Program } from './types.js';
import { UseSearch } from './uses/search.js';
import { subtypesOf } from './uses/subtypes.js';
import { Budget } from './uses/trail.js';

function openProgram(files: Files): Program {
  const model = new Model(files);

  async function facts(path: string): Promise<Outline | undefined> {
    const text = await files.read(path);
    return text === undefined ? undefined : outlineOf(path, text);
  }

  async function imports(path: string): Promise<string[]> {
    const parsed = (await files.open({ path }))?.parsed;
    if (!parsed) return [];
    const resolver = await files.resolver(parsed.language);
    const unbound = parsed.dependencies.filter((source) => !parsed.imports.some((each) => each.source === source));
    const all = [...parsed.imports, ...unbound.map((source) => ({ source }))];
    // `from a import b` runs `a`, also where `b` is a module.
    const parents =
      parsed.language.scoping.sees === 'none'
        ? parsed.dependencies.flatMap((source) => resolver.resolve(path, source))
        : [];
    return distinct([...all.flatMap((imported) => filesOfImport(resolver, path, imported)), ...parents]);
  }

  return {
    facts,
    imports,
    resolver: files.resolver,

    async importers(path, { maxFiles, skips, signal } = {}) {
      const home = (await files.open({ path })) ?? (await files.open({ path, isFormer: true }));
      if (!home) return [];
      const { language, package: itsPackage, declared } = home.parsed;
      const resolver = await files.resolver(language);
      const mayImport = resolver.mayImport(path, itsPackage);
      const names = declared.filter(({ symbol }) => !symbol.parent && !symbol.owner).map(({ symbol }) => symbol.name);
      const scope = (await files.sources(language)).filter((each) => each !== path && !skips?.(each));
      await files.words.load(scope, signal);
      const found: string[] = [];
      for (const from of scope.filter((each) => mayImport(each, files.words.in(each)))) {
        if (signal?.aborted || found.length === maxFiles) break;
        const { sees } = language.scoping;
        const outline = sees === 'none' ? undefined : await facts(from);
        const seesIt = sees === 'all' || (sees === 'package' && outline?.package === itsPackage && resolver.submodule);
        const namesIt = seesIt && names.some((name) => outline?.references.named(name).length);
        if (namesIt || (await imports(from)).includes(path)) found.push(from);
      }
      return found;
    },

    async definitions(path, reference) {
      const file = await files.open({ path });
      const nodes = (file?.parsed.identifiersNamed(reference.name) ?? []).filter(({ line }) => line === reference.line);
      const node = nodes.find((each) => file?.parsed.referenceAt(each).receiver === reference.receiver) ?? nodes[0];
      if (!file || !node) return [];
      const found = definitionsAmong(await model.inTurn(() => model.values.of(file, node)));
      return [...new Map(found.toReversed().map((each) => [keyOf(each), each])).values()].reverse();
    },

    async definitionAt(path, line) {
      const symbol = (await facts(path))?.declarations.findLast(
        ({ kind, name, isImplicit, memberOf, startLine, endLine }) =>
          startLine <= line &&
          line <= endLine &&
          kind !== 'block' &&
          name !== '' &&
          !(isImplicit && memberOf !== undefined),
      );
      return symbol && definitionIn({ path }, symbol);
    },

    uses: (definitions, options = {}) => new UseSearch(model, options).run(definitions),
    usesIn: async (path, definitions) =>
      (await new UseSearch(model, { ignoresArity: true }, path).run(definitions)).uses,
    subtypes: (type, options = {}) => subtypesOf(model, new Budget(options), type),
    holding: (paths, ...words) => files.words.holding(paths, ...words),
    async wordsIn(paths) {
      await files.words.load(paths);
      return (path) => files.words.in(path);
    },
    sources: files.sources,
    remembering: (formerTexts) => openProgram(new Files(files.snapshot, formerTexts, files.words)),
  };
}

// A masked view of a snapshot has the same bytes, and so the same program.
const programs = new WeakMap<Snapshot['readBytes'], Program>();

/** The one model of a snapshot's code. */
export function programOf(snapshot: Snapshot): Program {
  const program = programs.get(snapshot.readBytes) ?? openProgram(new Files(snapshot));
  programs.set(snapshot.readBytes, program);
  return program;
}
