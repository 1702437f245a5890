import type { Node } from 'web-tree-sitter';
import {
  childrenOf,
  exitRole,
  type Insertion,
  isField,
  type ReproSyntax,
  type Step,
  wrap,
} from '../../repro-syntax.js';

const BLOCKS = ['block', 'constructor_body', 'switch_block_statement_group'];
const TRIES = ['try_statement', 'try_with_resources_statement'];
const BRANCHES = [
  ...TRIES,
  'switch_expression',
  'for_statement',
  'enhanced_for_statement',
  'while_statement',
  'do_statement',
];
const JUMPS = ['return_statement', 'break_statement', 'continue_statement', 'yield_statement'];

const isListed = (node: Node): boolean => BLOCKS.includes(node.parent?.type ?? '');
const isStatement = (node: Node): boolean =>
  isListed(node) && (node.type.endsWith('_statement') || node.type === 'local_variable_declaration');
const before = (statement: Node, expression: string): Insertion[] => wrap(statement, `${expression}; `, '');

/** Puts statements around a statement or a lambda's call, in braces where only one may stand. */
function between(node: Node, first: string, last: string): Insertion[] {
  if (isListed(node)) return wrap(node, `${first}; `, last && ` ${last};`);
  return wrap(node, `{ ${first}; `, `${node.type === 'method_invocation' ? ';' : ''}${last && ` ${last};`} }`);
}

const start =
  (node: Node): Step['record'] =>
  (recorder, id) =>
    between(node, `${recorder}.enter(${id})`, '');
const around = (node: Node): Step['record'] => {
  return (recorder, id) => between(node, `${recorder}.enter(${id})`, `${recorder}.leave(${id})`);
};
const passing = (value: Node, finish: string): Step['record'] => {
  return (recorder, id) => wrap(value, `${recorder}.${finish}(${recorder}.enter(${id}), `, ')');
};

function callStep(node: Node, call: Node | undefined): Step {
  if (call?.type !== 'method_invocation') return { role: 'plain', record: around(node) };
  const [object, name = ''] = ['object', 'name'].map((field) => call.childForFieldName(field)?.text);
  const [status] = childrenOf(call.childForFieldName('arguments'));
  if (status && ['exit', 'halt'].includes(name) && ['System', 'Runtime.getRuntime()'].includes(object ?? '')) {
    const exit = exitRole(status, ['decimal_integer_literal']);
    return { ...exit, record: exit.role === 'failure' ? start(node) : passing(status, 'exit') };
  }
  if (name === 'fail') return { role: 'failure', record: start(node) };
  return {
    role: name.startsWith('assert') ? 'assertion' : 'plain',
    callee: object ? undefined : name,
    record: around(node),
  };
}

/** A lambda's call can become a block only if it is known to have no value. */
function lambdaStep(call: Node): Step | undefined {
  const step = callStep(call, call);
  const isOwnVoid = call.tree.rootNode
    .descendantsOfType('method_declaration')
    .some(
      (one) =>
        one?.childForFieldName('name')?.text === step.callee && one?.childForFieldName('type')?.type === 'void_type',
    );
  return step.role !== 'plain' || isOwnVoid ? step : undefined;
}

function stepAt(node: Node): Step | undefined {
  if (node.type === 'method_invocation') {
    return node.parent?.type === 'lambda_expression' && isField(node, 'body') ? lambdaStep(node) : undefined;
  }
  const [value] = childrenOf(node);
  const touch: Step['record'] = (recorder, id) => (isListed(node) ? before(node, `${recorder}.touch(${id})`) : []);
  if (BRANCHES.includes(node.type)) return { role: 'branch', record: touch };
  if (JUMPS.includes(node.type)) return { role: 'plain', jumps: true, record: () => [] };
  switch (node.type) {
    case 'if_statement': {
      const [condition] = childrenOf(node.childForFieldName('condition'));
      // A variable that `instanceof` binds would not outlive a call.
      const isPlain = condition
        ?.descendantsOfType('instanceof_expression')
        .every((test) => childrenOf(test).length === 2 && test?.childForFieldName('right'));
      return { role: 'branch', record: condition && isPlain ? passing(condition, 'leave') : touch };
    }
    case 'assert_statement':
      return value?.type === 'false'
        ? { role: 'failure', record: start(node) }
        : { role: 'assertion', record: around(node) };
    case 'throw_statement':
      return {
        role: value?.childForFieldName('type')?.text === 'AssertionError' ? 'failure' : 'throw',
        record: start(node),
      };
    case 'expression_statement':
      return node.parent?.type === 'switch_rule' ? undefined : callStep(node, value);
    case 'local_variable_declaration':
      return isListed(node) ? { role: 'plain', record: around(node) } : undefined;
    default:
      return undefined;
  }
}

export const syntax: ReproSyntax = {
  functions: ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration', 'lambda_expression'],
  blocks: BLOCKS,
  isStatement,
  before,
  beforeBody: () => [],
  stepAt,
  caughtIn: (node) =>
    TRIES.includes(node.type) && childrenOf(node).some(({ type }) => type === 'catch_clause')
      ? node.childForFieldName('body')
      : undefined,
  nameOf: (fn) =>
    fn.parent?.parent?.type === 'object_creation_expression' ? undefined : fn.childForFieldName('name')?.text,
  isLoopBody: (fn) => fn.parent?.parent?.childForFieldName('name')?.text === 'forEach',
};
