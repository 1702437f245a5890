import type { Declared } from '../../syntax/symbols.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { ancestorsOf, type ResultUse, type Signature, type Validity } from '../validity.js';

const TYPESCRIPT = /\.[cm]?tsx?$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
/** The globals of browsers and of TypeScript that projects write themselves until they can rely on them. */
const GLOBALS = new Set(
  `requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback getComputedStyle matchMedia
  window document navigator location history localStorage sessionStorage CustomEvent WebSocket File ResizeObserver
  IntersectionObserver __dirname __filename require module exports`.split(/\s+/),
);
const TESTS = ['if_statement', 'while_statement', 'do_statement', 'ternary_expression'];
const ON_VALUES = ['-', '*', '/', '%', '<', '>', '<=', '>='];

/** Undefined for a variable with a declared type, which is what its callers see. */
function functionOf({ node, symbol }: Declared): SyntaxNode | undefined {
  if (symbol.kind !== 'function' || node.has('get') || node.has('set') || node.parent?.has('let')) return undefined;
  if (node.get('parameters')) return node;
  return node.get('type') ? undefined : (node.get('value') ?? node.get('right'));
}

function signatureOf(path: string, declared: Declared): Signature | undefined {
  const node = functionOf(declared);
  // The type of an object may be another than its literal's.
  const isInLiteral = declared.node.parent?.type === 'object';
  if (!node?.get('parameters') || isInLiteral || !TYPESCRIPT.test(path)) return undefined;
  const written = node.inside('parameters').filter((each) => each.get('pattern')?.type !== 'this');
  const fixed = written.filter((each) => each.get('pattern')?.type !== 'rest_pattern');
  const lastRequired = fixed.findLastIndex(
    (each) => each.type === 'required_parameter' && !each.get('value') && !each.textOf('type').includes('void'),
  );
  return {
    parameters: fixed.map((_, index) => ({ isPositional: true, isRequired: index <= lastRequired })),
    takesMorePositional: fixed.length < written.length,
    takesMoreNamed: false,
  };
}

function misuseOf(expression: SyntaxNode): ResultUse | undefined {
  const { parent, field } = expression;
  if (!parent) return undefined;
  if (field === 'condition' && TESTS.includes(parent.type)) return 'tested';
  if (parent.type === 'parenthesized_expression' || parent.type === 'non_null_expression') return misuseOf(parent);
  if (parent.type === 'unary_expression' && parent.has('!')) return 'tested';
  if (parent.type === 'binary_expression') {
    if (parent.has('&&') || parent.has('||')) return misuseOf(parent) === 'tested' ? 'tested' : undefined;
    return ON_VALUES.some((operator) => parent.has(operator)) ? 'read' : undefined;
  }
  if (parent.type === 'member_expression' && field === 'object') {
    const name = parent.textOf('property');
    // Assertion libraries add `should` to every object, and code may hang its own fields on a promise.
    return name in Promise.prototype || name === 'should' || parent.field === 'left' ? undefined : 'read';
  }
  const isIterated = parent.type === 'for_in_statement' && field === 'right';
  const isUnpacked = parent.type === 'variable_declarator' && parent.get('name')?.type.endsWith('_pattern');
  return isIterated || isUnpacked || parent.type === 'template_substitution' ? 'read' : undefined;
}

export const VALIDITY: Validity = {
  findSyntaxFault: async (path, code, isRejected) =>
    isRejected ? (await import('./syntax-faults.js')).findSyntaxFault(path, code) : undefined,
  signatureOf,
  argumentsOf(path, file, callee) {
    const call = file.calls.get(callee);
    const isCounted =
      TYPESCRIPT.test(path) &&
      call?.callee?.parent?.get('arguments')?.type === 'arguments' &&
      !call.args?.some(({ type }) => type === 'spread_element') &&
      !file.root.file.text.includes('@ts-nocheck');
    return isCounted && call.args ? { positional: call.args.length, named: [] } : undefined;
  },
  isBuiltIn: (name, isMember) => (isMember ? name in Object.prototype : name in globalThis || GLOBALS.has(name)),
  hidesNames(path, file, type) {
    if (DECLARATIONS.test(path)) return true;
    if (type) {
      const isExtended = file.identifiersNamed('prototype').length + file.identifiersNamed('Proxy').length > 0;
      return isExtended || type.node.type !== 'class_declaration' || file.named(type.symbol.name).length > 1;
    }
    // A component's exports are made by its compiler.
    if (!/\.[cm]?[jt]sx?$/.test(path)) return true;
    const mentions = file.identifiersNamed('exports');
    const [whole] = file.exports.filter(({ name }) => name === '=');
    if (!whole) return mentions.length > file.exports.filter(({ value }) => value.get('left')).length;
    const object = whole.value.get('right');
    const hasPlainKeys = object?.children.every(
      (entry) => entry.type !== 'spread_element' && entry.first?.type !== 'computed_property_name',
    );
    return mentions.length > 1 || object?.type !== 'object' || !hasPlainKeys;
  },
  allowsAbsence: (node) =>
    ancestorsOf(node).some(
      (above, distance) =>
        (above.type === 'try_statement' && ['variable_declarator', 'call_expression'].includes(node.type)) ||
        (distance < 2 && (above.has('typeof') || above.has('?.') || above.ofType('optional_chain').length > 0)),
    ),
  awaiting: {
    isAsync(declared) {
      const node = functionOf(declared);
      return node?.has('async') === true && !node.has('*');
    },
    misuseOf,
    variableOf: ({ parent, field }) =>
      parent?.type === 'variable_declarator' && field === 'value' && parent.first?.type === 'identifier'
        ? parent.first
        : undefined,
  },
};
