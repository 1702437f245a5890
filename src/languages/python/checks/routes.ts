import { memoize } from '../../../core/collections.js';
import { checksIn, type Layer, layerOf, type Route, type Routing, textOf } from '../../../rules/access/route.js';
import type { Call, Code } from '../../../rules/checks/code.js';
import { nodesIn, wordsIn } from '../../../rules/checks/nodes.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

const VERBS = ['get', 'post', 'put', 'patch', 'delete'];
const ROUTE_DECORATOR = /^(.+)\.(route|api_route|websocket|get|post|put|patch|delete)$/;
/** Calls and keywords that only carry guards. */
const CARRIER = /(^|\.)(Depends|Security|permission_classes|method_decorator)$/;
const GUARD_LISTS = [
  'dependencies',
  'permission_classes',
  'decorators',
  'method_decorators',
  'auth',
  'permission_required',
];
const VIEW_CLASS = /(View|ViewSet|Resource|RequestHandler)$/;
const ACTIONS: Record<string, string> = {
  list: 'GET',
  retrieve: 'GET',
  create: 'POST',
  update: 'PUT',
  destroy: 'DELETE',
};

function layersOf(node: SyntaxNode | undefined, code: Code): Layer[] {
  if (!node || code.is('options', node) || code.is('strings', node)) return [];
  const call = code.call(node);
  if (call && CARRIER.test(call.name)) return layersOf(call.args[0], code);
  if (['list', 'tuple', 'binary_operator', 'expression_list'].includes(node.type))
    return node.children.flatMap((each) => layersOf(each, code));
  return [layerOf(node, code)];
}

function optionLayers(call: Call | undefined, code: Code): Layer[] {
  return (call?.args ?? []).flatMap((each) =>
    code.is('options', each) && GUARD_LISTS.includes(each.textOf('name')) ? layersOf(each.last, code) : [],
  );
}

export function decoratorsOn({ parent }: SyntaxNode): SyntaxNode[] {
  return parent?.type === 'decorated_definition' ? parent.ofType('decorator').flatMap(({ first }) => first ?? []) : [];
}

/** FastAPI's `Depends(…)` in a default or an annotation, and aliases such as `CurrentUser`. */
function parameterLayers(definition: SyntaxNode, code: Code): Layer[] {
  return definition.inside('parameters').flatMap((parameter) => {
    const calls = nodesIn(parameter).filter((node) => CARRIER.test(code.call(node)?.name ?? ''));
    const alias = parameter.get('type')?.first;
    if (calls.length > 0) return calls.flatMap((call) => layersOf(call, code));
    return alias && /^Current|Dep$|^(Admin|Auth\w*)User$/.test(alias.text) ? [layerOf(alias, code)] : [];
  });
}

/** The prefix and guards of a blueprint or router: from its constructor, its hooks and its inclusion in this file. */
function routerOf(name: string, code: Code): { prefix: string; layers: Layer[] } {
  const router = { prefix: '', layers: [] as Layer[] };
  for (const mention of code.mentions(name, code.root)) {
    const call = code.call(code.assignment(mention.parent)?.value) ?? code.callTaking(mention);
    router.layers.push(...optionLayers(call, code));
    router.prefix ||= textOf(call?.args.find((each) => each.textOf('name').endsWith('prefix'))?.last, code) ?? '';
    const hook = code.memberOn(mention);
    if (hook?.name.text !== 'before_request') continue;
    const definition = hook.node.parent?.type === 'decorator' ? hook.node.parent.parent?.last : undefined;
    const decorators = definition ? decoratorsOn(definition).filter((each) => each !== hook.node) : [];
    const given = [...decorators, ...(code.callOf(hook.name)?.args ?? [])];
    router.layers.push(...given.flatMap((each) => layersOf(each, code)), ...checksIn(definition).slice(0, 1));
  }
  return router;
}

function methodIn(decorators: SyntaxNode[]): string {
  const words = decorators.flatMap(wordsIn).map((word) => word.replace('require_', '').toUpperCase());
  return (
    words.find((word) => word !== 'GET' && VERBS.includes(word.toLowerCase())) ??
    words.find((word) => word === 'GET') ??
    ''
  );
}

/** A Django view takes the request first and answers it. One that this file calls is a helper. */
function isDjangoView(definition: SyntaxNode, code: Code): boolean {
  const name = definition.textOf('name');
  if (wordsIn(definition.inside('parameters')[0])[0] !== 'request' || name.startsWith('_')) return false;
  if (decoratorsOn(definition).length > 0) return code.holds('django rest_framework') || /view/.test(code.path);
  const answers = wordsIn(definition).some((word) => /^(render|redirect)$|Response/.test(word));
  return (
    answers &&
    (code.holds('django rest_framework') || /view/.test(code.path)) &&
    ![...code.leaves(name)].some((word) => code.callOf(word)?.name === name)
  );
}

