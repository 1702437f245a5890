import type { HandlerRow } from '../core/catalog.js';
import type { Route } from './identity.js';
import { evaluateArguments } from './interpret/calls.js';
import { libraryBases } from './interpret/classes.js';
import { knownItems } from './interpret/heap.js';
import { resolveType } from './interpret/lookup.js';
import { type Node, NUMBER, type Parameter, spelling } from './ir.js';
import { applies, holds } from './judge/arguments.js';
import { safeIfMatched } from './judge/patterns.js';
import { sourceTaint } from './judge/rows.js';
import { judgeSink } from './judge/sinks.js';
import { lastSegment, mergeRows, type Rows, rowsOf } from './library.js';
import type { Entry, Frame, Invocation, Machine } from './machine.js';
import { type Closure, closuresOf } from './state/refs.js';
import { ALL_RULES, BULK, type RuleSet, type Taint } from './state/taint.js';
import { HOLE, named, outlineOf, UNKNOWN, type Value, withTaints } from './state/value.js';

/** How a framework calls a function. */
export interface Role {
  row: HandlerRow;
  /** The arguments of the decorator or of the call that registers it. */
  invocation: Invocation;
  decorator?: Node;
}

/** Declared types that a framework fills from the request. */
const DATA_TYPE =
  /^(typing\.)?(String|Object|str|bytes|Any|Union|(List|Map|Set|Dict|Optional|list|dict|set)|[\w.]*MultiValueMap)$/;

const CHECKED_TYPE = /(^|\.)(Literal|date|datetime|LocalDate|LocalDateTime|Instant)$/;
const CONVERTING_PIPE = /^Parse(Int|Float|Bool|UUID|Enum)Pipe/;
const VALIDATION = /^(Valid|Validated|Not[A-Z]\w+|Size|Nullable|Pattern)$/;

function rowsOfAnnotation(m: Machine, node: Node): Rows {
  const callee = node.op === 'call' ? node.callee : node;
  const name = spelling(callee);
  return mergeRows(
    rowsOf(m.evaluate(callee).names),
    m.library.endings.find(lastSegment(name), () => name),
  );
}

/** Call this in the scope in which the function is defined. */
export function rolesOf(m: Machine, { closure, registration }: Entry): Role[] {
  const { definition, owner, scope } = closure;
  const roles: Role[] = registration?.rows.map((row) => ({ row, invocation: registration.invocation })) ?? [];
  for (const node of definition.decorators) {
    for (const row of rowsOfAnnotation(m, node).handlers) {
      if (row.via === 'decorator')
        roles.push({ row, invocation: evaluateArguments(m, node.op === 'call' ? node.args : []), decorator: node });
    }
  }
  const exported = scope.kind === 'module' ? scope.module.exports.get('default') : undefined;
  const isDefault = exported && closuresOf(m.evaluate(exported)).includes(closure);
  const names = owner
    ? libraryBases(m, owner).map(({ text }) => `${text}.${definition.name}`)
    : [definition.name, ...(isDefault ? ['default'] : [])];
  const byName = names.flatMap((name) => m.library.handlers.get(`function ${name}`)?.handlers ?? []);
  for (const row of [...byName, ...m.library.signatureRows(definition)]) roles.push({ row, invocation: { args: [] } });
  return roles.filter(
    ({ row, invocation }) => applies(row, invocation) && (!row.path || new RegExp(row.path).test(scope.module.path)),
  );
}

/** The routes that lead to a function: one for each path of each decorator or call that registers it. */
export function routesOf(m: Machine, { definition }: Closure, roles: Role[]): Route[] {
  const routes = new Map<string, Route>();
  for (const { row, invocation, decorator } of roles) {
    if (row.via === 'signature') continue;
    const { args, keywords, node = decorator } = invocation;
    const given = args[0] ?? keywords?.get('value') ?? keywords?.get('path') ?? UNKNOWN;
    const method = node ? lastSegment(spelling(node)) : definition.name;
    const line = node && 'line' in node ? node.line : definition.line;
    for (const path of knownItems(m, given) ?? [given]) {
      const name = outlineOf(path).replaceAll(HOLE, '');
      routes.set(`${line} ${method} ${name}`, { path: invocation.node ? m.root.path : m.path, line, method, name });
    }
  }
  const all = [...routes.values()];
  // Other decorators, such as one that asks for a login, name no route.
  return all.some(({ name }) => name) ? all.filter(({ name }) => name) : all.slice(0, 1);
}

