import { newCollection, sliceOf } from '../builtins/collections.js';
import { LAST_SEPARATOR, substring } from '../builtins/strings.js';
import { asNumber, concatenate } from '../builtins/text.js';
import type { Binary, Node } from '../ir.js';
import { unreadAnswer } from '../judge/certainty.js';
import { equality, membership, negation, ordering, vouchFor } from '../judge/guards.js';
import { asInstance, instanceTest, typeOf } from '../judge/types.js';
import type { Machine } from '../machine.js';
import { deepTaints } from '../state/contents.js';
import { objectsOf } from '../state/refs.js';
import { OBJECT_RULES } from '../state/taint.js';
import {
  closedConstants,
  constant,
  implying,
  joinAll,
  NULL,
  onlyConstant,
  onlyNumber,
  onlyString,
  opened,
  refTo,
  UNKNOWN,
  type Value,
  withNames,
} from '../state/value.js';
import { runLogical } from './control.js';
import { extended, update } from './heap.js';
import { ownMember } from './members.js';
import { either } from './paths.js';

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export const hasShape = (value: Value, ...shapes: string[]): boolean =>
  objectsOf(value).some(({ shape }) => shapes.includes(shape));
export const isText = (value: Value): boolean =>
  value.outline !== undefined || value.constants.some((each) => typeof each === 'string');

function folded(m: Machine, operator: string, left: Value, right: Value): Value | undefined {
  const [as, bs, compute] = [closedConstants(left), closedConstants(right), ARITHMETIC[operator]];
  if (!as || !bs || !compute || ![...as, ...bs].every((each) => typeof each === 'number')) return undefined;
  const results = as.flatMap((a) => bs.map((b) => compute(a as number, b as number)));
  // Whether a division is of whole numbers depends on types that we do not keep.
  const isExact = (result: number | boolean): boolean =>
    typeof result === 'boolean' ||
    (Math.abs(result) < 2 ** 31 && (Number.isInteger(result) || !m.semantics.integerDivision));
  return results.every(isExact) ? joinAll(results.map(constant)) : UNKNOWN;
}

function sum(m: Machine, left: Value, right: Value): Value {
  if (m.semantics.plusJoinsLists && (hasShape(left, 'list') || hasShape(right, 'list'))) {
    const list = newCollection(m, 'list', left);
    update(m, list, (contents) => extended(m, contents, right));
    return list;
  }
  if (left.outline === LAST_SEPARATOR && onlyNumber(right) !== undefined) return left;
  const isNumeric = (value: Value): boolean => value.constants.some((each) => typeof each === 'number');
  const isPlain = (value: Value): boolean => !isText(value) && value.taints.length + value.refs.length === 0;
  if (isPlain(left) && isPlain(right) && (isNumeric(left) || isNumeric(right))) return UNKNOWN;
  return concatenate([left, right]);
}

function comparison(m: Machine, { left, right }: Binary): Value {
  const other = m.evaluate(right);
  if (left.op !== 'unary' || left.operator !== 'typeof') return equality(m, m.evaluate(left), other);
  const subject = m.evaluate(left.value);
  const known = typeOf(subject);
  if (known && onlyString(other) !== undefined) return constant(known === onlyString(other));
  if (onlyString(other) === 'string') return implying(vouchFor(subject, OBJECT_RULES));
  if (onlyString(other) === 'object') return implying([], vouchFor(subject, OBJECT_RULES));
  return /^(number|boolean|undefined)$/.test(onlyString(other) ?? '') ? implying(vouchFor(subject)) : UNKNOWN;
}

export function runBinary(m: Machine, node: Binary): Value {
  const { operator } = node;
  if (operator === '&&' || operator === '||') return runLogical(m, node);
  if (operator === '==') return comparison(m, node);
  if (operator === '!=') return negation(comparison(m, node));
  const left = m.evaluate(node.left);
  if (operator === '??') {
    if (!left.isOpen && !left.constants.includes(null)) return left;
    if (onlyConstant(left) === null) return m.evaluate(node.right);
    return either(m, [
      () => ({ ...left, constants: left.constants.filter((each) => each !== null) }),
      () => m.evaluate(node.right),
    ]);
  }
  const right = m.evaluate(node.right);
  const result = folded(m, operator, left, right);
  if (result) return result;
  if (operator === '+') return sum(m, left, right);
  if (operator === 'in') return membership(m, right, left);
  if (operator === 'instanceof') return instanceTest(m, left, right);
  if (operator === 'as') return asInstance(m, left, right);
  if (operator === '<=' && hasShape(left, 'set')) return unreadAnswer(m, 'issubset', deepTaints(left), UNKNOWN);
  if (/^[<>]=?$/.test(operator)) return ordering(operator, left, right);
  return m.semantics.operation?.(m, operator, left, right) ?? asNumber(left, right);
}

/** An object is its own address. Anything else gets a pointer that reads and writes its place. */
function addressOf(m: Machine, place: Node, value: Value): Value {
  if (objectsOf(value).length > 0 || (place.op !== 'name' && place.op !== 'member' && place.op !== 'index'))
    return value;
  const { scope } = m;
  let isBusy = false;
  const get = (): Value => {
    if (isBusy) return UNKNOWN;
    isBusy = true;
    const current = m.within(scope, () => m.evaluate(place));
    isBusy = false;
    return current;
  };
  const set = (next: Value): void => m.within(scope, () => m.assign(place, next));
  return withNames(refTo({ kind: 'pointer', get, set }), value.names);
}

export function runUnary(m: Machine, { operator, value: operand }: Extract<Node, { op: 'unary' }>): Value {
  const value = m.evaluate(operand);
  switch (operator) {
    case '!':
      return negation(value);
    case '&':
      return addressOf(m, operand, value);
    case '*':
      return value.refs.some(({ kind }) => kind === 'pointer')
        ? joinAll(value.refs.map((ref) => (ref.kind === 'pointer' ? ref.get() : refTo(ref))))
        : value;
    case '<-':
      return value.refs.length > 0 ? opened(m.callMethod(value, 'peek', { args: [] })) : value;
    case 'enter':
      return ownMember(m, value, '__enter__', true)
        ? m.callMethod(value, '__enter__', { args: [] })
        : hasShape(value, 'list')
          ? m.callMethod(value, 'peek', { args: [] })
          : value;
    case 'void':
      return NULL;
    case 'typeof':
      return UNKNOWN;
    default: {
      const number = onlyNumber(value);
      return number !== undefined && operator === '-' ? constant(-number) : asNumber(value);
    }
  }
}

export function runSlice(m: Machine, node: Extract<Node, { op: 'slice' }>): Value {
  const [object, from, to] = [
    m.evaluate(node.object),
    node.from && m.evaluate(node.from),
    node.to && m.evaluate(node.to),
  ];
  if (!from && !to && m.semantics.fullSliceAliases) return object;
  return hasShape(object, 'list') ? sliceOf(m, object, from, to) : substring(object, from, to, m.line);
}
