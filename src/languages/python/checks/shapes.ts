import type { Shapes } from '../../../rules/checks/code.js';

export const SHAPES: Shapes = {
  members: ['attribute'],
  indexes: ['subscript'],
  calls: ['call'],
  assignments: ['assignment', 'augmented_assignment'],
  declarations: ['assignment'],
  options: ['keyword_argument'],
  operations: ['binary_operator', 'boolean_operator', 'comparison_operator'],
  operators: { and: '&&', or: '||', is: '==', 'is not': '!=' },
  choices: ['if_statement', 'elif_clause', 'conditional_expression'],
  wrappers: ['parenthesized_expression', 'expression_statement'],
  strings: ['string'],
  blocks: ['block'],
  functions: ['function_definition', 'lambda'],
  classes: ['class_definition'],
};
