import type { Shapes } from '../../../rules/checks/code.js';

export const SHAPES: Shapes = {
  members: ['field_access', 'method_invocation', 'scoped_type_identifier'],
  indexes: ['array_access'],
  calls: ['method_invocation', 'object_creation_expression'],
  assignments: ['assignment_expression', 'variable_declarator'],
  declarations: ['variable_declarator'],
  options: ['element_value_pair'],
  operations: ['binary_expression'],
  operators: {},
  choices: ['if_statement', 'ternary_expression'],
  wrappers: ['parenthesized_expression', 'condition', 'expression_statement'],
  strings: ['string_literal'],
  blocks: ['block', 'constructor_body'],
  functions: ['method_declaration', 'constructor_declaration', 'lambda_expression'],
  classes: ['class_declaration'],
};
