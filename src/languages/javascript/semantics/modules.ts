import { prototypeOf } from '../../../flow/interpret/members.js';
import { fromWildcards, namespace, openModule } from '../../../flow/interpret/modules.js';
import type { FunctionDefinition, Node } from '../../../flow/ir.js';
import type { Machine } from '../../../flow/machine.js';
import { contentsOf } from '../../../flow/state/contents.js';
import type { Ref } from '../../../flow/state/refs.js';
import { objectsOf } from '../../../flow/state/refs.js';
import type { Scope } from '../../../flow/state/scope.js';
import type { Value } from '../../../flow/state/value.js';
import { named, refTo, UNKNOWN } from '../../../flow/state/value.js';

const MAX_EXPORTS = 2000;

export function declareModuleNames(m: Machine, scope: Scope): void {
  const exports = refTo(m.newObject('instance'));
  scope.declare('exports').value = exports;
  scope.declare('module').value = refTo(m.newObject('instance', { fields: new Map([['exports', exports]]) }));
}

/** What `require` gives for a file of the project. */
function exportsOf(m: Machine, scope: Scope): Value {
  const { exports, wildcards } = scope.module;
  if (exports.size + wildcards.length === 0) {
    const [module] = objectsOf(scope.variables.get('module')?.value ?? UNKNOWN);
    return (module && contentsOf(module).fields.get('exports')) ?? UNKNOWN;
  }
  const exported = (name: string, node: Node): Value | undefined =>
    node.op === 'name'
      ? m.within(scope, () => m.evaluate(node))
      : m.remember(scope, `export ${name}`, () => m.atLoadTime(scope, () => m.evaluate(node)));
  return namespace((name) => {
    const node = exports.get(name);
    return node ? exported(name, node) : fromWildcards(m, scope, name);
  });
}

function ownModule(m: Machine, from: string, specifier: string): Value | undefined {
  const isLibrary = m.library.knows(specifier);
  const path = isLibrary ? undefined : m.files.resolve(from, specifier).find((each) => !each.endsWith('.d.ts'));
  if (!path) return specifier.startsWith('.') ? UNKNOWN : undefined;
  const scope = openModule(m, path);
  return scope ? exportsOf(m, scope) : UNKNOWN;
}

export function importModule(m: Machine, specifier: string): Value {
  return ownModule(m, m.path, specifier) ?? named(m.library.resolve(specifier.replace(/^node:/, '')));
}

/** The functions that a file lets others call. */
export function exportedFunctions(m: Machine, scope: Scope): Set<FunctionDefinition> {
  const byName = [...scope.module.exports.values()].filter(({ op }) => op === 'name');
  const exported = [exportsOf(m, scope), ...byName.map((node) => m.within(scope, () => m.evaluate(node)))];
  const reached = new Set<Ref>(exported.flatMap(({ refs }) => refs));
  for (const ref of reached) {
    const properties = ref.kind === 'object' ? ref : 'properties' in ref ? ref.properties : undefined;
    const held = [
      ...(properties ? contentsOf(properties).fields.values() : []),
      ...(ref.kind === 'function' ? [prototypeOf(m, ref)] : []),
    ];
    for (const inner of held.flatMap(({ refs }) => refs)) if (reached.size < MAX_EXPORTS) reached.add(inner);
    if (ref.kind === 'object' && ref.type) reached.add(ref.type);
    if (ref.kind === 'class') for (const method of [...ref.methods.values()].flat()) reached.add(method);
  }
  return new Set([...reached].flatMap((ref) => (ref.kind === 'function' ? [ref.definition] : [])));
}
