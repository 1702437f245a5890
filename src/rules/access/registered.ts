import { memoize } from '../../core/collections.js';
import { contains, type SyntaxNode } from '../../syntax/tree.js';
import type { Call, Code } from '../checks/code.js';
import { closest, isIdentifier } from '../checks/nodes.js';
import { type Layer, layerOf, type Route, textOf } from './route.js';

/** How a language's routers take routes by calls, as in `router.get(path, guard, handler)`. */
export interface Registration {
  /** The methods that add a route, with spaces between them. */
  verbs: string;
  /** Those that add middleware to a router, or mount another router on it. */
  uses: string[];
  isRoute(call: Call, router: string, code: Code): boolean;
  /** Which of the arguments after the path is the handler. */
  handlerOf(args: SyntaxNode[], code: Code): SyntaxNode | undefined;
  /** The middleware in a list, a spread or an object of options. Undefined for any other node. */
  partsOf(node: SyntaxNode, code: Code): SyntaxNode[] | undefined;
  /** Whether middleware also covers the routes that were added before it. */
  coversEarlier(verb: string): boolean;
}

interface Router {
  name: string;
  prefix: string;
  layers: Layer[];
}

const MAX_NESTING = 8;
const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE)\b ?/;

class Reader {
  private readonly mentionsOf = memoize((name: string) => [...this.code.mentions(name, this.code.root)]);
  readonly functionNamed = memoize((name: string): SyntaxNode | undefined => {
    for (const { parent, field } of this.code.leaves(name)) {
      const value = this.code.assignment(parent)?.value ?? parent;
      if (field === 'name' && this.code.is('functions', value)) return value;
    }
    return undefined;
  });

  constructor(
    private readonly code: Code,
    private readonly dialect: Registration,
  ) {}

  private receiverOf({ node }: Call): { object: SyntaxNode; name: SyntaxNode } | undefined {
    return this.code.member(node.first);
  }

  private layersOf(nodes: SyntaxNode[]): Layer[] {
    const { code, dialect } = this;
    return nodes.flatMap((node): Layer[] => {
      const parts = dialect.partsOf(node, code);
      if (parts) return this.layersOf(parts);
      if (code.is('strings', node)) return [];
      if (code.is('functions', node)) return [{ name: 'middleware', node, kind: undefined }];
      const value = isIdentifier(node) ? this.valueOf(node.text, node) : undefined;
      const listed = value && value.end < node.start && dialect.partsOf(value, code);
      return listed ? this.layersOf(listed) : [layerOf(node, code)];
    });
  }

  /** The last value that a name was given before a place, in a block around that place. */
  private valueOf(name: string, at: SyntaxNode): SyntaxNode | undefined {
    for (const mention of this.mentionsOf(name).toReversed()) {
      const assignment = mention.start < at.start ? this.code.assignment(this.code.userOf(mention)) : undefined;
      if (assignment?.target === mention && !contains(assignment.node, at) && this.reaches(mention, at))
        return assignment.value;
    }
    return undefined;
  }

  private reaches(node: SyntaxNode, at: SyntaxNode): boolean {
    return contains(this.code.functionAround(node) ?? this.code.root, at);
  }

  /** The calls that take a router, as in `app.use('/a', guard, router)` and `guard(mux)`. */
  private layersAround(mention: SyntaxNode): Layer[] {
    const call = this.code.callTaking(mention);
    if (!call) return [];
    const before = call.args.filter(({ start }) => start < mention.start);
    const isUse = this.dialect.uses.includes(this.receiverOf(call)?.name.text ?? '');
    if (isUse) return this.layersOf(before);
    // A call whose result is dropped sets the router up, and wraps nothing.
    if (call.node.parent?.type === 'expression_statement') return [];
    return [layerOf(call.node, this.code), ...this.layersAround(call.node)];
  }

  private usedOn(name: string, at: SyntaxNode, path: string, verb: string): Layer[] {
    const { code, dialect } = this;
    return this.mentionsOf(name).flatMap((mention) => {
      if (contains(at, mention) || !this.reaches(mention, at)) return [];
      const method = code.memberOn(mention)?.name;
      if (!method) return this.layersAround(mention);
      const layers: Layer[] = [];
      let call = mention.start < at.start || dialect.coversEarlier(verb) ? code.callOf(method) : undefined;
      while (call && dialect.uses.includes(this.receiverOf(call)?.name.text ?? '')) {
        const [first] = call.args;
        const scopes = [first, ...(first?.type === 'array' ? first.children : [])]
          .flatMap((each) => textOf(each, code) ?? [])
          .filter((each) => each.startsWith('/'));
        if (scopes.length === 0 || scopes.some((scope) => path.startsWith(scope.replace(/\/?\*?$/, ''))))
          layers.push(...this.layersOf(call.args));
        const next = code.memberOn(call.node)?.name;
        call = next && code.callOf(next);
      }
      return layers;
    });
  }

