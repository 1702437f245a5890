import { type Declaration, define, importOfPath, named, privateToFile, type Syntax } from '../../syntax/definitions.js';
import { forAll, typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { expressions } from './expressions.js';

const TYPES = ['class', 'interface', 'enum', 'record', 'annotation_type'].map((kind) => `${kind}_declaration`);

function asMethod(node: SyntaxNode): Partial<Declaration> {
  const parameters = node.get('parameters');
  const least = parameters?.ofType('formal_parameter').length ?? 0;
  const most = parameters?.last?.type === 'spread_parameter' ? Number.POSITIVE_INFINITY : least;
  return { arity: parameters && { least, most }, shape: typedOr(node.get('type')) };
}

function asType(node: SyntaxNode): Partial<Declaration> {
  const clauses = node.ofType('superclass', 'super_interfaces', 'extends_interfaces');
  return { supertypes: clauses.flatMap(({ first }) => (first?.type === 'type_list' ? first.children : (first ?? []))) };
}

function fields(node: SyntaxNode): Declaration[] {
  return node.all('declarator').flatMap(named('value', () => ({ shape: typedOr(node.get('type')) })));
}

function dottedName(node: SyntaxNode): string {
  return node.ofType('scoped_identifier', 'identifier')[0]?.text ?? '';
}

export const java: Syntax = {
  definitions: {
    ...forAll(
      ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration'],
      named('function', asMethod),
    ),
    ...forAll(TYPES, named('type', asType)),
    ...forAll(['field_declaration', 'constant_declaration'], fields),
    enum_constant: named('value', (node) => ({ shape: typedOr(node.parent?.parent?.get('name')) })),
    formal_parameter: (node) =>
      node.parent?.parent?.type === 'record_declaration'
        ? define('value', node.get('name'), { shape: typedOr(node.get('type')), isImplicit: true })
        : [],
    class_body(node) {
      const { parent } = node;
      const isAnonymous = parent?.type === 'object_creation_expression' || parent?.type === 'enum_constant';
      const supertype = isAnonymous ? (parent.get('type') ?? parent.parent?.parent?.get('name')) : undefined;
      return supertype ? [{ kind: 'type', name: '', body: node, supertypes: [supertype], isImplicit: true }] : [];
    },
  },
  imports: {
    import_declaration: (node) => [importOfPath(dottedName(node) + (node.last?.type === 'asterisk' ? '.*' : ''))],
  },
  packageOf: (root) => root.ofType('package_declaration').map(dottedName)[0] ?? '',
  expressions,
  constructorName: (type) => type,
  modifiersOf: (node) =>
    node
      .ofType('modifiers')
      .flatMap(({ tokens, children }) => [...tokens, ...children.map((each) => `@${each.textOf('name')}`)]),
  isPublic: (_name, modifiers) => modifiers.includes('public') && !modifiers.includes('@Override'),
  reachOf: privateToFile,
};
