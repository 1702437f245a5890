import { groupBy } from '../../core/collections.js';
import type { Binding } from '../../syntax/expressions.js';
import type { Import, ParsedFile } from '../../syntax/parsed-file.js';
import type { Declared } from '../../syntax/symbols.js';
import { contains, type SyntaxNode, walk } from '../../syntax/tree.js';
import { type CodeFile, definitionIn } from '../files.js';
import type { Definition } from '../types.js';
import type { Model } from './model.js';
import { asValues, gather, UNKNOWN, type Value } from './values.js';

/** What gives a name its meaning in one scope. */
type Entry = { name: string } & ({ declared: Declared } | { imported: Import } | { binding: Binding });

const tables = new WeakMap<SyntaxNode, Map<string, Entry[]>>();
const declarationsByNode = new WeakMap<ParsedFile, Map<SyntaxNode, Declared[]>>();

function bindsName({ symbol, declaration }: Declared): boolean {
  return symbol.kind !== 'block' && !symbol.isImplicit && !declaration.attachedTo && declaration.owner === undefined;
}

function readScope(file: ParsedFile, scope: SyntaxNode): Map<string, Entry[]> {
  const { scopes, bindings } = file.syntax.expressions;
  const byNode = declarationsByNode.get(file) ?? groupBy(file.declared.filter(bindsName), ({ node }) => node);
  declarationsByNode.set(file, byNode);
  const own = file.declaredAt.get(scope);
  const members = own?.symbol.kind === 'type' ? own.declaration.body : undefined;
  const entries: Entry[] = [];
  walk(scope, (node) => {
    if (node === members) return false;
    if (node !== scope) {
      const declared = byNode.get(node) ?? [];
      for (const each of declared) entries.push({ name: each.symbol.name, declared: each });
      if (scopes.includes(node.type) || file.declaredAt.get(node)?.symbol.kind === 'type') return false;
    }
    const imports = file.importsAt.get(node);
    for (const imported of imports ?? []) {
      // `import a.b` binds `a`.
      const [name = '', inner] = imported.local?.split('.') ?? [];
      if (!imported.isReExport) entries.push({ name, imported: inner ? { ...imported, source: name } : imported });
    }
    for (const binding of imports ? [] : (bindings[node.type]?.(node) ?? [])) {
      if (binding.name && !file.declaredAt.has(binding.name)) entries.push({ name: binding.name.text, binding });
    }
    return true;
  });
  return groupBy(entries, ({ name }) => name);
}

function entriesIn(file: ParsedFile, scope: SyntaxNode, name: string): Entry[] {
  const table = tables.get(scope) ?? readScope(file, scope);
  tables.set(scope, table);
  return table.get(name) ?? [];
}

/** The symbols that a file declares at its top level under a name. */
export function topLevel(file: CodeFile, name: string): Definition[] {
  if (file.parsed.named(name).length === 0) return [];
  return entriesIn(file.parsed, file.parsed.root, name).flatMap((entry) =>
    'declared' in entry ? definitionIn(file, entry.declared.symbol) : [],
  );
}

/** Finds what a bare name means, from the innermost scope outwards. */
export class Scopes {
  constructor(private readonly model: Model) {}

  async lookUp(file: CodeFile, node: SyntaxNode, name: string): Promise<Value[]> {
    const { parsed } = file;
    const { implicitSelf, separateMethods, builtins } = parsed.language.scoping;
    const call = parsed.calls.get(node);
    const isMethod = separateMethods && call !== undefined && !call.isNew;
    // Sparing the supertypes saves their parse: they seldom hide a name that the file imports.
    const inherits = isMethod || !(builtins?.has(name) || parsed.imports.some(({ local }) => local === name));
    let isInFunction = false;
    for (let above = node.parent; above?.parent; above = above.parent) {
      if (!isMethod && parsed.syntax.expressions.scopes.includes(above.type)) {
        const entries = entriesIn(parsed, above, name).filter(
          (entry) => !('binding' in entry) || (entry.binding.from ?? 0) <= node.start || entry.binding.name === node,
        );
        if (entries.length > 0) return this.valuesOf(file, entries, above);
      }
      const declared = parsed.declaredAt.get(above);
      if (!declared) continue;
      isInFunction ||= declared.symbol.kind === 'function';
      const type = implicitSelf || !isInFunction ? await this.typeAround(file, declared, node) : undefined;
      const members = type ? await this.model.members.find(type, name, call, implicitSelf && inherits) : [];
      if (members.length > 0) return asValues(members);
    }
    const found = await this.inFile(file, name);
    return found.length > 0 ? found : this.model.modules.beyondFile(file, name);
  }

  /** The type whose members are in scope at a node, because of one declaration around it. */
  private async typeAround(
    file: CodeFile,
    { symbol, declaration }: Declared,
    node: SyntaxNode,
  ): Promise<Definition | undefined> {
    if (!contains(declaration.body, node)) return undefined;
    const definition = definitionIn(file, symbol);
    if (symbol.kind === 'type') return definition;
    return declaration.owner === undefined ? undefined : this.model.members.ownerOf(definition);
  }

  /** What the top level of a file declares or imports by that very name. */
  inFile(file: CodeFile, name: string): Promise<Value[]> {
    const { root } = file.parsed;
    return this.valuesOf(file, entriesIn(file.parsed, root, name), root);
  }

  private async valuesOfVariable(
    file: CodeFile,
    entry: Entry & { binding: Binding },
    scope: SyntaxNode,
  ): Promise<Value[]> {
    const { model } = this;
    const values = await model.once(entry, () => model.values.ofVariable(file, entry.name, entry.binding.shape, scope));
    return values.length > 0 ? values : [UNKNOWN];
  }

  private valuesOf(file: CodeFile, entries: Entry[], scope: SyntaxNode): Promise<Value[]> {
    return gather(entries, (entry) => {
      if ('declared' in entry) return asValues([definitionIn(file, entry.declared.symbol)]);
      if ('imported' in entry) return this.model.modules.imported(file, entry.imported);
      return this.valuesOfVariable(file, entry, scope);
    });
  }
}
