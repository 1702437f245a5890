import { type Declaration, define, named, type Syntax } from '../../syntax/definitions.js';
import { typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { decoratorsOf, expressions } from './expressions.js';

function docstringOf(node: SyntaxNode): SyntaxNode | undefined {
  const first = node.get('body')?.first;
  return first?.type === 'expression_statement' && first.first?.type === 'string' ? first : undefined;
}

function namesOf(statement: SyntaxNode): { name: string; local: string }[] {
  return statement.all('name').map((node) => {
    const name = (node.get('name') ?? node).text;
    return { name, local: node.get('alias')?.text ?? name };
  });
}

/** What `a = …`, `a, b = …`, `a = b = …` or `self.a = …` declares. */
function assigned(statement: SyntaxNode): Declaration[] {
  const declarations: Declaration[] = [];
  for (let node = statement.first; node?.type === 'assignment'; node = node.get('right')) {
    const target = node.get('left');
    const isSeveral = target?.type === 'pattern_list';
    const shape = isSeveral ? undefined : typedOr(node.get('type'), node.get('right'));
    for (const each of isSeveral ? target.children : [target]) {
      if (each?.type === 'identifier') declarations.push(...define('value', each, { shape }));
      else if (each?.type === 'attribute' && ['self', 'cls'].includes(each.textOf('object'))) {
        declarations.push(...define('value', each.get('attribute'), { shape, isField: true, isImplicit: true }));
      }
    }
  }
  return declarations;
}

function asClass(node: SyntaxNode): Partial<Declaration> {
  const supertypes = node.inside('superclasses').filter(({ type }) => type !== 'keyword_argument');
  const names = supertypes.map((each) => each.get('value') ?? each).map((each) => (each.get('attribute') ?? each).text);
  return { docstring: docstringOf(node), supertypes, isStructural: names.includes('Protocol') };
}

export const python: Syntax = {
  definitions: {
    function_definition: named('function', (node) => ({
      docstring: docstringOf(node),
      shape: typedOr(node.get('return_type')),
      isGetter: decoratorsOf(node).some((name) => name.endsWith('property')),
    })),
    class_definition: named('type', asClass),
    expression_statement: assigned,
  },
  imports: {
    import_statement: (node) => namesOf(node).map(({ name, local }) => ({ source: name, local })),
    import_from_statement(node) {
      const source = node.textOf('module_name');
      const names = namesOf(node);
      return names.length > 0 ? names.map((name) => ({ source, ...name })) : [{ source }];
    },
  },
  expressions,
  decorators: { decorator: (node) => node },
  constructorName: () => '__init__',
  isPublic: (name) => !name.startsWith('_'),
};
