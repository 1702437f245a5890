import type { Snapshot } from '../../core/snapshot.js';
import { languageOf, parseableOf } from '../../languages/registry.js';
import { treeOf } from '../../syntax/parse.js';
import { Code } from '../checks/code.js';
import type { Route, Routing } from './route.js';

const TIMEOUT_MS = 30_000;

export interface RouteFile {
  path: string;
  code: Code;
  routing: Routing;
  routes: Route[];
}

export async function mayHoldRoutes(snapshot: Snapshot, path: string): Promise<boolean> {
  const flow = await languageOf(path)?.flow?.();
  return flow?.routing.signs.test((await snapshot.read(path)) ?? '') === true;
}

/** Undefined for a file that is missing, or in a language with no rules. */
export async function readRoutes(snapshot: Snapshot, path: string): Promise<RouteFile | undefined> {
  const text = await snapshot.read(path);
  const parseable = text === undefined ? undefined : parseableOf(path, text);
  const flow = await parseable?.language.flow?.();
  const root = parseable && flow && (await treeOf(parseable));
  if (!flow || !root) return undefined;
  const code = new Code(path, root, flow.shapes, false, performance.now() + TIMEOUT_MS);
  return { path, code, routing: flow.routing, routes: flow.routing.routes(code) };
}
