import { fromWildcards, libraryGlobal, namespace, openModule } from '../../../flow/interpret/modules.js';
import { readVariable } from '../../../flow/interpret/variables.js';
import type { Machine } from '../../../flow/machine.js';
import type { ClassRef, Closure } from '../../../flow/state/refs.js';
import type { Scope, Variable } from '../../../flow/state/scope.js';
import type { Value } from '../../../flow/state/value.js';
import { named } from '../../../flow/state/value.js';

const PREDECLARED =
  /^(len|cap|append|copy|delete|close|min|max|recover|string|byte|rune|error|any|iota|_|u?int\d*|float\d+)$/;
const MAX_DECLARERS = 6;

/** The top-level scopes of those files of a package that declare a name. */
function declarers(m: Machine, paths: string[], name: string): Scope[] {
  if (m.survey) for (const path of paths) m.remember(m.root, `uses ${path}`, () => m.skips(path));
  if (m.skips()) return [];
  const declaring = paths.filter((path) => m.project.goNames(path)?.has(name));
  return declaring.slice(0, MAX_DECLARERS).flatMap((path) => openModule(m, path) ?? []);
}

function variableIn(m: Machine, paths: string[], name: string): Variable | undefined {
  return declarers(m, paths, name)
    .find((scope) => scope.variables.has(name))
    ?.variables.get(name);
}

/** An imported package whose name is not that of its folder. */
function packageNamed(m: Machine, scope: Scope, name: string): Value | undefined {
  for (const variable of scope.variables.values()) {
    const source = variable.lazy?.value;
    const [path] = source?.op === 'import' ? m.project.modules.resolve(scope.module.path, source.specifier) : [];
    if (path && !m.skips() && m.project.goNames(path)?.has(`package ${name}`)) return readVariable(m, variable);
  }
  return undefined;
}

function ownPackage(m: Machine, from: string, specifier: string): Value | undefined {
  const paths = m.project.modules.resolve(from, specifier);
  if (paths.length === 0 || (m.library.knows(specifier) && !specifier.includes('.'))) return undefined;
  return namespace(
    (name) => {
      const variable = variableIn(m, paths, name);
      return variable && readVariable(m, variable);
    },
    (name, value) => {
      const variable = variableIn(m, paths, name);
      if (variable) m.store.write(variable, value);
    },
  );
}

export function importPackage(m: Machine, specifier: string): Value {
  return ownPackage(m, m.path, specifier) ?? named(m.library.resolve(specifier.replace(/\/v\d+(?=\/|$)/, '')));
}

export function packageVariable(m: Machine, name: string): Variable | undefined {
  if (PREDECLARED.test(name)) return undefined;
  const { module } = m.scope;
  return m.remember(module, name, () => variableIn(m, m.project.modules.siblings(module.path), name));
}

export function lookUpGlobal(m: Machine, scope: Scope, name: string): Value {
  return (
    fromWildcards(m, scope, name) ??
    (PREDECLARED.test(name) ? undefined : packageNamed(m, scope, name)) ??
    libraryGlobal(m, scope, name)
  );
}

/** A method may stand in any file of its type's package. */
export function methodsElsewhere(m: Machine, type: ClassRef, name: string): Closure[] | undefined {
  if (type.definition.isInterface) return undefined;
  return m.remember(type, `method ${name}`, () => {
    for (const scope of declarers(m, m.project.modules.siblings(type.scope.module.path), name)) {
      const definition = scope.module.methods.get(type.definition.name)?.find((method) => method.name === name);
      if (definition) return [{ kind: 'function', definition, scope, owner: type } satisfies Closure];
    }
    return undefined;
  });
}
