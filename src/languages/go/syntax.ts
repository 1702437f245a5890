import {
  type Arity,
  type Declaration,
  define,
  named,
  nameNodeOf,
  type Syntax,
  unquote,
} from '../../syntax/definitions.js';
import { anyOf, forAll, typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { expressions, shapeOfSpec } from './expressions.js';

const isExported = (name: string): boolean => /^\p{Lu}/u.test(name);

function arityOf(parameters: SyntaxNode[]): Arity {
  const fixed = parameters.filter(({ type }) => type === 'parameter_declaration');
  const least = fixed.reduce((count, each) => count + Math.max(1, each.all('name').length), 0);
  return { least, most: fixed.length < parameters.length ? Number.POSITIVE_INFINITY : least };
}

function asFunction(node: SyntaxNode): Partial<Declaration> {
  const result = node.get('result');
  const type = result?.type === 'parameter_list' ? result.first?.get('type') : result;
  return {
    body: node.get('body'),
    arity: arityOf(node.inside('parameters')),
    shape: typedOr(type) ?? { is: 'builtin' },
  };
}

function asType(node: SyntaxNode): Partial<Declaration> {
  const type = node.get('type');
  const isGeneric = node.get('type_parameters') !== undefined;
  if (type?.type === 'interface_type') return { isGeneric, isStructural: true, supertypes: type.ofType('type_elem') };
  if (type?.type !== 'struct_type') return { isGeneric, shape: anyOf(type) };
  const embedded = (type.first?.children ?? []).filter((field) => !field.get('name'));
  return { isGeneric, supertypes: embedded.flatMap((field) => field.all('type')) };
}

function field(node: SyntaxNode): Declaration[] {
  const shape = typedOr(node.get('type'));
  if (node.get('name')) return named('value', () => ({ shape, attachedTo: true }))(node);
  return define('value', nameNodeOf(node.get('type'), expressions), { shape, attachedTo: true, isImplicit: true });
}

export const go: Syntax = {
  definitions: {
    function_declaration: named('function', asFunction),
    method_elem: named('function', (node) => ({ ...asFunction(node), attachedTo: true })),
    ...forAll(['type_spec', 'type_alias'], named('type', asType)),
    ...forAll(['const_spec', 'var_spec'], (node) =>
      node.all('name').flatMap((name, index) => define('value', name, { shape: shapeOfSpec(node, index) })),
    ),
    field_declaration: field,
    method_declaration: named('function', (node) => ({
      ...asFunction(node),
      owner: nameNodeOf(node.get('receiver')?.first?.get('type'), expressions)?.text,
    })),
    func_literal(node) {
      if (node.lines.endLine === node.line) return [];
      const variable = node.parent?.parent?.get('left')?.first;
      if (!variable) return [{ kind: 'block', name: 'func', body: node.get('body') }];
      // The statement binds the name, if it is one.
      return [{ kind: 'function', name: variable.text, attachedTo: true, ...asFunction(node) }];
    },
  },
  imports: {
    import_spec(node) {
      const source = unquote(node.get('path'));
      const alias = node.get('name')?.text;
      const folder = source.replace(/[/.]v\d+$/, '').split('/');
      return [{ source, local: alias === '.' ? undefined : (alias ?? folder.at(-1)) }];
    },
  },
  packageOf: (root) => root.ofType('package_clause')[0]?.first?.text,
  expressions,
  isPublic: isExported,
  reachOf: (name) => (isExported(name) ? 'all' : 'package'),
};
