import type { Call } from '../ir.js';
import { type FunctionDefinition, type Node, partsOf } from '../ir.js';
import { lastSegment } from '../library.js';
import type { Frame, Machine } from '../machine.js';
import { contentsOf } from '../state/contents.js';
import type { Value } from '../state/value.js';
import { named, onlyString, opened, UNKNOWN } from '../state/value.js';
import { attributesOf } from './attributes.js';
import { readField } from './heap.js';
import { runFunction } from './invoke.js';
import { topScope } from './lookup.js';
import { perhaps } from './paths.js';

/** A literal, or the name of a constant. */
function keyOf(m: Machine, node: Node | undefined): string | undefined {
  return node?.op === 'const' || node?.op === 'name'
    ? onlyString(m.within(topScope(m), () => m.evaluate(node)))
    : undefined;
}

/** By key, the innermost functions of the current file that seem to store under it. */
function findStores(m: Machine): Map<string, FunctionDefinition[]> {
  const setters = new Set(
    m.library.catalogs
      .flatMap(({ propagators = [] }) => propagators)
      .flatMap(({ name, effect }) => (effect === 'store' ? [name].flat().map(lastSegment) : [])),
  );
  const { body, methods } = m.scope.module;
  const parts = [...partsOf([body, [...methods.values()]])].filter((part) => typeof part === 'object');
  const functions = parts.filter((part): part is FunctionDefinition => 'parameters' in part);
  const stores = new Map<string, FunctionDefinition[]>();
  for (const call of parts.filter((part): part is Call => 'callee' in part)) {
    const isStore = call.callee.op === 'member' && setters.has(call.callee.name) && call.args.length === 2;
    const key = isStore ? keyOf(m, call.args[0]?.value) : undefined;
    // A function comes before those inside it.
    const home =
      key &&
      functions.findLast(
        (each) => each.line <= call.line && call.endLine <= each.endLine && [...partsOf(each.body)].includes(call),
      );
    if (home) stores.set(key, [...(stores.get(key) ?? []), home]);
  }
  return stores;
}

/** Runs what may have run before this handler. Its own faults are found when it is analysed itself. */
function runMiddleware(m: Machine, request: Value, key: string): void {
  const scope = topScope(m);
  const stores = m.remember(scope, '#stores', () => findStores(m));
  for (const definition of new Set(stores?.get(key))) {
    let { frame }: { frame?: Frame } = m;
    while (frame && frame.definition !== definition) frame = frame.caller;
    if (frame || m.skips(definition)) continue;
    const args = definition.parameters[0]?.type ? [] : [named(request.names)];
    const { length } = m.findings;
    perhaps(m, () => runFunction(m, { kind: 'function', definition, scope }, { args, spread: UNKNOWN }, undefined, {}));
    m.findings.length = length;
  }
}

export function loadAttribute(m: Machine, request: Value, key: string | undefined): Value {
  if (key === undefined) return UNKNOWN;
  const attributes = attributesOf(m);
  if (!contentsOf(attributes).fields.has(key)) runMiddleware(m, request, key);
  return opened(readField(m, attributes, key) ?? UNKNOWN);
}
