import { callMethod, callValue, evaluateArguments } from '../../../flow/interpret/calls.js';
import { ancestry, findField, findMethods } from '../../../flow/interpret/classes.js';
import { runConstructor } from '../../../flow/interpret/construct.js';
import { globalValue, receiverFor, topScope } from '../../../flow/interpret/lookup.js';
import { writeMember } from '../../../flow/interpret/members.js';
import { wildcardsOf } from '../../../flow/interpret/modules.js';
import { readVariable } from '../../../flow/interpret/variables.js';
import type { Call } from '../../../flow/ir.js';
import type { Invocation, Machine } from '../../../flow/machine.js';
import { objectsOf } from '../../../flow/state/refs.js';
import type { Scope } from '../../../flow/state/scope.js';
import type { Value } from '../../../flow/state/value.js';
import { refTo, UNKNOWN } from '../../../flow/state/value.js';

/** Accessors that Lombok and records generate. */
export function generatedAccessor(m: Machine, receiver: Value, name: string, { args }: Invocation): Value | undefined {
  const [, verb, rest = name] = /^(get|is|set)([A-Z]\w*)/.exec(name) ?? [];
  const field = rest.charAt(0).toLowerCase() + rest.slice(1);
  if (!objectsOf(receiver).some(({ type }) => type && findField(m, type, field))) return undefined;
  if (args.length === 0) return m.member(receiver, field, m.line);
  if (verb === 'set') writeMember(m, receiver, field, args[0] as Value);
  return verb === 'set' ? receiver : undefined;
}

/** The receiver of a method that is called by its bare name. */
function implicitReceiver(m: Machine, method: string): Value | undefined {
  for (let scope: Scope | undefined = m.scope; scope; scope = scope.parent) {
    const owner = scope.kind === 'class' ? scope.owner : undefined;
    const methods = owner ? findMethods(m, ancestry(m, owner), method) : [];
    if (!owner || methods.length === 0) continue;
    return methods.every(({ definition }) => definition.role === 'static') ? refTo(owner) : receiverFor(m, owner);
  }
  if (topScope(m).variables.has(method)) return undefined;
  const imported = wildcardsOf(m, topScope(m)).find(({ refs }) =>
    refs.some((ref) => ref.kind === 'class' && ref.methods.has(method)),
  );
  const self = m.scope.nearest((scope) => scope.self !== undefined)?.self;
  return imported ?? (self && self.names.length > 0 ? self : undefined);
}

/** `this(…)`, and a method by its bare name, which the lowering marks with `()`. */
export function bareCall(m: Machine, node: Call, name: string): Value | undefined {
  if (name === 'this') {
    const { owner, self = UNKNOWN } = m.scope.nearest((scope) => scope.self !== undefined) ?? {};
    if (owner) runConstructor(m, ancestry(m, owner), self, evaluateArguments(m, node.args, node));
    return self;
  }
  if (!name.endsWith('()')) return undefined;
  const method = name.slice(0, -2);
  const invocation = evaluateArguments(m, node.args, node);
  m.line = node.line;
  const receiver = implicitReceiver(m, method);
  if (receiver) return callMethod(m, receiver, method, invocation);
  const imported = topScope(m).variables.get(method);
  return callValue(m, imported ? readVariable(m, imported) : globalValue(m, method), invocation, method);
}
