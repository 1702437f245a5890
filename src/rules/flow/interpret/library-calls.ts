import type { Position, PropagatorRow } from '../../../core/catalog.js';
import { callBuiltin } from '../builtins/index.js';
import { asText, concatenate, format, joinWith } from '../builtins/text.js';
import { type Node, spelling } from '../ir.js';
import { argumentsAt } from '../judge/arguments.js';
import { trustByName } from '../judge/by-name.js';
import { applySanitizers, applySources, applyTypes, sourceTaint } from '../judge/rows.js';
import { judgeCall } from '../judge/sinks.js';
import { applyWeakValues, asSecret } from '../judge/uses.js';
import { type LibraryName, mergeRows, NO_ROWS, type Rows, rowsOf } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { contentsOf, deepTaints, mapContents } from '../state/contents.js';
import { closuresOf, isCallable, objectsOf } from '../state/refs.js';
import {
  derivedFrom,
  INDIRECT,
  isUrgent,
  isWeakValue,
  NORMALISED,
  partOf,
  type Taint,
  uniteTaints,
  withRulesRestored,
} from '../state/taint.js';
import {
  constant,
  joinAll,
  mapTaints,
  onlyString,
  opened,
  tainted,
  UNKNOWN,
  type Value,
  withNames,
  withTaints,
} from '../state/value.js';
import { partTaints, update } from './heap.js';
import { mayThrow, perhaps } from './paths.js';

/** What these return was stored elsewhere, and is not their arguments. */
const LOOKUP =
  /^(find|get|lookup|fetch|query|select|search|load(?!s$)|filter|where|first|count|save|insert|update|delete|remove|exec)(?![a-z])/i;
const PREDICATE =
  /^(is|has|can|should|exists|equals|contains|matches|compare|verify|check|len|length|size|hashCode|isinstance)(?![a-z])/i;
/** These return their input in another spelling. */
const RESPELLING =
  /code|base64|b64|hex|string|str$|digest|bytes|text|trim|strip|case$|pad|join|format|clean|normali[sz]e|dedent|sum$|uuid|^(to|as)[A-Z_]/i;
const MUTATOR = /^(add|append|put|push|insert|write|extend|update|offer|set$|setValue|Store)/i;
const DRAW = /^(next|ints|longs|doubles|u?int|float|read|perm|rand|choice|sample|getrandbits)/i;

function isPlace(node: Node | undefined): node is Node {
  return node?.op === 'name' || (node?.op === 'member' && isPlace(node.object));
}

/** The call writes data into one of its inputs. */
export function fill(m: Machine, invocation: Invocation, position: Position, taints: readonly Taint[]): void {
  const [target] = argumentsAt(invocation, position);
  if (!target) return;
  const data = tainted(taints);
  for (const ref of target.refs) if (ref.kind === 'pointer') ref.set(withTaints(opened(ref.get()), taints));
  update(m, target, (contents, { shape }) => {
    const filled = mapContents(contents, (value, key) =>
      withTaints(opened(value), key && shape !== 'builder' ? partTaints(taints, key) : taints),
    );
    return { ...filled, rest: joinAll([filled.rest, data]), length: undefined };
  });
  const { node } = invocation;
  if (target.refs.length > 0 || taints.length === 0 || !node) return;
  const expression =
    position === 'receiver' ? node.callee.op === 'member' && node.callee.object : node.args[Number(position)]?.value;
  if (expression && isPlace(expression) && !isLibraryItself(expression, target))
    m.assign(expression, withTaints(target, taints));
}

/** `os.write(…)` does not change `os`. */
function isLibraryItself(expression: Node, value: Value): boolean {
  return value.names.some(
    ({ text }) => `.${text}`.endsWith(`.${spelling(expression)}`) || text.endsWith(`/${spelling(expression)}`),
  );
}