function functionRoutes(
  definition: SyntaxNode,
  code: Code,
  routers: (name: string) => ReturnType<typeof routerOf>,
): Route[] {
  const decorators = decoratorsOn(definition);
  const calls = decorators
    .flatMap((each) => code.call(each) ?? [])
    .filter(({ name, args }) => ROUTE_DECORATOR.test(name) && /^(\/|$)/.test(textOf(args[0], code) ?? '/'));
  const [call] = calls;
  const name = definition.get('name');
  const others = decorators.filter((each) => !calls.some(({ node }) => node === each));
  if (
    !name ||
    (!call &&
      (code.functionAround(name.parent?.parent ?? name) ||
        definition.parent?.type === 'block' ||
        !isDjangoView(definition, code)))
  )
    return [];
  const common = { handler: name.text, body: definition.get('body') };
  if (!call)
    return [
      {
        ...common,
        node: name,
        method: methodIn(others),
        path: '',
        group: '',
        layers: others.flatMap((each) => layersOf(each, code)),
      },
    ];
  const [, group = ''] = ROUTE_DECORATOR.exec(call.name) ?? [];
  const { prefix, layers } = routers(group);
  // A decorator above the route's wraps a function that is registered already.
  const applied = others.filter(({ start }) => start > call.node.start).flatMap((each) => layersOf(each, code));
  const own = [...optionLayers(call, code), ...applied, ...parameterLayers(definition, code)];
  return [
    {
      ...common,
      node: call.node,
      method: methodIn([call.node]) || 'GET',
      path: textOf(call.args[0], code) ?? '',
      prefix,
      group,
      layers: [...layers, ...own],
    },
  ];
}

function classRoutes(type: SyntaxNode, code: Code): Route[] {
  const [name, bases] = [type.get('name'), type.inside('superclasses')];
  if (!name || !bases.some((base) => VIEW_CLASS.test(code.spell(base))) || /Base|Mixin|Abstract/.test(name.text))
    return [];
  const members = type
    .inside('body')
    .flatMap((each) => (each.type === 'decorated_definition' ? each.last : code.unwrap(each)) ?? []);
  const listed = members.flatMap((each) => (GUARD_LISTS.includes(each.textOf('left')) && each.get('right')) || []);
  const hooks = members.filter((each) =>
    /^(dispatch|initial|prepare|get_permissions|test_func)$/.test(each.textOf('name')),
  );
  const shared = [
    ...[...bases, ...decoratorsOn(type), ...listed, ...hooks.flatMap(decoratorsOn)].flatMap((each) =>
      layersOf(each, code),
    ),
    ...hooks.flatMap((hook): Layer[] =>
      hook.textOf('name') === 'get_permissions'
        ? [{ name: 'get_permissions', node: hook, kind: 'permission' }]
        : checksIn(hook).slice(0, 1),
    ),
  ];
  const path =
    decoratorsOn(type)
      .map((each) => textOf(code.call(each)?.args[0], code))
      .find((text) => text?.startsWith('/')) ?? '';
  const routes = members.flatMap((member): Route[] => {
    const [node, verb, decorators] = [member.get('name'), member.textOf('name'), decoratorsOn(member)];
    const action = decorators.map((each) => code.call(each)).find((call) => call?.name === 'action');
    const method = VERBS.includes(verb)
      ? verb.toUpperCase()
      : action
        ? methodIn([action.node]) || 'GET'
        : Object.hasOwn(ACTIONS, verb) && ACTIONS[verb];
    if (!node || !method) return [];
    const layers = [...shared, ...optionLayers(action, code), ...decorators.flatMap((each) => layersOf(each, code))];
    return [{ node, method, path, handler: `${name.text}.${verb}`, group: '', layers, body: member.get('body') }];
  });
  if (routes.length > 0) return routes;
  const checks = members.flatMap((member) => checksIn(member.get('body')));
  return [
    { node: name, method: '', path, handler: name.text, group: '', layers: [...shared, ...checks], body: undefined },
  ];
}

/** Django's `path('a/', login_required(view))`, and FastAPI's `include_router`. */
function mounts(code: Code): Route[] {
  return [...code.leaves('path re_path include_router')].flatMap((word): Route[] => {
    const call = code.callOf(word);
    const isRouter = word.text === 'include_router';
    const path = isRouter ? '' : textOf(call?.args[0], code);
    let view = call?.args[isRouter ? 0 : 1];
    if (!call || !view || path === undefined || (!isRouter && call.name !== word.text)) return [];
    const layers = optionLayers(call, code);
    for (
      let wrapper = code.call(view);
      wrapper?.args[0] && !wrapper.name.endsWith('as_view');
      wrapper = code.call(view)
    ) {
      layers.push(layerOf(wrapper.node, code));
      view = wrapper.args[0];
    }
    const handler = code.spell(view).replace('.as_view()', '');
    return [
      {
        node: word,
        method: '',
        path,
        handler,
        group: 'urls',
        layers,
        body: undefined,
        isMount: isRouter || code.is('strings', view),
      },
    ];
  });
}

function routes(code: Code): Route[] {
  const routers = memoize((name: string) => routerOf(name, code));
  const declared = [...code.starting('def class async')].flatMap((node) => {
    if (node.type === 'class_definition') return classRoutes(node, code);
    return node.type === 'function_definition' ? functionRoutes(node, code, routers) : [];
  });
  return [...declared, ...mounts(code)];
}

export const routing: Routing = {
  signs:
    /@[\w.]+\.(\w*route|websocket|get|post|put|patch|delete)\(|\(\s*request\b|(View|ViewSet|Resource|RequestHandler)\s*[,)]|include_router|\b(re_)?path\(/,
  routes,
  defaults: (code) => [code.holds('rest_framework') ? 'DEFAULT_PERMISSION_CLASSES' : 'LoginRequiredMiddleware'],
  hooks: [
    'before_request',
    'before_app_request',
    'add_middleware',
    'middleware',
    'MIDDLEWARE',
    'DEFAULT_PERMISSION_CLASSES',
    'dependencies',
    'process_view',
  ],
};
