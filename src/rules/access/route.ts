import { type SyntaxNode, walk } from '../../syntax/tree.js';
import type { Code } from '../checks/code.js';
import { isIdentifier } from '../checks/nodes.js';
import { checkKindOf, type GuardKind, guardKindOf, isGuard, isOpenByPurpose, isRefusal } from './names.js';

/** A decorator, middleware, dependency or base class that may run before a handler. */
export interface Layer {
  name: string;
  node: SyntaxNode;
  kind: GuardKind | undefined;
}

export interface Route {
  /** Where a finding goes. */
  node: SyntaxNode;
  /** In upper case, and empty where it takes any. */
  method: string;
  /** As the route spells it, without the prefix of its router. Empty where another file gives it. */
  path: string;
  /** Empty for a function with no name. */
  handler: string;
  /** The router or class. Routes of one file that share it are siblings. */
  group: string;
  prefix?: string;
  /** Its own, and those of its router, group or class. */
  layers: Layer[];
  body: SyntaxNode | undefined;
  /** It stands for routes that are declared elsewhere, and has no siblings. */
  isMount?: boolean;
  /** Its file's place is its path, so its siblings are in the files of that name nearby. */
  isByFile?: boolean;
}

/** How a language's frameworks declare routes and guards. */
export interface Routing {
  routes(code: Code): Route[];
  /** The names of settings that guard all routes like those of a file, unless a route opts out. */
  defaults(code: Code): string[];
  /** Words by which a guard is put in front of many routes. */
  hooks: string[];
}

export function layerOf(node: SyntaxNode, code: Code): Layer {
  const name = code.spell(node).replaceAll('()', '').replaceAll('"', '');
  const kind = guardKindOf(name);
  const isOptional = code
    .call(node)
    ?.args.some((each) => each.first?.text === 'optional' && /^true$/i.test(each.last?.text ?? ''));
  return { name, node, kind: kind && isOptional ? 'public' : kind };
}

/** The text of a string literal. */
export function textOf(node: SyntaxNode | undefined, code: Code): string | undefined {
  return code.is('strings', code.unwrap(node)) ? code.spell(node).slice(1, -1) : undefined;
}

export function guardsOf({ layers }: Route): Layer[] {
  return isMarkedPublic(layers)
    ? layers.filter(({ kind }) => kind === 'permission')
    : layers.filter(({ kind }) => isGuard(kind));
}

export function isMarkedPublic(layers: Layer[]): boolean {
  return layers.some(({ kind }) => kind === 'public');
}

/** The checks that some code makes itself. A refusal alone does not show what was checked. */
export function checksIn(body: SyntaxNode | undefined): Layer[] {
  const checks: Layer[] = [];
  if (!body) return checks;
  walk(body, (node) => {
    if (node.children.length > 0 || !(isIdentifier(node) || node.end - node.start === 3)) return;
    const kind = checkKindOf(node.text) ?? (isRefusal(node.text) ? 'authentication' : undefined);
    if (kind) checks.push({ name: node.text, node, kind });
  });
  return checks;
}

export function isOpen({ path, handler, prefix = '' }: Route): boolean {
  if (/admin/i.test(prefix)) return isOpenByPurpose(`admin ${path} ${handler}`);
  return [`${prefix}/${path}`, handler].some(isOpenByPurpose);
}

export function labelOf({ method, path, handler }: Route): string {
  return `\`${path ? `${method} ${path}`.trim() : handler || method}\``;
}
