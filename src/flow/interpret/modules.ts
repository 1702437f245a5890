import { posix } from 'node:path';
import { stemOf } from '../../context/paths.js';
import type { Module, Node } from '../ir.js';
import type { Machine } from '../machine.js';
import { contentsOf } from '../state/contents.js';
import { type Namespace, objectsOf } from '../state/refs.js';
import { Scope, type Variable } from '../state/scope.js';
import { named, refTo, UNKNOWN, type Value } from '../state/value.js';
import { hoist, readVariable } from './variables.js';

const MAX_CANDIDATES = 3;
const MAX_NESTED_LOADS = 30;

/** Runs a file's top level. A statement that exits does not hide the definitions after it. */
export function runModule(m: Machine, module: Module): Scope {
  const scope = new Scope(module, undefined, 'module');
  m.moduleScopes.set(module.path, scope);
  m.consulted.add(module.path);
  m.atLoadTime(scope, () => {
    if (m.language === 'javascript') {
      const exports = refTo(m.newObject('instance'));
      scope.declare('exports').value = exports;
      scope.declare('module').value = refTo(m.newObject('instance', { fields: new Map([['exports', exports]]) }));
    }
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

function namespace(get: Namespace['get'], set?: Namespace['set']): Value {
  return refTo({ kind: 'namespace', get, set });
}

function importPython(m: Machine, from: string, specifier: string): Value | undefined {
  const [path] = m.project.modules.resolve(from, specifier);
  const submodule = (name: string): Value | undefined =>
    importPython(m, from, specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`);
  if (!path || (path === from && !specifier.startsWith('.'))) {
    // A folder with no `__init__.py` is a package too.
    const isFolder =
      specifier.startsWith('.') ||
      (!m.library.knows(specifier.split('.')[0] as string) && m.project.hasFolder(specifier.replaceAll('.', '/')));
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

/** What `require` gives for a file of the project. */
export function exportsOf(m: Machine, scope: Scope): Value {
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

function importJavaScript(m: Machine, from: string, specifier: string): Value | undefined {
  const isLibrary = m.library.knows(specifier);
  const path = isLibrary
    ? undefined
    : m.project.modules.resolve(from, specifier).find((each) => !each.endsWith('.d.ts'));
  if (!path) return specifier.startsWith('.') ? UNKNOWN : undefined;
  const scope = openModule(m, path);
  return scope ? exportsOf(m, scope) : UNKNOWN;
}

/** The top-level scopes of those files of a Go package that declare a name. */
export function goDeclarers(m: Machine, paths: string[], name: string): Scope[] {
  if (m.survey) for (const path of paths) m.remember(m.root, `uses ${path}`, () => m.skips(path));
  if (m.skips()) return [];
  const declaring = paths.filter((path) => m.project.goNames(path)?.has(name));
  return declaring.slice(0, 2 * MAX_CANDIDATES).flatMap((path) => openModule(m, path) ?? []);
}

export function goVariable(m: Machine, paths: string[], name: string): Variable | undefined {
  return goDeclarers(m, paths, name)
    .find((scope) => scope.variables.has(name))
    ?.variables.get(name);
}

/** An imported Go package whose name is not that of its folder. */
export function goPackageNamed(m: Machine, scope: Scope, name: string): Value | undefined {
  for (const variable of scope.variables.values()) {
    const source = variable.lazy?.value;
    const [path] = source?.op === 'import' ? m.project.modules.resolve(scope.module.path, source.specifier) : [];
    if (path && !m.skips() && m.project.goNames(path)?.has(`package ${name}`)) return readVariable(m, variable);
  }
  return undefined;
}

function importGo(m: Machine, from: string, specifier: string): Value | undefined {
  const paths = m.project.modules.resolve(from, specifier);
  if (paths.length === 0 || (m.library.knows(specifier) && !specifier.includes('.'))) return undefined;
  return namespace(
    (name) => {
      const variable = goVariable(m, paths, name);
      return variable && readVariable(m, variable);
    },
    (name, value) => {
      const variable = goVariable(m, paths, name);
      if (variable) m.store.write(variable, value);
    },
  );
}

/** A class of the project, by its package or else by the folder of the file that asks. */
export function javaClass(m: Machine, name: string, inPackage: string | undefined): Value | undefined {
  const from = m.path;
  const classes = m.project.classFiles(name);
  if (classes.length === 0) return undefined;
  const own = m.scope.module.package;
  const folder = `/${(inPackage ?? own ?? '').replaceAll('.', '/')}`;
  const isPlaced = (path: string): boolean =>
    (inPackage === undefined && posix.dirname(path) === posix.dirname(from)) ||
    `/${posix.dirname(path)}`.endsWith(folder);
  const placed = m.project.modules.named(from, name).filter(isPlaced);
  // Folders need not mirror packages.
  const isMirrored = own !== undefined && `/${posix.dirname(from)}`.endsWith(`/${own.replaceAll('.', '/')}`);
  for (const path of placed.length > 0 || isMirrored ? placed.slice(0, 1) : classes.slice(0, MAX_CANDIDATES)) {
    const scope = openModule(m, path);
    const variable = scope?.variables.get(stemOf(path));
    if (variable && (placed.length > 0 || scope?.module.package === (inPackage ?? own)))
      return readVariable(m, variable);
  }
  return undefined;
}

function importJava(m: Machine, specifier: string): Value {
  const [first = '', ...rest] = specifier.split('.');
  return rest.reduce((owner, name) => m.member(owner, name, 0), named(m.library.resolve(first)));
}

const IMPORTERS = { python: importPython, javascript: importJavaScript, go: importGo };

export function runImport(m: Machine, specifier: string): Value {
  const { language, path } = m;
  if (language === 'java') return importJava(m, specifier);
  const own = IMPORTERS[language](m, path, specifier);
  if (own) return own;
  const name = language === 'go' ? specifier.replace(/\/v\d+(?=\/|$)/, '') : specifier.replace(/^node:/, '');
  return named(m.library.resolve(name));
}
