import { definitionIn, keyOf } from '../files.js';
import type { Model } from '../names/model.js';
import type { Definition } from '../types.js';
import { subtypeAt } from './scan.js';
import { type Budget, Trail } from './trail.js';

/** The types that have all the methods of an interface, in a language where that is enough. */
async function implementersOf(model: Model, trail: Trail): Promise<Definition[]> {
  const contract = trail.sought.definition;
  const home = await model.members.declarationOf(contract);
  if (!home?.declaration.isStructural || !trail.language.scoping.structuralWord) return [];
  const methods = home.file.parsed.declared.filter(
    ({ symbol }) => symbol.container === home.symbol && symbol.kind === 'function',
  );
  const { files, members } = model;
  const scope = (await files.sources(trail.language)).filter((path) => !trail.budget.options.skips?.(path));
  let rarest: { name: string; holders: string[] } | undefined;
  for (const { symbol } of methods) {
    const holders = await files.words.holding(scope, `${symbol.name}(`);
    if (!rarest || holders.length < rarest.holders.length) rarest = { name: symbol.name, holders };
  }
  const found: Definition[] = [];
  for (const path of trail.nearestFirst(rarest?.holders ?? [])) {
    const file = await trail.open(path);
    for (const { symbol, declaration } of file?.parsed.named(rarest?.name ?? '') ?? []) {
      const type = declaration.owner
        ? await model.inTurn(() => members.ownerOf(definitionIn({ path }, symbol)))
        : undefined;
      if (type && (await model.inTurn(() => members.satisfies(type, contract)))) found.push(type);
    }
  }
  return found;
}

export async function subtypesOf(model: Model, budget: Budget, type: Definition): Promise<Definition[]> {
  const found = new Map([[keyOf(type), type]]);
  const add = (each: Definition | undefined): void => {
    if (each && !found.has(keyOf(each))) found.set(keyOf(each), each);
  };
  for (const each of found.values()) {
    const trail = each.symbol.name === '' ? undefined : await Trail.open(model, budget, each);
    if (!trail) continue;
    trail.onScan = async (file, { matches }) => {
      for (const { node } of matches) add(subtypeAt(file, node));
    };
    await trail.searchAll(trail.firstFiles());
    await trail.followExports();
    for (const implementer of await implementersOf(model, trail)) add(implementer);
  }
  return [...found.values()].slice(1);
}
