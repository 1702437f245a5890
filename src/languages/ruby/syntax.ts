import type { Node, Tree } from 'web-tree-sitter';
import { childrenOf, type Definition, define, named, type Syntax, unquote } from '../../syntax/definitions.js';

function container(node: Node): Definition[] {
  const name = node.childForFieldName('name');
  return define('type', name?.childForFieldName('name') ?? name, node.childForFieldName('body'));
}

const sectionsByTree = new WeakMap<Tree, Map<number, Node[]>>();

/** The bare `private`, `protected` and `public` lines of a class's body. */
function sectionsOf(body: Node): Node[] {
  const byBody = sectionsByTree.get(body.tree) ?? new Map<number, Node[]>();
  const sections =
    byBody.get(body.id) ??
    childrenOf(body, 'identifier').filter(({ text }) => /^(private|protected|public)$/.test(text));
  sectionsByTree.set(body.tree, byBody.set(body.id, sections));
  return sections;
}

function instanceMethod(node: Node): Definition[] {
  const { parent, startIndex } = node;
  const section = parent && sectionsOf(parent).findLast((each) => each.startIndex < startIndex);
  const isPublic = section && section.text !== 'public' ? false : undefined;
  return named('function')(node).map((definition) => ({ ...definition, isPublic }));
}

export const ruby: Syntax = {
  definitions: {
    method: instanceMethod,
    singleton_method: named('function'),
    class: container,
    module: container,
    assignment(node) {
      const target = node.childForFieldName('left');
      return target?.type === 'constant' ? define('value', target) : [];
    },
    do_block(node) {
      const method = node.parent?.childForFieldName('method')?.text;
      return method ? [{ kind: 'block', name: `${method}()`, body: node }] : [];
    },
  },
  imports: {
    call(node) {
      const method = node.childForFieldName('method')?.text;
      if (method !== 'require' && method !== 'require_relative') return [];
      const source = unquote(node.childForFieldName('arguments')?.firstNamedChild);
      return [{ source: method === 'require' ? source : `./${source}` }];
    },
  },
  identifiers: ['identifier', 'constant', 'instance_variable'],
  comments: ['comment'],
  constructorName: () => 'initialize',
  isPublic: (name, prefix) => name !== 'initialize' && !/\b(private|protected)\b/.test(prefix),
};
