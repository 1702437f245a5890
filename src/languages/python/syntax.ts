import type { Node } from 'web-tree-sitter';
import {
  childrenOf,
  type DefinitionReader,
  define,
  fieldsOf,
  named,
  type SymbolKind,
  type Syntax,
} from '../../syntax/definitions.js';

function withDocstring(kind: SymbolKind): DefinitionReader {
  return (node) => {
    const first = node.childForFieldName('body')?.firstNamedChild;
    const docstring = first?.type === 'expression_statement' && first.firstChild?.type === 'string' ? first : undefined;
    return named(kind)(node).map((definition) => ({ ...definition, docstring }));
  };
}

function namesOf(statement: Node): { name: string; local: string }[] {
  return fieldsOf(statement, 'name').map((node) => {
    const name = (node.childForFieldName('name') ?? node).text;
    return { name, local: node.childForFieldName('alias')?.text ?? name };
  });
}

/** The names that `a = …`, `a, b = …` or `a = b = …` binds. */
function targetsOf(expression: Node | null): Node[] {
  const names: Node[] = [];
  for (let node = expression; node?.type === 'assignment'; node = node.childForFieldName('right')) {
    const target = node.childForFieldName('left');
    if (target?.type === 'identifier') names.push(target);
    else if (target?.type === 'pattern_list') names.push(...childrenOf(target, 'identifier'));
  }
  return names;
}

export const python: Syntax = {
  definitions: {
    function_definition: withDocstring('function'),
    class_definition: withDocstring('type'),
    expression_statement: (node) => targetsOf(node.firstNamedChild).flatMap((name) => define('value', name)),
  },
  imports: {
    import_statement: (node) => namesOf(node).map(({ name, local }) => ({ source: name, local })),
    import_from_statement(node) {
      const source = node.childForFieldName('module_name')?.text ?? '';
      const names = namesOf(node);
      return names.length > 0 ? names.map((name) => ({ source, ...name })) : [{ source }];
    },
  },
  identifiers: ['identifier'],
  comments: ['comment'],
  decorators: ['decorator'],
  constructorName: () => '__init__',
  isPublic: (name) => !name.startsWith('_'),
};
