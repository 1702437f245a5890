import type { HandlerRow } from '../../core/catalog.js';
import { evaluateArguments } from './interpret/calls.js';
import { libraryBases } from './interpret/classes.js';
import { knownItems } from './interpret/heap.js';
import { resolveType } from './interpret/lookup.js';
import { type Node, NUMBER, type Parameter, spelling } from './ir.js';
import { applies, holds } from './judge/arguments.js';
import { sourceTaint } from './judge/rows.js';
import { judgeSink } from './judge/sinks.js';
import { lastSegment, mergeRows, type Rows, rowsOf } from './library.js';
import type { Entry, Frame, Invocation, Machine } from './machine.js';
import { type Closure, closuresOf } from './state/refs.js';
import { BULK, type Taint } from './state/taint.js';
import { named, outlineOf, UNKNOWN, type Value, withTaints } from './state/value.js';

/** How a framework calls a function. */
export interface Role {
  row: HandlerRow;
  /** The arguments of the decorator or of the call that registers it. */
  invocation: Invocation;
}

/** Declared types that a framework fills from the request. */
const DATA_TYPE =
  /^(typing\.)?(String|Object|str|bytes|Any|Union|(List|Map|Set|Dict|Optional|list|dict|set)|[\w.]*MultiValueMap)$/;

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
        roles.push({ row, invocation: evaluateArguments(m, node.op === 'call' ? node.args : []) });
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

/** Whether the route turns the parameter into a number or an id, as `<int:page>` does. */
function isConverted(name: string, roles: Role[]): boolean {
  const routes = roles.flatMap(({ invocation }) => invocation.args.slice(0, 1).map(outlineOf));
  return routes.some(
    (route) =>
      ['int', 'float', 'uuid', 'slug'].some((kind) => route.includes(`<${kind}:${name}>`)) ||
      route.includes(`<${name}>\\d`),
  );
}

function inputTaint(m: Machine, parameter: Parameter, roles: Role[], line: number): Taint | undefined {
  const { name, type, annotations = [], fallback } = parameter;
  // TypeScript's types are not checked when a request arrives.
  if ((type === NUMBER && m.language !== 'javascript') || isConverted(name, roles) || type?.endsWith('Literal'))
    return undefined;
  const markers = [...annotations, ...(fallback?.op === 'call' ? [fallback] : [])];
  const site = { line, label: name || 'the parameter' };
  const source = markers.flatMap((node) => rowsOfAnnotation(m, node).sources).find(({ via }) => via === 'annotation');
  const isText = !type || /^(String|str)$/.test(type);
  const shaped = (taint: Taint): Taint => ({
    ...taint,
    id: `${line} ${taint.id}`,
    whole: `${line} ${taint.id}`,
    marks: isText ? 0 : BULK,
  });
  if (source)
    return markers.some(
      (node) =>
        node.op === 'call' &&
        node.args.some(({ value }) => /^Parse(Int|Float|Bool|UUID|Enum)Pipe/.test(spelling(value))),
    )
      ? undefined
      : shaped(sourceTaint(m, source, site));
  const isInjected = markers.some((node) => !/^(Valid|Validated|Not[A-Z]\w+|Size|Nullable)$/.test(spelling(node)));
  if (isInjected || !roles.some(({ row }) => row.inputs)) return undefined;
  const isData = !type || DATA_TYPE.test(type) || resolveType(m, type).refs.length > 0;
  return isData ? shaped(sourceTaint(m, {}, site)) : undefined;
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
    // Flask's `return body, status`.
    const [first, status, headers] = (m.language === 'python' && knownItems(m, value)) || [];
    const isTuple = first && (status?.constants.some((each) => typeof each === 'number') ?? false) && !headers;
    if (prefix !== undefined && outlineOf(value).startsWith(prefix)) {
      if (!/^\/[^/\0]|^\w+[/?]/.test(outlineOf(value).slice(prefix.length)))
        judgeSink(m, { rule: 'open-redirect' }, [value], prefix || 'return', lines);
    } else if (isHtml) judgeSink(m, { rule: 'xss', form: 'text' }, [isTuple ? first : value], 'return', lines);
  };
}