function propagate(m: Machine, row: PropagatorRow, name: string, invocation: Invocation): Value {
  const inputs = argumentsAt(invocation, row.from).map(asText);
  if (row.to !== undefined) {
    fill(
      m,
      invocation,
      row.to,
      inputs.flatMap(({ taints }) => taints),
    );
    return UNKNOWN;
  }
  if (row.effect === 'format') return format(inputs[0] ?? UNKNOWN, inputs.slice(1));
  if (row.effect === 'decode')
    return tainted(inputs.flatMap(({ taints }) => taints.map((taint) => withRulesRestored(taint, name))));
  if (!row.effect) {
    const isPart = row.from.length === 1 && row.from[0] === 'receiver' && /host|parent/i.test(name);
    return tainted(
      inputs.reduce<readonly Taint[]>(
        (all, { taints }) => uniteTaints(all, isPart ? partTaints(taints, name) : taints),
        [],
      ),
    );
  }
  const joined = opened(inputs.length > 1 ? joinWith(constant('/'), inputs) : concatenate(inputs));
  const path = { ...joined, constants: [], outline: joined.outline ?? onlyString({ ...joined, isOpen: false }) };
  return row.effect === 'join' ? path : mapTaints(path, (taint) => ({ ...taint, marks: taint.marks | NORMALISED }));
}

/** A library may call what it is given, with data from the receiver. It may also hand the function back, wrapped. */
function runCallbacks(m: Machine, invocation: Invocation, data: Value): Value[] {
  const options = invocation.args.flatMap(objectsOf).filter(({ type, shape }) => shape === 'instance' && !type);
  const given = [...argumentsAt(invocation), ...options.flatMap((object) => [...contentsOf(object).fields.values()])];
  return given.filter(isCallable).map((callback) => perhaps(m, () => m.call(callback, { args: [], spread: data })));
}

/** A call that no row or builtin describes. */
function guess(m: Machine, name: string, invocation: Invocation): Value {
  const { receiver = UNKNOWN, args } = invocation;
  const inputs = argumentsAt(invocation);
  const [own, given] = [deepTaints(receiver), inputs.flatMap((value) => deepTaints(value))];
  const results = inputs.some(({ refs }) => refs.length > 0)
    ? runCallbacks(m, invocation, tainted(partTaints(own, name)))
    : [];
  if (m.language === 'go')
    for (const [at, { refs }] of args.entries())
      if (refs.length > 0 && invocation.node?.args[at]?.value.op === 'unary')
        fill(m, invocation, at, /^(Decode|Scan|Read|Unmarshal)/.test(name) ? own : []);
  const wrapped =
    m.language !== 'java' && inputs.length === 1 && isCallable(inputs[0] as Value) && own.length === 0
      ? (inputs[0] as Value).refs
      : [];
  if (own.length + given.length === 0) return { ...tainted(results.flatMap(({ taints }) => taints)), refs: wrapped };
  if (own.some(isUrgent) || given.some(isUrgent) || given.some(({ kind }) => kind === 'parameter')) m.blindCalls++;
  if (PREDICATE.test(name)) return trustByName(name, UNKNOWN, invocation);
  if (MUTATOR.test(name) && invocation.receiver)
    fill(
      m,
      invocation,
      'receiver',
      given
        .filter((taint) => isUrgent(taint) && !isWeakValue(taint))
        .map((taint) => derivedFrom(taint, name, INDIRECT)),
    );

  const isRespelling = RESPELLING.test(name);
  const key = `${name}${onlyString(args[0]) ?? ''}`;
  const fromReceiver = own
    .filter(({ kind }) => kind !== 'secret' || (isRespelling && !/digest|sum$/i.test(name)))
    .map((taint) => {
      if (taint.kind === 'random' && DRAW.test(name)) return drawn(m, taint, invocation);
      return LOOKUP.test(name) || /^(host|parent)/i.test(name) ? partOf(taint, key) : derivedFrom(taint, key);
    });
  const passing = LOOKUP.test(name)
    ? []
    : given.filter((taint) =>
        isRespelling
          ? taint.kind !== 'secret' || !/digest|sum$|hex/i.test(name)
          : !isWeakValue(taint) && taint.kind !== 'secret',
      );
  const fromArguments = passing.map((taint) => derivedFrom(taint, name, isRespelling ? 0 : INDIRECT));
  const outline = LOOKUP.test(name) ? undefined : inputs.find((value) => value.taints.length > 0)?.outline;
  const taints = [fromArguments, ...results.map((result) => result.taints)].reduce(uniteTaints, fromReceiver);
  return trustByName(name, { ...UNKNOWN, taints, outline, refs: wrapped }, invocation);
}

