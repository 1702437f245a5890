import { posix } from 'node:path';
import { isIdentifier, nodesIn, wordsIn } from '../checks/nodes.js';
import { callsOf } from '../checks/values.js';
import { calleesIn, type Elsewhere } from './elsewhere.js';
import type { RouteFile } from './files.js';
import { isOtherProof, phraseOf } from './names.js';
import { checksIn, guardsOf, isMarkedPublic, isOpen, type Layer, labelOf, type Route } from './route.js';
import { type Description, UNGUARDED } from './wording.js';

const MIN_SIBLINGS = 2;
const MIN_GUARDED_SHARE = 0.85;
const MAX_NEARBY_FILES = 8;

const writes = ({ method }: Route): boolean => method !== '' && method !== 'GET';
const allGuardsOf = (route: Route): Layer[] => [...guardsOf(route), ...checksIn(route.body)];
const isOpenOnPurpose = (route: Route): boolean => isOpen(route) || isMarkedPublic(route.layers);

const DATA =
  /\b(objects?|query|db|sql|find|list|all|repo|repository|service|store|storage|prisma|select|execute|save|delete|remove|update|create|export|users?|fetch|load|send|get \w+)\b/;

/** A page that reads no stored data has nothing to guard. */
function mayExposeData(route: Route): boolean {
  if (writes(route) || !route.body || /admin/i.test(`${route.prefix} ${route.path}`)) return true;
  return nodesIn(route.body).some((node) => isIdentifier(node) && DATA.test(phraseOf(node.text)));
}

/** The routes in files of the same name, under the nearest folder that has some. */
async function nearbyRoutes(path: string, paths: readonly string[], elsewhere: Elsewhere): Promise<Route[]> {
  const alike = paths.filter(
    (each) => each !== path && each.endsWith(`/${posix.basename(path)}`) && !elsewhere.skips(each),
  );
  for (let folder = posix.dirname(path); folder !== '.'; folder = posix.dirname(folder)) {
    const near = alike.filter((each) => each.startsWith(`${folder}/`)).slice(0, MAX_NEARBY_FILES);
    const routes = (await Promise.all(near.map(elsewhere.head))).flatMap((file) => file?.routes ?? []);
    if (routes.length >= MIN_SIBLINGS) return routes;
  }
  return [];
}

/** The siblings that show what a route should have. Many applications let anyone read what only users may write. */
function peersOf(route: Route, siblings: Route[]): Route[] {
  const section = ({ path }: Route): string | undefined =>
    path.split('/').find((part) => part && !/^(api|v\d+)$/.test(part));
  const inSection = siblings.filter((each) => section(each) === section(route));
  const near = inSection.length >= MIN_SIBLINGS ? inSection : siblings;
  const alike = near.filter((each) => writes(each) === writes(route));
  if (alike.length >= MIN_SIBLINGS) return alike;
  const isFrontPage = route.path === '/' && !route.prefix && route.method === 'GET' && near !== inSection;
  return !isFrontPage && (writes(route) || alike.length > 0 || /admin/i.test(`${route.prefix} ${route.path}`))
    ? near
    : [];
}

/** The guard that a new route lacks and its siblings have. `isNew` tells the routes that cannot vouch for a habit. */
export async function lackOf(
  route: Route,
  file: RouteFile,
  {
    elsewhere,
    list,
    isNew,
  }: { elsewhere: Elsewhere; list(): Promise<readonly string[]>; isNew(route: Route): boolean },
): Promise<Description | undefined> {
  if (route.isMount || isOpenOnPurpose(route) || checksIn(route.body).length > 0) return undefined;
  const isHelper =
    !route.path &&
    /^\w+$/.test(route.handler) &&
    callsOf(route.handler, file.code).some(({ name }) => name === route.handler);
  if (isHelper || !mayExposeData(route)) return undefined;
  const own = guardsOf(route);
  if (own.some(({ kind }) => kind === 'permission') || wordsIn(route.body).some(isOtherProof)) return undefined;
  let siblings = file.routes.filter((each) => each !== route && each.group === route.group && !each.isMount);
  if (route.isByFile && siblings.length < MIN_SIBLINGS)
    siblings = [...siblings, ...(await nearbyRoutes(file.path, await list(), elsewhere))];
  const peers = peersOf(
    route,
    siblings.filter((each) => !isOpenOnPurpose(each) && (!isNew(each) || allGuardsOf(each).length > 0)),
  );
  const guarded = peers.filter((each) => allGuardsOf(each).length > 0);
  if (guarded.length < MIN_SIBLINGS || guarded.length < peers.length * MIN_GUARDED_SHARE) return undefined;

  const [first = route] = guarded;
  const isShared = ({ name }: Layer): boolean =>
    peers.every((each) => guardsOf(each).some((other) => other.name === name));
  const permission = guardsOf(first).find((layer) => layer.kind === 'permission' && isShared(layer));
  if (own.length > 0 && !permission) return undefined;
  // What the siblings use beside their declared guards is no substitute for them.
  const declared = guarded.filter((each) => guardsOf(each).length > 0);
  const usual = new Set(declared.flatMap(({ body, layers }) => [...wordsIn(body), ...layers.map(({ name }) => name)]));
  const unknown = route.layers.filter(({ kind, name }) => !kind && !usual.has(name)).map(({ node }) => node);
  const callees = calleesIn(route.body, file).filter(({ text }) => !usual.has(text));
  const name = route.body ? undefined : route.handler.match(/\w+/g)?.at(-1);
  const handler = nodesIn(route.node.parent?.parent).filter((node) => isIdentifier(node) && node.text === name);
  if ((await elsewhere.mayGuard(file, unknown, callees)) || (await elsewhere.definesCheck(file.path, handler)))
    return undefined;
  const isSignedIn = own.length > 0 || (await elsewhere.isBehindGuard(file, route));
  if (isSignedIn && !permission) return undefined;

  const ruleId = isSignedIn ? 'broken-access-control' : 'missing-auth';
  const guard = (isSignedIn ? permission : allGuardsOf(first)[0])?.name;
  const lack = isSignedIn ? 'checks no permission' : 'has no guard';
  return {
    ruleId,
    severity: 'medium',
    claim: `${labelOf(route)} ${lack}, while ${guarded.length} routes beside it are guarded: ${labelOf(first)} has \`${guard}\`. Add the guard, unless the route is meant to be open.`,
    ...UNGUARDED[ruleId],
  };
}