/** Whether the route turns the parameter into a number or an id, as `<int:page>` does. */
function isConverted(name: string, roles: Role[]): boolean {
  const routes = roles.flatMap(({ invocation }) => invocation.args.slice(0, 1).map(outlineOf));
  return routes.some(
    (route) =>
      ['int', 'float', 'uuid', 'slug'].some((kind) => route.includes(`<${kind}:${name}>`)) ||
      route.includes(`<${name}>\\d`),
  );
}

/** The rules that a parameter's pipes and patterns make it safe for. */
function validatedFor(markers: Node[]): RuleSet {
  const args = markers.flatMap((node) => (node.op === 'call' ? node.args : []));
  if (args.some(({ value }) => CONVERTING_PIPE.test(spelling(value)))) return ALL_RULES;
  const pattern = args.find(({ keyword }) => /^(pattern|regexp?)$/.test(keyword ?? ''));
  return pattern?.value.op === 'const'
    ? safeIfMatched(String(pattern.value.value), pattern.keyword === 'regexp' ? 'both' : 'none')
    : 0;
}

function inputTaint(m: Machine, parameter: Parameter, roles: Role[], line: number): Taint | undefined {
  const { name, type, annotations = [], fallback } = parameter;
  if (
    (type === NUMBER && m.semantics.enforcesNumbers !== 'never') ||
    isConverted(name, roles) ||
    CHECKED_TYPE.test(type ?? '')
  )
    return undefined;
  const markers = [...annotations, ...(fallback?.op === 'call' ? [fallback] : [])];
  const source = markers.flatMap((node) => rowsOfAnnotation(m, node).sources).find(({ via }) => via === 'annotation');
  if (!source) {
    const isInjected = markers.some((node) => !VALIDATION.test(spelling(node)));
    if (isInjected || !roles.some(({ row }) => row.inputs)) return undefined;
    if (type && !DATA_TYPE.test(type) && resolveType(m, type).refs.length === 0) return undefined;
  }
  const taint = sourceTaint(m, source ?? {}, { line, label: name || 'the parameter' });
  const id = `${line} ${taint.id}`;
  return {
    ...taint,
    id,
    whole: id,
    rules: taint.rules & ~validatedFor(markers),
    marks: !type || /^(String|str)$/.test(type) ? 0 : BULK,
  };
}

/** What a framework passes for a parameter; undefined if nothing says. */
export function handlerArgument(m: Machine, closure: Closure, index: number, roles: Role[]): Value | undefined {
  const parameter = closure.definition.parameters[index] as Parameter;
  const rows = roles.map(({ row }) => row).filter(({ parameters = [] }) => index < parameters.length);
  if (rows.length > 0) return named(m.library.parameterNames(rows, index));
  const line = parameter.target.op === 'name' ? parameter.target.line : closure.definition.line;
  const taint = inputTaint(m, parameter, roles, line);
  return taint && withTaints(UNKNOWN, [taint]);
}

/** Judges what a handler returns, if its framework sends that to the browser. */
export function returnJudge(m: Machine, { definition, owner }: Closure, roles: Role[]): Frame['onReturn'] {
  const annotations = [...definition.decorators, ...(owner?.definition.decorators ?? [])].map((node) =>
    lastSegment(spelling(node)),
  );
  const isHtml = roles.some(
    ({ row, invocation }) =>
      row.returnsHtml &&
      (row.htmlNeeds?.some((name) => annotations.includes(name)) ?? true) &&
      !row.htmlUnless?.some((condition) => holds(condition, invocation)),
  );
  const prefix = roles.find(({ row }) => row.redirectPrefix !== undefined)?.row.redirectPrefix;
  if (!isHtml && prefix === undefined) return undefined;
  return (value, line) => {
    const lines = { line, endLine: line };
    const [first, status, headers] = (m.semantics.handlersReturnTuples && knownItems(m, value)) || [];
    const isTuple = first && (status?.constants.some((each) => typeof each === 'number') ?? false) && !headers;
    if (prefix !== undefined && outlineOf(value).startsWith(prefix)) {
      if (!/^\/[^/\0]|^\w+[/?]/.test(outlineOf(value).slice(prefix.length)))
        judgeSink(m, { rule: 'open-redirect' }, [value], prefix || 'return', lines);
    } else if (isHtml) judgeSink(m, { rule: 'xss', form: 'text' }, [isTuple ? first : value], 'return', lines);
  };
}