/** A finding belongs where the number is drawn, and not where the generator was made. */
function drawn(m: Machine, taint: Taint, { node }: Invocation): Taint {
  const label = node ? spelling(node).replace(/^\?\./, '') : taint.label;
  const origin = m.origin(m.line, `\`${label}\` is predictable.`);
  return { ...taint, label, origin, last: origin };
}

function registerHandlers(m: Machine, rows: Rows, invocation: Invocation): Invocation {
  const handlers = rows.handlers.filter(({ via }) => via === 'call');
  if (handlers.length === 0) return invocation;
  const held = argumentsAt(invocation).flatMap((value) => [
    value,
    ...objectsOf(value).flatMap((object) => [...contentsOf(object).fields.values()]),
  ]);
  if (m.scope.module === m.root)
    for (const closure of held.flatMap(closuresOf))
      m.entries.push({ closure, registration: { rows: handlers, invocation } });
  return {
    ...invocation,
    args: invocation.args.map((value) => (value.refs.length > 0 ? UNKNOWN : value)),
    keywords: undefined,
  };
}

export function callLibrary(m: Machine, names: readonly LibraryName[], name: string, call: Invocation): Value {
  const spell = (): string => (call.node ? spelling(call.node).replace('()', '') : (names[0]?.text ?? name));
  const rows = mergeRows(rowsOf(names), m.library.endings.find(name, spell));
  const line = m.line;
  mayThrow(m);
  if (rows === NO_ROWS) {
    const result = callBuiltin(m, names, name, call) ?? guess(m, name, call);
    return finish(m, result, names, name, call);
  }
  const isSink = judgeCall(m, rows, call, spell);
  const invocation = registerHandlers(m, rows, call);
  const site = { line, label: spell(), invocation };
  for (const row of rows.sources)
    for (const position of row.fills ?? [])
      fill(m, invocation, position, [sourceTaint(m, row, { line, label: site.label })]);
  let result: Value;
  if (isSink || rows.propagators.length > 0 || rows.sources.length > 0) {
    runCallbacks(m, invocation, UNKNOWN);
    result = joinAll(rows.propagators.map((row) => propagate(m, row, name, invocation)));
  } else result = callBuiltin(m, names, name, invocation) ?? guess(m, name, invocation);
  m.line = line;
  result = applySanitizers(m, rows, applyWeakValues(m, rows, applySources(m, rows, result, site), site), invocation);
  if (rows.weakValues.length > 0 && name === 'Read') fill(m, invocation, 0, result.taints);
  return applyTypes(m, rows, finish(m, result, names, name, invocation), invocation);
}

function finish(m: Machine, result: Value, names: readonly LibraryName[], name: string, invocation: Invocation): Value {
  if (!result.isOpen) return result;
  const key = /^(get|(post)?FormValue|PostForm|Query|header)/i.test(name)
    ? (onlyString(invocation.args[0]) ?? name)
    : '';
  const judged =
    result.taints.some(({ kind }) => kind === 'hash') || invocation.receiver?.taints.some(({ kind }) => kind === 'hash')
      ? applyWeakValues(m, NO_ROWS, result, { line: m.line, label: name, invocation })
      : result;
  return withNames(key ? asSecret(m, judged, key, m.line) : judged, names);
}
