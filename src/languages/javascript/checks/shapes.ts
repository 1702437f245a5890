import type { Shapes } from '../../../rules/checks/code.js';

export const SHAPES: Shapes = {
  members: ['member_expression', 'nested_type_identifier'],
  indexes: ['subscript_expression'],
  calls: ['call_expression', 'new_expression'],
  assignments: [
    'assignment_expression',
    'augmented_assignment_expression',
    'variable_declarator',
    'public_field_definition',
    'field_definition',
  ],
  declarations: ['variable_declarator'],
  options: ['pair'],
  operations: ['binary_expression'],
  operators: { '===': '==', '!==': '!=' },
  choices: ['if_statement', 'ternary_expression'],
  wrappers: ['parenthesized_expression', 'expression_statement', 'await_expression'],
  strings: ['string'],
  blocks: ['statement_block'],
  functions: [
    'function_declaration',
    'function_expression',
    'method_definition',
    'arrow_function',
    'generator_function',
    'generator_function_declaration',
  ],
  classes: ['class_declaration', 'abstract_class_declaration'],
};
