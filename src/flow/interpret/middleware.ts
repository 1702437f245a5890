import type { Call, FunctionDefinition, Module, Node } from '../ir.js';
import type { Library } from '../library.js';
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

/** A call that may store an attribute, and the innermost function around it. */
interface Store {
  key: Node | undefined;
  definition: FunctionDefinition;
}

// A file is interpreted many times, and its stores stay the same.
const storesOfModule = new WeakMap<Module, Store[]>();

function findStores({ body, methods }: Module, { catalogs }: Library): Store[] {
  const setters = catalogs
    .flatMap(({ propagators = [] }) => propagators)
    .flatMap(({ name, effect }) => (effect === 'store' ? [name].flat().map(lastSegment) : []));
  const stores: Store[] = [];
  const visit = (part: object, definition?: FunctionDefinition): void => {
    const { callee, args } = part as Partial<Call>;
    if (definition && callee?.op === 'member' && setters.includes(callee.name) && args?.length === 2)
      stores.push({ key: args[0]?.value, definition });
    const around = 'parameters' in part ? (part as FunctionDefinition) : definition;
    for (const child of Object.values(part)) if (child && typeof child === 'object') visit(child, around);
  };
  visit([body, ...methods.values()]);
  return stores;
}

/** The functions of the current file that seem to store under a key. */
function functionsStoring(m: Machine, key: string): Set<FunctionDefinition> {
  const { module } = m.scope;
  const stores = storesOfModule.get(module) ?? findStores(module, m.library);
  storesOfModule.set(module, stores);
  return new Set(stores.filter((store) => keyOf(m, store.key) === key).map(({ definition }) => definition));
}

/** Runs what may have run before this handler. Its own faults are found when it is analysed itself. */
function runMiddleware(m: Machine, request: Value, key: string): void {
  const scope = topScope(m);
  for (const definition of functionsStoring(m, key)) {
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
