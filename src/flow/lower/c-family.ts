import type { Node } from '../ir.js';
import * as build from './build.js';

/** The control flow that the Java and JavaScript grammars spell alike. */
export function cFamily(lower: build.Lower): build.Lowerings {
  return {
    ternary_expression: ({ children: [test, yes, no] }) => ({
      op: 'if',
      test: lower(test),
      yes: lower(yes),
      no: lower(no),
    }),
    if_statement: (syntax): Node => {
      const no = syntax.get('alternative');
      return {
        op: 'if',
        test: lower(syntax.get('condition')),
        yes: lower(syntax.get('consequence')),
        no: no && lower(no),
      };
    },
    ...build.sameFor('while_statement do_statement', (syntax) => ({
      op: 'loop',
      test: lower(syntax.get('condition')),
      body: lower(syntax.get('body')),
      testsLast: syntax.type === 'do_statement',
    })),
    return_statement: (syntax) => build.jump('return', syntax, syntax.first && lower(syntax.first)),
    throw_statement: (syntax) => build.jump('throw', syntax, lower(syntax.first)),
    break_statement: (syntax) => build.jump('break', syntax, undefined, syntax.first?.text),
    continue_statement: (syntax) => build.jump('continue', syntax, undefined, syntax.first?.text),
  };
}
