import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../core/location.js';
import type { ReproRunner } from '../../languages/repro.js';
import { childrenOf, type Insertion, inserted, type ReproSyntax } from '../../languages/repro-syntax.js';
import { readTree } from '../../syntax/read-tree.js';

export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

function atEntry(fn: Node, syntax: ReproSyntax, probe: string): Insertion[] {
  const body = fn.childForFieldName('body');
  if (!body) return [];
  if (!syntax.blocks.includes(body.type)) return syntax.beforeBody(body, probe);
  const first = childrenOf(body)
    .flatMap((child) => (syntax.blocks.includes(child.type) ? childrenOf(child) : child))
    .find(syntax.isStatement);
  return first ? syntax.before(first, probe) : [];
}

function insertionsFor(root: Node, range: LineRange, { syntax, probe }: ReproRunner): Insertion[] {
  const isFunction = (node: Node): boolean => syntax.functions.includes(node.type);
  const touching: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.startPosition.row >= range.endLine || node.endPosition.row + 1 < range.startLine) continue;
    if (syntax.isStatement(node) || isFunction(node)) touching.push(node);
    for (const child of childrenOf(node)) pending.push(child);
  }
  const within = touching.filter((node) => node.startPosition.row + 1 >= range.startLine);
  const around = touching.filter((node) => !within.includes(node)).reverse();
  // Loading a file runs its top level, which says nothing about a fault inside one of its functions.
  const choices = [
    within.filter((node) => isFunction(node) || ancestorsOf(node).some(isFunction)),
    within,
    ...around.map((node) => [node]),
  ];
  for (const nodes of choices) {
    const insertions = nodes.flatMap((node) =>
      isFunction(node) ? atEntry(node, syntax, probe) : syntax.before(node, probe),
    );
    if (insertions.length > 0) return insertions;
  }
  return [];
}

/**
 * The source with the runner's probe where the given lines run: before their statements, or else at the entry of what
 * holds them. No line moves. Undefined when nothing there is executed, as with a field or a constant.
 */
export async function withProbes(
  path: string,
  source: string,
  range: LineRange,
  runner: ReproRunner,
): Promise<string | undefined> {
  const found = (await readTree(path, source, (root) => insertionsFor(root, range, runner))) ?? [];
  return found.length > 0 ? inserted(source, found) : undefined;
}
