import type { Node } from 'web-tree-sitter';
import { allNamed, type Definition, define, type Syntax, unquote } from './syntax.js';

function container(node: Node): Definition[] {
  const name = node.childForFieldName('name');
  return define('type', name?.childForFieldName('name') ?? name, node.childForFieldName('body'));
}

export const ruby: Syntax = {
  definitions: {
    ...allNamed('function', 'method', 'singleton_method'),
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
  isPublic: (name, prefix) => name !== 'initialize' && !/\b(private|protected)\b/.test(prefix),
};
