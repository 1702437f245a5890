import { distinct, groupBy } from '../core/collections.js';
import type { LineRange } from '../core/location.js';
import type { Language } from '../languages/language.js';
import { type Exported, type Imported, nameNodeOf, type Syntax } from './definitions.js';
import type { Call, Member } from './expressions.js';
import type { Reference } from './references.js';
import { type CodeSymbol, type Declared, linesOf, readSymbols } from './symbols.js';
import { type Span, type SyntaxNode, walk } from './tree.js';

export interface Import extends Imported, LineRange {
  /** Whether it holds for the whole file, whatever runs. */
  isTopLevel: boolean;
}

/** One statement is an import's node, or holds it: `const a = require('a')`, `import ( "a" )`. */
function isTopLevel(node: SyntaxNode, { expressions }: Syntax): boolean {
  for (let above = node.parent; above?.parent; above = above.parent) {
    if (above.field === 'body' || above.type === 'block' || expressions.scopes.includes(above.type)) return false;
  }
  return true;
}

/** A tree with what one walk over it finds. It holds every node, so only a bounded cache may keep it. */
export class ParsedFile {
  readonly package: string | undefined;
  /** In the order of the text, so a parent comes before what it holds. */
  readonly declared: Declared[];
  readonly commentLines: LineRange[];
  readonly imports: Import[] = [];
  readonly importsAt = new Map<SyntaxNode, Import[]>();
  /** The source of every import, also of one that binds no name. */
  readonly dependencies: string[];
  readonly exports: Exported[] = [];
  /** Without the names of symbols where they are declared. */
  readonly identifiers: SyntaxNode[];
  /** By the identifier that names the member, or that is called. */
  readonly members = new Map<SyntaxNode, Member>();
  readonly calls = new Map<SyntaxNode, Call>();
  readonly assignments: SyntaxNode[] = [];
  /** By its node, and by the node of its name. */
  readonly declaredAt: Map<SyntaxNode, Declared>;
  private readonly declaredByName: Map<string, Declared[]>;

  constructor(
    readonly root: SyntaxNode,
    readonly language: Language,
    readonly syntax: Syntax,
  ) {
    const { expressions } = syntax;
    const names = new Set([...expressions.names, ...(expressions.memberNames ?? [])]);
    const [identifiers, definitions, sources]: [SyntaxNode[], SyntaxNode[], string[]] = [[], [], []];
    const decorators: Span[] = [];
    walk(root, (node) => {
      const { type } = node;
      if (names.has(type)) {
        identifiers.push(node);
        const object = expressions.objectOfKey?.(node);
        if (object) this.members.set(node, { object, name: node });
        return;
      }
      if (syntax.definitions[type]) definitions.push(node);
      if (expressions.assignments[type]) this.assignments.push(node);
      const decorator = syntax.decorators?.[type]?.(node);
      if (decorator) decorators.push(decorator);
      this.noteImports(node);
      for (const exported of syntax.exports?.[type]?.(node) ?? []) this.exports.push(exported);
      const member = expressions.members[type]?.(node);
      const name = member?.object && this.nameOf(member.name);
      if (name) this.members.set(name, member);
      const call = expressions.calls[type]?.(node);
      const callee = call && this.nameOf(call.callee);
      if (callee) this.calls.set(callee, call);
      const shape = expressions.calls[type] && expressions.shapes[type]?.(node);
      if (shape?.is === 'module') sources.push(shape.source);
    });
    const { declared, comments } = readSymbols(root.file, { definitions, decorators }, syntax);
    this.declared = declared;
    this.commentLines = comments;
    this.declaredByName = groupBy(declared, ({ symbol }) => symbol.name);
    this.declaredAt = new Map(declared.toReversed().map((each) => [each.node, each]));
    for (const each of declared) {
      const { nameNode, isImplicit } = each.declaration;
      if (nameNode && !isImplicit) this.declaredAt.set(nameNode, each);
    }
    this.identifiers = identifiers.filter((node) => !this.declaredAt.has(node));
    this.dependencies = distinct([...this.imports.map(({ source }) => source), ...sources]);
    this.package = syntax.packageOf?.(root);
  }

  private noteImports(node: SyntaxNode): void {
    const imported = this.syntax.imports[node.type]?.(node) ?? [];
    if (imported.length === 0) return;
    const place = { ...linesOf(node.file, node), isTopLevel: isTopLevel(node, this.syntax) };
    const imports = imported.map((each) => ({ ...each, ...place }));
    this.importsAt.set(node, imports);
    for (const each of imports) this.imports.push(each);
  }

  nameOf(node: SyntaxNode | undefined): SyntaxNode | undefined {
    return nameNodeOf(node, this.syntax.expressions);
  }

  named(name: string): Declared[] {
    return this.declaredByName.get(name) ?? [];
  }

  /** Also for a symbol that was read from another copy of the text. */
  declarationOf({ name, qualifiedName, signature }: CodeSymbol): Declared | undefined {
    return this.named(name).find(
      ({ symbol }) => symbol.signature.startLine === signature.startLine && symbol.qualifiedName === qualifiedName,
    );
  }

  identifiersNamed(name: string): SyntaxNode[] {
    const { text } = this.root.file;
    return this.identifiers.filter(({ start, end }) => end - start === name.length && text.startsWith(name, start));
  }

  referenceAt(identifier: SyntaxNode, isWrite = false): Reference {
    const member = this.members.get(identifier);
    const object = member?.isKey ? undefined : member?.object;
    const isPlain = object && !this.syntax.expressions.calls[object.type];
    const receiver = object && ((isPlain && (object.first ? this.nameOf(object) : object)?.text) || '');
    return { name: identifier.text, line: identifier.line, isCall: this.calls.has(identifier), isWrite, receiver };
  }

  /** The declarations around a node, innermost first. */
  *around(node: SyntaxNode): Generator<Declared> {
    for (let above = node.parent; above; above = above.parent) {
      const declared = this.declaredAt.get(above);
      if (declared) yield declared;
    }
  }
}
