import { posix } from 'node:path';
import { type Registration, registeredRoutes, unwrapHandler } from '../../../rules/access/registered.js';
import { type Layer, layerOf, type Route, type Routing, textOf, withHandlers } from '../../../rules/access/route.js';
import type { Code } from '../../../rules/checks/code.js';
import { closest, sibling, wordsIn } from '../../../rules/checks/nodes.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

const HOOKS = ['preHandler', 'onRequest', 'preValidation', 'beforeHandle', 'middleware'];
const ROUTER_NAME = /(app|router|routes?|server|fastify)(\(\))?$/i;
const ROUTE_FILE = /^(route|\+server)\.[jt]s$/;

/** Express, Koa, Fastify and Hono. */
const REGISTRATION: Registration = {
  verbs: 'get post put patch delete all',
  uses: ['use', 'addHook'],
  isRoute({ node, name, args }, router, code) {
    if (name.endsWith('.addHook') || node.parent?.type === 'await_expression') return false;
    if (!/^[/*]/.test(textOf(args[0], code) ?? '/')) return false;
    // An HTTP client has the same methods, but is given no function.
    if (
      ROUTER_NAME.test(router) ||
      (args.length > 1 && code.is('functions', args.at(-1)) && !/http|client|request/i.test(router))
    )
      return true;
    const [declared] = /^\w+$/.test(router) ? code.leaves(router) : [];
    return /(Router|express|Hono|[fF]astify)\(\)$/.test(code.spell(code.assignment(declared?.parent)?.value));
  },
  handlerOf: (args) => args.at(-1),
  partsOf(node) {
    if (node.type === 'array' || node.type === 'spread_element') return node.children;
    if (node.type !== 'object') return undefined;
    return node.children.flatMap((pair) => (HOOKS.includes(pair.textOf('key')) && pair.last) || []);
  },
  coversEarlier: () => false,
};

function decoratorLayers(decorators: SyntaxNode[], code: Code): Layer[] {
  return decorators.flatMap(({ first }) => {
    const call = code.call(first);
    if (call?.name !== 'UseGuards') return first ? [layerOf(first, code)] : [];
    return call.args.map((guard) => layerOf(guard, code));
  });
}

/** NestJS. A method's decorators stand before it in the body of its class. */
function controllerRoutes(code: Code): Route[] {
  return [...code.leaves('Get Post Put Patch Delete All Query Mutation')].flatMap((word): Route[] => {
    const call = code.callOf(word);
    const decorator = call?.node.parent;
    const owner = decorator?.parent?.parent;
    if (
      decorator?.type !== 'decorator' ||
      !(decorator.parent?.type === 'class_body' || decorator.parent?.type === 'method_definition')
    )
      return [];
    let method: SyntaxNode | undefined = decorator.parent.type === 'method_definition' ? decorator.parent : decorator;
    while (method?.type === 'decorator') method = sibling(method, 1);
    const type = closest(decorator, (node) => code.is('classes', node)) ?? owner;
    if (!method || !type) return [];
    const own = method.ofType('decorator');
    for (let before = sibling(method, -1); before?.type === 'decorator'; before = sibling(before, -1)) own.push(before);
    const shared = [type, type.parent].flatMap((each) => each?.ofType('decorator') ?? []);
    const controller = shared.map(({ first }) => code.call(first)).find((each) => each?.name === 'Controller');
    const isOwnMark = (each: SyntaxNode): boolean => each !== decorator && each.first !== controller?.node;
    const verb = { Query: 'GET', Mutation: 'POST', All: '' }[word.text] ?? word.text.toUpperCase();
    return [
      {
        node: word,
        method: verb,
        path: textOf(call?.args[0], code) ?? '',
        prefix: textOf(controller?.args[0], code) ?? '',
        handler: method.textOf('name'),
        group: type.textOf('name'),
        layers: decoratorLayers([...shared, ...own].filter(isOwnMark), code),
        body: method.get('body'),
      },
    ];
  });
}

/** Next.js and SvelteKit export a function for each method. */
function fileRoutes(code: Code): Route[] {
  if (!ROUTE_FILE.test(posix.basename(code.path))) return [];
  const path = `/${posix.dirname(code.path)}`.replace(/^.*?\/(app|routes)(?=\/|$)/, '') || '/';
  return [...code.leaves('GET POST PUT PATCH DELETE')].flatMap((word): Route[] => {
    const { parent } = word;
    if (
      word.field !== 'name' ||
      !parent ||
      ![parent.parent, parent.parent?.parent].some((each) => each?.type === 'export_statement')
    )
      return [];
    const layers: Layer[] = [];
    const body = unwrapHandler(code.assignment(parent)?.value ?? parent, layers, code, REGISTRATION);
    if (!code.is('functions', body)) return [];
    return [{ node: word, method: word.text, path, handler: '', group: '', layers, body, isByFile: true }];
  });
}

/** tRPC: `name: protectedProcedure.input(…).mutation(…)`. */
function procedures(code: Code): Route[] {
  if (!code.text.includes('Procedure')) return [];
  return [...code.leaves('query mutation')].flatMap((word): Route[] => {
    const call = code.callOf(word);
    const key = call?.node.parent?.first;
    let start = call?.node;
    const layers: Layer[] = [];
    for (let link = call; link; link = code.call(start)) {
      if (link.name.endsWith('.use')) layers.push(...link.args.map((each) => layerOf(each, code)));
      start = code.member(link.node.first)?.object;
    }
    if (!call || !key || key === call.node || !start?.text.endsWith('Procedure')) return [];
    const method = word.text === 'query' ? 'GET' : 'POST';
    return [
      {
        node: key,
        method,
        path: '',
        handler: key.text,
        group: 'procedures',
        layers: [layerOf(start, code), ...layers],
        body: call.args[0],
      },
    ];
  });
}

/** Named functions that take `(req, res)`. */
function handlers(code: Code): { name: SyntaxNode; body: SyntaxNode }[] {
  return [...code.leaves('req request')].flatMap((word) => {
    const list = [word.parent, word.parent?.parent].find((each) => each?.type === 'formal_parameters');
    const body = list?.parent;
    if (!body || !/^(res|response|reply)$/.test(wordsIn(list.children[1])[0] ?? '')) return [];
    const holder = code.callTaking(body)?.node.parent ?? body.parent;
    const target = body.get('name') ?? (code.is('options', holder) ? holder?.first : code.assignment(holder)?.target);
    const name = code.member(target)?.name ?? target;
    return name ? [{ name, body }] : [];
  });
}

export const routing: Routing = {
  signs:
    /\.(get|post|put|patch|delete|all|route)\(\s*['"][/*]|\.use\(|@(Get|Post|Put|Patch|Delete|All|Query|Mutation)\(|Procedure\b|(function|const) (GET|POST|PUT|PATCH|DELETE)\b|\(req(uest)?\b[^)]{0,80}\b(res|response|reply)\b/,
  routes: (code) => [
    ...withHandlers(registeredRoutes(code, REGISTRATION), handlers(code)),
    ...controllerRoutes(code),
    ...fileRoutes(code),
    ...procedures(code),
  ],
  defaults: () => ['APP_GUARD', 'useGlobalGuards', 'clerkMiddleware'],
  hooks: ['use', 'addHook', 'forRoutes', 'middleware', 'handle'],
};
