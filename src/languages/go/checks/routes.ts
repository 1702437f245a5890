import { type Registration, registeredRoutes } from '../../../rules/access/registered.js';
import { type Routing, textOf, withHandlers } from '../../../rules/access/route.js';
import type { Code } from '../../../rules/checks/code.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

/** net/http, Gin, Echo, chi, Fiber and gorilla/mux. */
const REGISTRATION: Registration = {
  verbs: 'GET POST PUT PATCH DELETE Any Get Post Put Patch Delete All Handle HandleFunc',
  uses: ['Use', 'Mount'],
  isRoute({ node, name, args }, _router, code) {
    const path = textOf(args[0], code);
    if (name.endsWith('.Use')) return false;
    const isStatement = node.parent?.type === 'expression_statement' || code.memberOn(node) !== undefined;
    return isStatement && path !== undefined && (/^([A-Z]+ )?\//.test(path) || /\.[A-Z]+$/.test(name));
  },
  // Echo takes its middleware after the handler.
  handlerOf: (args, code) =>
    code.root.ofType('import_declaration').some(({ text }) => text.includes('labstack/echo')) ? args[0] : args.at(-1),
  partsOf: (node) => (node.type === 'variadic_argument' ? node.children : undefined),
  coversEarlier: (verb) => verb.startsWith('Handle'),
};

function handlers(code: Code): { name: SyntaxNode; body: SyntaxNode }[] {
  return code.root.ofType('function_declaration', 'method_declaration').flatMap((body) => {
    const name = body.get('name');
    const takesRequest = body
      .inside('parameters')
      .some((each) => /^\*?(http\.ResponseWriter|(gin|echo)\.Context|fiber\.Ctx)$/.test(each.textOf('type')));
    return name && takesRequest ? [{ name, body }] : [];
  });
}

export const routing: Routing = {
  signs:
    /\.(GET|POST|PUT|PATCH|DELETE|Any|Get|Post|Put|Patch|Delete|All|Handle|HandleFunc|Mount)\(\s*["`]|ResponseWriter|(gin|echo)\.Context|fiber\.Ctx/,
  routes: (code) => withHandlers(registeredRoutes(code, REGISTRATION), handlers(code)),
  defaults: () => [],
  hooks: ['Use', 'Group', 'With', 'Mount', 'ListenAndServe', 'ServeHTTP'],
};
