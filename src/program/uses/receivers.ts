import { contains, type SyntaxNode } from '../../syntax/tree.js';
import { type CodeFile, definitionIn, keyOf } from '../files.js';
import type { Model } from '../names/model.js';
import type { Definition } from '../types.js';
import { subtypeAt } from './scan.js';
import { type Budget, FEW_FILES, Trail } from './trail.js';

/** What gives other files a type's objects although they never name it. */
interface Suppliers {
  /** Its subtypes and aliases, and the fields, variables and functions that hold or return one. */
  definitions: Definition[];
  /** The files that name the type, under any name, and those whose functions they may hand one to. */
  files: Set<string>;
  isTruncated: boolean;
}

/** After so many steps from the type, the remaining files are parsed instead. */
const MAX_STEPS = 4;

/** The declaration that hands on an object of a type, because of a name at a node. */
async function supplierAt(model: Model, file: CodeFile, node: SyntaxNode, type: Definition): Promise<Definition[]> {
  const subtype = subtypeAt(file, node);
  if (subtype) return [subtype];
  const found: Definition[] = [];
  for (const { symbol, declaration } of file.parsed.around(node)) {
    const definition = definitionIn(file, symbol);
    const { shape, body } = declaration;
    if (symbol.kind === 'type' || symbol.kind === 'block' || symbol.isLocal) continue;
    if (shape?.is === 'instance' ? contains(shape.of, node) : symbol.kind === 'value') found.push(definition);
    // A parameter such as `Consumer<Shop>` gives one to its caller's callback.
    else if (!contains(body, node) && isNestedInParameter(file, node)) found.push(definition);
    else if (!shape) {
      const results = await model.values.settle(await model.values.held(definition));
      const gives = results.some(
        (value) =>
          value.is === 'object' ||
          (value.is === 'library' && value.holds) ||
          (value.is === 'instance' && keyOf(value.type) === keyOf(type)),
      );
      if (gives) found.push(definition);
    }
    // `self.shop = shop` has the type of the parameter.
    for (const field of symbol.kind === 'function' && !contains(body, node) ? file.parsed.declared : []) {
      if (field.declaration.isField && contains(body, field.node)) found.push(definitionIn(file, field.symbol));
    }
  }
  return found;
}

function isNestedInParameter({ parsed }: CodeFile, node: SyntaxNode): boolean {
  let parameterLists = 0;
  for (let above = node.parent; above && !parsed.declaredAt.has(above); above = above.parent) {
    if (above.field === 'parameters') parameterLists++;
    if (parsed.syntax.expressions.shapes[above.type]?.(above)?.is === 'generic' && parsed.nameOf(above) !== node)
      return true;
  }
  return parameterLists > 1;
}

/** Narrows the files that hold a member's name to those that can have an object of its type. */
export class Receivers {
  private readonly trails = new Map<string, Trail | undefined>();
  private readonly suppliers = new Map<string, Suppliers>();

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {}

  async trailOf(definition: Definition): Promise<Trail | undefined> {
    const key = keyOf(definition);
    if (!this.trails.has(key)) this.trails.set(key, await Trail.open(this.model, this.budget, definition));
    return this.trails.get(key);
  }

  private async suppliersOf(trail: Trail, type: Definition): Promise<Suppliers> {
    const key = keyOf(trail.sought.definition);
    const known = this.suppliers.get(key);
    if (known) return known;
    const definitions = new Map<string, Definition>();
    const files = new Set<string>();
    trail.onScan = async (file, { matches }) => {
      if (matches.length > 0) files.add(file.path);
      for (const source of matches.length > 0 && trail.language.scoping.duckTyped ? file.parsed.dependencies : []) {
        for (const path of trail.resolver.resolve(file.path, source)) files.add(path);
      }
      for (const { node } of matches) {
        for (const each of await supplierAt(this.model, file, node, type)) definitions.set(keyOf(each), each);
      }
    };
    await trail.searchAll(trail.firstFiles());
    await trail.followExports();
    const suppliers = { definitions: [...definitions.values()], files, isTruncated: trail.isTruncated };
    this.suppliers.set(key, suppliers);
    return suppliers;
  }

  /**
   * Searches those of a member's files that can get an object of `type`. It parses the files that name the type to
   * learn who hands one on, unless the files in question are fewer.
   */
  async search(member: Trail, type: Definition): Promise<void> {
    let spent = 0;
    const follow = async (paths: string[], source: Definition, steps: string[]): Promise<void> => {
      const unsearched = (): string[] => paths.filter((path) => !member.searched.has(path));
      const trail = steps.includes(keyOf(source)) || unsearched().length === 0 ? undefined : await this.trailOf(source);
      if (!trail) return;
      await member.searchAll(unsearched().filter((path) => trail.mayName(path)));
      const left = unsearched().length;
      if (left === 0 || member.isTruncated) return;
      const cost = this.suppliers.has(keyOf(source)) ? 0 : trail.firstFiles().length;
      const allowance = steps.length === 0 ? FEW_FILES : 1;
      if (left <= Math.max(allowance, cost) || spent > member.holders().length || steps.length >= MAX_STEPS) {
        return member.searchAll(unsearched());
      }
      spent += cost;
      const { definitions, files, isTruncated } = await this.suppliersOf(
        trail,
        source.symbol.kind === 'type' ? source : type,
      );
      member.isTruncated ||= isTruncated;
      await member.searchAll(unsearched().filter((path) => files.has(path)));
      const next = [...steps, keyOf(source)];
      for (const supplier of definitions) {
        const { kind, memberOf, name } = supplier.symbol;
        if (name === '') continue;
        if (kind === 'type' || memberOf === undefined) await follow(paths, supplier, next);
        else {
          const own = await this.trailOf(supplier);
          const holders = new Set(own?.holders());
          if (own?.sought.owner)
            await follow(
              paths.filter((path) => holders.has(path)),
              own.sought.owner,
              next,
            );
        }
      }
    };
    await follow(member.holders(), type, []);
  }
}
