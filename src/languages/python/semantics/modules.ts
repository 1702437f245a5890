import { fromWildcards, libraryGlobal, namespace, openModule } from '../../../flow/interpret/modules.js';
import { readVariable } from '../../../flow/interpret/variables.js';
import type { Machine } from '../../../flow/machine.js';
import type { Scope } from '../../../flow/state/scope.js';
import type { Value } from '../../../flow/state/value.js';
import { named, UNKNOWN } from '../../../flow/state/value.js';

function ownModule(m: Machine, from: string, specifier: string): Value | undefined {
  const [path] = m.files.resolve(from, specifier);
  const submodule = (name: string): Value | undefined =>
    ownModule(m, from, specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`);
  if (!path || (path === from && !specifier.startsWith('.'))) {
    // A folder with no `__init__.py` is a package too.
    const isFolder =
      specifier.startsWith('.') ||
      (!m.library.knows(specifier.split('.')[0] as string) && m.files.isNamespace(from, specifier));
    return isFolder ? namespace(submodule) : undefined;
  }
  const get = (name: string): Value | undefined => {
    const scope = openModule(m, path);
    const variable = scope?.variables.get(name);
    const own = variable && readVariable(m, variable);
    // `from . import views` in a package's own `__init__.py` asks for the very name that it binds.
    if (own && own !== UNKNOWN) return own;
    return submodule(name) ?? own ?? (scope && fromWildcards(m, scope, name));
  };
  return namespace(get, (name, value) => {
    const variable = openModule(m, path)?.declare(name);
    if (variable) m.store.write(variable, value);
  });
}

export function importModule(m: Machine, specifier: string): Value {
  return ownModule(m, m.path, specifier) ?? named(m.library.resolve(specifier));
}

export function lookUpGlobal(m: Machine, scope: Scope, name: string): Value {
  return fromWildcards(m, scope, name) ?? libraryGlobal(m, scope, name);
}
