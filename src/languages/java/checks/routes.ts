import { guardKindOf } from '../../../rules/access/names.js';
import { type Layer, type Route, type Routing, textOf } from '../../../rules/access/route.js';
import type { Code } from '../../../rules/checks/code.js';
import { closest, nodesIn, wordsIn } from '../../../rules/checks/nodes.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

const MAPPINGS =
  'GetMapping PostMapping PutMapping PatchMapping DeleteMapping RequestMapping GET POST PUT PATCH DELETE Get Post Put Patch Delete';

export function annotationsOn(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.ofType('modifiers')[0]?.ofType('annotation', 'marker_annotation') ?? [];
}

function layerOf(node: SyntaxNode): Layer {
  const name = node.textOf('name');
  const kind = guardKindOf(name);
  const rule = wordsIn(node.get('arguments')).join(' ');
  if (kind && /^permitAll\b|\bIS_ANONYMOUS$/.test(rule)) return { name, node, kind: 'public' };
  return {
    name,
    node,
    kind: kind && /^is(Fully)?Authenticated\(\)$|\bIS_AUTHENTICATED$/.test(rule) ? 'authentication' : kind,
  };
}

function pathIn(annotations: SyntaxNode[], code: Code): string {
  const mappings = annotations.filter((each) =>
    /(Mapping|^Path|^Controller|^Get|^Post|^Put|^Delete)$/.test(each.textOf('name')),
  );
  const values = mappings
    .flatMap((each) => each.inside('arguments'))
    .filter((each) => /^(value|path|)$/.test(each.textOf('key')));
  return (
    textOf(
      values.flatMap(nodesIn).find((node) => code.is('strings', node)),
      code,
    ) ?? ''
  );
}

/** Spring, JAX-RS and Micronaut. */
function annotatedRoutes(code: Code): Route[] {
  return [...code.leaves(MAPPINGS)].flatMap((word): Route[] => {
    const [mapping, method] = [word.parent, word.parent?.parent?.parent];
    if (!mapping?.type.endsWith('annotation') || method?.type !== 'method_declaration' || !method.get('body'))
      return [];
    const type = closest(method, (node) => code.is('classes', node));
    const [own, shared] = [annotationsOn(method), annotationsOn(type)];
    const layers = [...shared, ...own].filter((each) => each !== mapping).map(layerOf);
    // The guards of an overridden method may be on the interface.
    if (layers.some(({ name }) => name === 'Override') && !layers.some(({ kind }) => kind))
      layers.push({ name: 'Override', node: mapping, kind: 'public' });
    const verb = wordsIn(mapping)
      .map((each) => /^(GET|POST|PUT|PATCH|DELETE)(MAPPING)?$/.exec(each.toUpperCase())?.[1])
      .find(Boolean);
    return [
      {
        node: word,
        method: verb ?? '',
        path: pathIn(own, code),
        prefix: pathIn(shared, code),
        handler: method.textOf('name'),
        group: type?.textOf('name') ?? '',
        layers,
        body: method.get('body'),
      },
    ];
  });
}

/** Spring Security's `requestMatchers("/admin/**").hasRole("ADMIN")`. */
function matchers(code: Code): Route[] {
  return [...code.leaves('requestMatchers antMatchers mvcMatchers pathMatchers anyRequest anyExchange')].flatMap(
    (word) => {
      const call = code.callOf(word);
      const rule = call && code.memberOn(call.node)?.name;
      if (!call || !rule) return [];
      const paths = call.args.flatMap((each) => textOf(each, code) ?? []);
      const kind = rule.text === 'access' ? 'permission' : guardKindOf(rule.text);
      const method = call.args.flatMap(wordsIn).find((each) => /^(GET|POST|PUT|PATCH|DELETE)$/.test(each)) ?? '';
      const layers = [{ name: rule.text, node: rule, kind } satisfies Layer];
      return (call.args.length === 0 ? ['/**'] : paths).map(
        (path): Route => ({ node: word, method, path, handler: '', group: '', layers, body: undefined, isMount: true }),
      );
    },
  );
}

export const routing: Routing = {
  signs: /@(\w*Mapping|GET|POST|PUT|PATCH|DELETE|Get|Post|Put|Patch|Delete)\b|Matchers\(|\.any(Request|Exchange)\(/,
  routes: (code) => [...annotatedRoutes(code), ...matchers(code)],
  defaults: () => ['anyRequest', 'anyExchange'],
  hooks: ['requestMatchers', 'antMatchers', 'addInterceptor', 'addFilterBefore', 'doFilterInternal', 'preHandle'],
};
