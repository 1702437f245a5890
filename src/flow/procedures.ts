import type { Role } from './handlers.js';
import { type Call, directivesIn, type FunctionDefinition, type Module, type Node, spelling } from './ir.js';
import { uncertain } from './judge/certainty.js';
import { sourceTaint } from './judge/rows.js';
import { lastSegment } from './library.js';
import type { Machine } from './machine.js';
import { type Closure, closuresOf } from './state/refs.js';
import { refTo, tainted, type Value } from './state/value.js';

// Functions that a client calls by name: server actions, and the procedures of tRPC and its kin.

function isExported(m: Machine, closure: Closure, { exports }: Module): boolean {
  return [...exports.values()].some((node) => node.op === 'name' && closuresOf(m.evaluate(node)).includes(closure));
}

/** The directives that hold for a function: its own, and its file's if it is exported. */
export function directivesOf(m: Machine, closure: Closure): string[] {
  const { definition, scope } = closure;
  const own = definition.body?.op === 'block' ? directivesIn(definition.body.body) : [];
  const isKnown = (directive: string): boolean => m.library.handlers.has(`directive ${directive}`);
  const ofFile = scope.kind === 'module' ? directivesIn(scope.module.body).filter(isKnown) : [];
  return ofFile.length > 0 && isExported(m, closure, scope.module) ? [...own, ...ofFile] : own;
}

/** In `a.input(schema).use(log).query(handler)`, the argument of the call with one of these names. */
function schemaIn(node: Call | undefined, methods: string[]): Node | undefined {
  for (let call: Node | undefined = node; call?.op === 'call' && call.callee.op === 'member'; call = call.callee.object)
    if (methods.includes(lastSegment(spelling(call)))) return call.args[0]?.value;
  return undefined;
}

/** The object that a procedure is called with, which holds what its schema has let through. */
export function procedureArgument(m: Machine, definition: FunctionDefinition, roles: Role[]): Value | undefined {
  const role = roles.find(({ row }) => row.validates);
  const { methods = [], field = '' } = role?.row.validates ?? {};
  const node = schemaIn(role?.invocation.node, methods);
  if (!node) return undefined;
  const home = m.scope.module === m.root ? m.scope : (m.moduleScopes.get(m.root.path) ?? m.scope);
  const schema = m.within(home, () => m.evaluate(node));
  const taint = sourceTaint(m, {}, { line: definition.line, label: field });
  const isRead = schema.refs.length + schema.names.length > 0;
  const input = isRead
    ? m.callMethod(schema, 'parse', { args: [tainted([taint])] })
    : tainted([uncertain(taint, 'it has passed a schema that could not be read')]);
  return refTo(m.newObject('instance', { fields: new Map([[field, input]]) }));
}
