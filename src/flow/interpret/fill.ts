import type { Position } from '../../core/catalog.js';
import { type Node, spelling } from '../ir.js';
import { argumentsAt } from '../judge/arguments.js';
import { endsWithName } from '../library.js';
import type { Invocation, Machine } from '../machine.js';
import { mapContents } from '../state/contents.js';
import type { Taint } from '../state/taint.js';
import { joinAll, opened, tainted, type Value, withTaints } from '../state/value.js';
import { partTaints, update } from './heap.js';

function isPlace(node: Node | undefined): node is Node {
  return node?.op === 'name' || (node?.op === 'member' && isPlace(node.object));
}

/** `os.write(…)` does not change `os`. */
function isLibraryItself(expression: Node, value: Value): boolean {
  return value.names.some(({ text }) => endsWithName(text, spelling(expression)));
}

/** A library call writes data into one of its inputs. */
export function fill(m: Machine, invocation: Invocation, position: Position, taints: readonly Taint[]): void {
  const [target] = argumentsAt(invocation, position);
  if (!target) return;
  if (target.refs.length === 0) m.recorder?.write(target, '', tainted(taints));
  for (const ref of target.refs) if (ref.kind === 'pointer') ref.set(withTaints(opened(ref.get()), taints));
  update(m, target, (contents, { shape }) => {
    const taintsAt = (key?: string): readonly Taint[] =>
      key && shape !== 'builder' ? partTaints(taints, key) : taints;
    const filled = mapContents(contents, (value, key) => withTaints(opened(value), taintsAt(key)));
    return { ...filled, rest: joinAll([filled.rest, tainted(taints)]), length: undefined };
  });
  const { node } = invocation;
  if (target.refs.length > 0 || taints.length === 0 || !node) return;
  const receiver = node.callee.op === 'member' ? node.callee.object : undefined;
  const place = position === 'receiver' ? receiver : node.args[Number(position)]?.value;
  if (isPlace(place) && !isLibraryItself(place, target)) m.assign(place, withTaints(target, taints));
}
