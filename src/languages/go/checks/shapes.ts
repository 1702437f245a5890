import type { Shapes } from '../../../rules/checks/code.js';

export const SHAPES: Shapes = {
  members: ['selector_expression', 'qualified_type'],
  indexes: ['index_expression'],
  calls: ['call_expression'],
  assignments: ['assignment_statement', 'short_var_declaration', 'var_spec'],
  declarations: ['short_var_declaration'],
  options: ['keyed_element'],
  operations: ['binary_expression'],
  operators: {},
  choices: ['if_statement'],
  wrappers: ['parenthesized_expression', 'expression_statement', 'expression_list', 'literal_element'],
  strings: ['interpreted_string_literal', 'raw_string_literal'],
  blocks: ['block', 'statement_list'],
  functions: ['function_declaration', 'method_declaration', 'func_literal'],
  classes: [],
};
