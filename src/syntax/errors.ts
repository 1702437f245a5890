import type { Node } from 'web-tree-sitter';
import { parseableOf } from '../languages/registry.js';
import { readTree } from './read-tree.js';

function countErrors(root: Node): number {
  let count = 0;
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.children.filter((child): child is Node => child?.hasError === true);
    // A missing token can be a hidden node, which shows only as a parent in error with no child in error.
    if (node.isError || (node.hasError && faulty.length === 0)) count++;
    for (const child of faulty) pending.push(child);
  }
  return count;
}

/** Whether an edit leaves more parse errors than it found: grammars reject some valid code, so only the rise counts. */
export async function addsSyntaxErrors(path: string, before: string, after: string): Promise<boolean> {
  if (!parseableOf(path, before)) return false;
  const errorsAfter = (await readTree(path, after, countErrors)) ?? Number.POSITIVE_INFINITY;
  return errorsAfter > 0 && errorsAfter > ((await readTree(path, before, countErrors)) ?? 0);
}
