import { type Change, type ChangedFile, headRange } from '../../core/change.js';
import { groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import type { Analysis } from '../analyse.js';
import { BudgetError } from '../checks/check.js';
import { type Fault, MAX_QUOTE_LENGTH } from '../fault.js';
import { gapOf } from '../inspect.js';
import { indexLines } from '../lines.js';
import { Elsewhere } from './elsewhere.js';
import { mayHoldRoutes, type RouteFile } from './files.js';
import { type Loss, lossOf } from './lost-guard.js';
import { guardsOf, type Route } from './route.js';
import { lackOf } from './siblings.js';
import type { Description } from './wording.js';

/** From the surest to the loosest. A route keeps its identity when either its path or its handler is renamed. */
const KEYS: ((route: Route) => string | undefined)[] = [
  ({ method, path, handler, prefix }) => `${method} ${prefix} ${path} ${handler}`,
  ({ method, path, handler }) => `${method} ${path} ${handler}`,
  ({ method, path, prefix }) => (path ? `${method} ${prefix} ${path}` : undefined),
  ({ handler }) => handler || undefined,
  ({ method, body }) => body && `${method} ${body.get('body')?.text ?? body.text}`,
];

/** Head's routes to base's. */
function pairRoutes(before: Route[], after: Route[]): Map<Route, Route> {
  const pairs = new Map<Route, Route>();
  const free = new Set(before);
  for (const keyOf of KEYS) {
    const waiting = groupBy(free, keyOf);
    waiting.delete(undefined);
    for (const route of after) {
      const old = pairs.has(route) ? undefined : waiting.get(keyOf(route))?.shift();
      if (old && free.delete(old)) pairs.set(route, old);
    }
  }
  return pairs;
}

/** The changed line of head that is nearest to a line of base. */
function changeNear({ path, hunks, lineCount }: ChangedFile, line: number): Location | undefined {
  const distance = ({ oldStart, oldLines }: ChangedFile['hunks'][number]): number =>
    Math.max(0, oldStart - line, line - (oldStart + oldLines - 1));
  const [hunk] = hunks.toSorted((a, b) => distance(a) - distance(b));
  const startLine = hunk && headRange(hunk, lineCount).startLine;
  return startLine ? { path, startLine, endLine: startLine } : undefined;
}

function faultAt(
  { path, code }: RouteFile,
  { node: { line } }: Route,
  description: Description,
  cause?: Location,
): Fault {
  const lines = { startLine: line, endLine: line };
  const existingCode = indexLines(code.text).textOf(lines).trim().slice(0, MAX_QUOTE_LENGTH);
  return { ...description, confidence: 0.9, origin: 'rule', tool: 'sentinel', path, lines, existingCode, cause };
}

/** Whether a route that is new in its file came, unguarded, from another. */
async function wasMoved(route: Route, change: Change, elsewhere: Elsewhere): Promise<boolean> {
  for (const path of [...change.deleted, ...change.files.flatMap(({ oldPath }) => oldPath ?? [])]) {
    const old =
      elsewhere.skips(path) || !(await mayHoldRoutes(change.base, path)) ? undefined : await elsewhere.base(path);
    const isSame = (each: Route): boolean =>
      each.method === route.method && each.path === route.path && each.handler === route.handler;
    if (!route.isByFile && old?.routes.some((each) => isSame(each) && guardsOf(each).length <= guardsOf(route).length))
      return true;
  }
  return false;
}

async function faultsIn(changed: ChangedFile, change: Change, elsewhere: Elsewhere): Promise<Fault[]> {
  const file = await elsewhere.head(changed.path);
  if (!file?.routes.length) return [];
  const old = changed.oldPath === null ? undefined : await elsewhere.base(changed.oldPath);
  const pairs = pairRoutes(old?.routes ?? [], file.routes);
  // In a scan every route is as old as the others.
  const context = {
    elsewhere,
    list: () => change.head.list(),
    isNew: (route: Route) => old !== undefined && !pairs.has(route),
  };
  const faults: Fault[] = [];
  const losses: (Loss & { route: Route })[] = [];
  for (const route of file.routes) {
    const before = pairs.get(route);
    const loss = before && (await lossOf(before, route, file, elsewhere));
    if (loss) losses.push({ ...loss, route });
    const lack = before ? undefined : await lackOf(route, file, context);
    if (!lack) continue;
    const isExplained =
      change.mode === 'diff' &&
      ((await wasMoved(route, change, elsewhere)) || (await elsewhere.newGuardFor(route)) === 'moved');
    if (!isExplained) faults.push(faultAt(file, route, lack));
  }
  // A guard that is taken off a router is one fault, however many routes it covered.
  for (const alike of groupBy(losses, ({ guard }) => guard.node).values()) {
    const worst = alike.find(({ severity }) => severity === 'high') ?? alike[0];
    if (!worst) continue;
    const { guard, route, ...loss } = worst;
    const others = alike.length > 1 ? ` It covered ${alike.length} routes in this file.` : '';
    faults.push(faultAt(file, route, { ...loss, claim: loss.claim + others }, changeNear(changed, guard.node.line)));
  }
  return faults;
}

/** Routes that lose a guard, or lack the one that their siblings have. Base is compared here, so they need no blame. */
export async function findUnguardedRoutes(change: Change, signal: AbortSignal): Promise<Analysis> {
  const elsewhere = new Elsewhere(change);
  const result: Analysis = { faults: [], gaps: [] };
  for (const changed of change.files) {
    const { path } = changed;
    if (elsewhere.skips(path) || !(await mayHoldRoutes(change.head, path))) continue;
    try {
      if (signal.aborted) throw new BudgetError('time ran out before its routes were read');
      result.faults.push(...(await faultsIn(changed, change, elsewhere)));
    } catch (error) {
      result.gaps.push(gapOf(path, error));
    }
  }
  return result;
}