  routerOf(node: SyntaxNode, at: SyntaxNode, path: string, verb: string, depth = 0): Router {
    const { code } = this;
    const name = code.spell(node);
    if (depth > MAX_NESTING) return { name, prefix: '', layers: [] };
    const call = code.call(node);
    if (call) {
      const receiver = this.receiverOf(call);
      if (!receiver) return { name, prefix: '', layers: [] };
      const isSibling = this.dialect.verbs.split(' ').includes(receiver.name.text) && receiver.name.text !== 'all';
      const prefix = isSibling ? '' : (textOf(call.args[0], code) ?? '');
      const outer = this.routerOf(receiver.object, node, prefix + path, verb, isSibling ? depth : depth + 1);
      const own = isSibling ? [] : this.layersOf(call.args.filter((each) => !contains(each, at)));
      return { name: outer.name, prefix: outer.prefix + prefix, layers: [...outer.layers, ...own] };
    }
    if (name.includes('?')) return { name, prefix: '', layers: [] };
    const around = code.functionAround(node);
    const source = this.valueOf(name, node) ?? (around && code.callTaking(around)?.node);
    const outer = source && this.routerOf(source, at, path, verb, depth + 1);
    return {
      name,
      prefix: outer?.prefix ?? '',
      layers: [...(outer?.layers ?? []), ...this.usedOn(name, at, path, verb)],
    };
  }

  /** Takes the wrappers off a handler, as in `guard(handler)`. */
  unwrapped(node: SyntaxNode, layers: Layer[]): SyntaxNode {
    const { code } = this;
    const args = code.call(node)?.args.filter((each) => !code.is('strings', each)) ?? [];
    const inner = args.find((each) => code.is('functions', each)) ?? args.at(-1);
    if (!inner) return node;
    layers.push(layerOf(node, code), ...this.layersOf(args.filter((each) => each !== inner)));
    return this.unwrapped(inner, layers);
  }

  routeAt(word: SyntaxNode): Route[] {
    const { code, dialect } = this;
    const call = code.callOf(word);
    const receiver = call && this.receiverOf(call);
    if (!call || !receiver) return [];
    const written = textOf(call.args[0], code);
    const rest = call.args.slice(written === undefined ? 0 : 1);
    const isUse = dialect.uses.includes(word.text);
    const last = isUse ? rest.at(-1) : dialect.handlerOf(rest, code);
    if (!last || closest(call.node, ({ type }) => type === 'decorator')) return [];
    if (written === undefined && !isUse && !code.call(receiver.object)) return [];
    const path = written?.replace(HTTP_METHOD, '') ?? '';
    const router = this.routerOf(receiver.object, call.node, path, word.text);
    if (!dialect.isRoute(call, router.name, code) || (written === undefined && !router.prefix && !isUse)) return [];
    const layers = [...router.layers, ...this.layersOf(rest.filter((each) => each !== last))];
    const inner = this.unwrapped(last, layers);
    const handler = code.is('functions', inner) ? '' : code.spell(inner).replace('?', '');
    const isRouter = /rout|api\b/i.test(handler);
    if (isUse && !isRouter && (!path.startsWith('/') || layerOf(last, code).kind)) return [];
    const methods = code.memberOn(call.node)?.name;
    const listed =
      methods?.text === 'Methods' ? code.callOf(methods)?.args[0]?.text.replace(/^"|^http\.Method/, '') : undefined;
    const method =
      HTTP_METHOD.exec((listed ?? `${word.text} `).toUpperCase())?.[1] ?? HTTP_METHOD.exec(written ?? '')?.[1] ?? '';
    const name = (code.member(inner)?.name ?? inner).text;
    const body = code.is('functions', inner) ? inner : /^\w+$/.test(name) ? this.functionNamed(name) : undefined;
    const group = `${code.functionAround(call.node)?.start ?? ''} ${router.name}`;
    const { prefix } = router;
    return [
      {
        node: word,
        method,
        path: written === undefined ? prefix : path,
        prefix,
        handler,
        group,
        layers,
        body,
        isMount: isUse,
      },
    ];
  }
}

export function registeredRoutes(code: Code, dialect: Registration): Route[] {
  const reader = new Reader(code, dialect);
  return [...code.leaves([dialect.verbs, ...dialect.uses].join(' '))].flatMap((word) => reader.routeAt(word));
}

/** The function inside some wrappers, which are added to `layers`. */
export function unwrapHandler(
  node: SyntaxNode,
  layers: Layer[],
  code: Code,
  dialect: Registration,
): SyntaxNode | undefined {
  const reader = new Reader(code, dialect);
  const inner = reader.unwrapped(node, layers);
  return isIdentifier(inner) ? reader.functionNamed(inner.text) : inner;
}
