import { posix } from 'node:path';
import { ownField } from '../../../flow/interpret/classes.js';
import { openModule, wildcardsOf } from '../../../flow/interpret/modules.js';
import { readVariable } from '../../../flow/interpret/variables.js';
import type { Machine } from '../../../flow/machine.js';
import type { Scope } from '../../../flow/state/scope.js';
import type { Value } from '../../../flow/state/value.js';
import { named } from '../../../flow/state/value.js';

const MAX_CANDIDATES = 3;

/** A class of the project, by its package or else by the folder of the file that asks. */
function ownClass(m: Machine, name: string, inPackage: string | undefined): Value | undefined {
  const from = m.path;
  const classes = m.files.filesNamed(from, name).filter((path) => path.endsWith('.java'));
  if (classes.length === 0) return undefined;
  const own = m.scope.module.package;
  const folder = `/${(inPackage ?? own ?? '').replaceAll('.', '/')}`;
  const isPlaced = (path: string): boolean =>
    (inPackage === undefined && posix.dirname(path) === posix.dirname(from)) ||
    `/${posix.dirname(path)}`.endsWith(folder);
  const placed = classes.filter(isPlaced);
  // Folders need not mirror packages.
  const isMirrored = own !== undefined && `/${posix.dirname(from)}`.endsWith(`/${own.replaceAll('.', '/')}`);
  for (const path of placed.length > 0 || isMirrored ? placed.slice(0, 1) : classes.slice(0, MAX_CANDIDATES)) {
    const scope = openModule(m, path);
    const variable = scope?.variables.get(posix.parse(path).name);
    if (variable && (placed.length > 0 || scope?.module.package === (inPackage ?? own)))
      return readVariable(m, variable);
  }
  return undefined;
}

export function importName(m: Machine, specifier: string): Value {
  const [first = '', ...rest] = specifier.split('.');
  return rest.reduce((owner, name) => m.member(owner, name, 0), named(m.library.resolve(first)));
}

export function packageMember(m: Machine, object: Value, name: string): Value | undefined {
  const inPackage = /^[A-Z]/.test(name) ? object.names[0]?.text : undefined;
  return inPackage && /^[a-z\d_.]+$/.test(inPackage) ? ownClass(m, name, inPackage) : undefined;
}

export function lookUpGlobal(m: Machine, scope: Scope, name: string): Value {
  const wildcards = wildcardsOf(m, scope);
  const isType = /^[A-Z]/.test(name);
  if (isType) {
    const packages = [undefined, ...wildcards.flatMap(({ names }) => names[0]?.text ?? [])];
    for (const inPackage of packages) {
      const found = ownClass(m, name, inPackage);
      if (found) return found;
    }
  }
  const owner = wildcards.find(({ refs }) => refs.some((ref) => ref.kind === 'class' && ownField(m, ref, name)));
  if (owner) return m.member(owner, name, 0);
  const imported = wildcards.flatMap(({ names }) => m.library.member(names, name));
  const known = imported.filter(({ text }) => m.library.knows(text));
  return named([...known, ...m.library.resolve(isType ? `java.lang.${name}` : name)]);
}
