import type { Node } from '../ir.js';
import type { Machine } from '../machine.js';
import type { Scope, Variable } from '../state/scope.js';
import { withStep } from '../state/taint.js';
import { mapTaints, opened, UNKNOWN, type Value, withTaints } from '../state/value.js';
import { GLOBAL } from '../summaries/effects.js';
import { partTaints } from './heap.js';

export function declareLazy(
  scope: Scope,
  { name, value, type, line }: Omit<Extract<Node, { op: 'lazy' }>, 'op'>,
): void {
  const variable = scope.declare(name, type);
  if (variable.lazy?.value === value) return;
  variable.lazy = { name, value, line };
  variable.isPending = true;
}

/** Makes functions and imports known before the statements that come ahead of them. */
export function hoist(m: Machine, body: Node[]): void {
  for (const node of body) {
    if (node.op === 'lazy' && !m.scope.variables.has(node.name)) declareLazy(m.scope, node);
    else if (node.op === 'block' && !node.isScope) hoist(m, node.body);
  }
}

function force(m: Machine, variable: Variable): void {
  const { lazy, scope, type } = variable;
  variable.isPending = false;
  if (!lazy) return;
  const { name, line } = lazy;
  variable.value = m.atLoadTime(scope, () => {
    const value = m.stored(m.typed(m.evaluate(lazy.value), type), name, line);
    return mapTaints(value, (taint) => withStep(taint, m.path, line, `It is stored in \`${name}\`.`));
  });
}

function isGlobal({ scope }: Variable): boolean {
  return scope.kind === 'module' || scope.kind === 'class';
}

function homeOf(scope: Scope): Scope | undefined {
  return scope.nearest(({ kind }) => kind !== 'block');
}

export function readVariable(m: Machine, variable: Variable): Value {
  if (variable.isPending) force(m, variable);
  const value = variable.value ?? UNKNOWN;
  if (m.recorder && isGlobal(variable) && variable.scope.module.reassigned.has(variable.name))
    return withTaints(value, partTaints(m.recorder.input(GLOBAL).taints, variable.name));
  if (value.isOpen || variable.scope === m.scope) return value;
  // Another function may have changed it at any time.
  const isShared = variable.scope.module.reassigned.has(variable.name) && homeOf(variable.scope) !== homeOf(m.scope);
  return isShared ? opened(value) : value;
}

export function writeVariable(m: Machine, variable: Variable, value: Value): void {
  // The other branch still sees what the import or declaration gave.
  if (variable.isPending) force(m, variable);
  if (isGlobal(variable)) m.recorder?.write(undefined, variable.name, value);
  m.store.write(variable, value);
}
