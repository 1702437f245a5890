import type { Module } from '../ir.js';
import type { Machine } from '../machine.js';
import type { Namespace } from '../state/refs.js';
import { Scope } from '../state/scope.js';
import { named, refTo, type Value } from '../state/value.js';
import { hoist } from './variables.js';

const MAX_NESTED_LOADS = 30;

/** Runs a file's top level. A statement that exits does not hide the definitions after it. */
export function runModule(m: Machine, module: Module): Scope {
  const scope = new Scope(module, undefined, 'module');
  m.moduleScopes.set(module.path, scope);
  m.consulted.add(module.path);
  m.atLoadTime(scope, () => {
    m.semantics.declareModuleNames?.(m, scope);
    hoist(m, module.body);
    for (const node of module.body) {
      m.isLive = true;
      m.evaluate(node);
    }
  });
  return scope;
}

export function openModule(m: Machine, path: string): Scope | undefined {
  const known = m.moduleScopes.get(path);
  if (known || m.frame.loadDepth > MAX_NESTED_LOADS) return known;
  if (m.skips(path)) return undefined;
  const module = m.project.module(path);
  if (module?.language !== m.language) return undefined;
  // What another file does as it loads is found when that file is analysed.
  const [findings, entries] = [m.findings.length, m.entries.length];
  const scope = runModule(m, module);
  m.findings.length = findings;
  m.entries.length = entries;
  return scope;
}

/** What one of a file's `import *` lines supplies under a name, from the project's own files. */
export function fromWildcards(m: Machine, scope: Scope, name: string): Value | undefined {
  return m.remember(scope, `* ${name}`, () => {
    for (const source of wildcardsOf(m, scope)) {
      for (const ref of source.refs) {
        const found = ref.kind === 'namespace' ? ref.get(name) : undefined;
        if (found) return found;
      }
    }
    return undefined;
  });
}

export function wildcardsOf(m: Machine, scope: Scope): Value[] {
  const evaluateAll = (): Value[] => scope.module.wildcards.map((node) => m.evaluate(node));
  return m.remember(scope, '*', () => m.atLoadTime(scope, evaluateAll)) ?? [];
}

export function namespace(get: Namespace['get'], set?: Namespace['set']): Value {
  return refTo({ kind: 'namespace', get, set });
}

/** What a name that no scope declares is called in the catalogs: a global, or a member of a library's `import *`. */
export function libraryGlobal(m: Machine, scope: Scope, name: string): Value {
  const imported = wildcardsOf(m, scope).flatMap(({ names }) => m.library.member(names, name));
  return named([...m.library.resolve(name), ...imported]);
}
