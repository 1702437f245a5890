import { type Node, partsOf } from '../ir.js';
import { lastSegment } from '../library.js';
import type { Project } from '../project.js';

/** By name, the functions that the application gives its templates, each with the file that it is written in. */
export type Helpers = Map<string, { path: string; value: Node }>;

/** Finds the entries of every literal of a type, such as `FuncMap`. */
export async function helpersIn(project: Project, type: string): Promise<Helpers> {
  const helpers: Helpers = new Map();
  for (const path of await project.input.snapshot.search([type])) {
    const module = project.skips(path) ? undefined : await project.input.load(path);
    for (const part of module ? partsOf([module.body, ...module.methods.values()]) : []) {
      const node = part as Node;
      if (node.op !== 'record' || lastSegment(node.type ?? '') !== type) continue;
      for (const { key, value } of node.entries)
        if (key?.op === 'const') helpers.set(String(key.value), { path, value });
    }
  }
  return helpers;
}
