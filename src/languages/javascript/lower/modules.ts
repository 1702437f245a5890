import type { Node } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

function sourceOf(syntax: Syntax): Node | undefined {
  const source = syntax.get('source');
  return source && { op: 'import', specifier: source.text.slice(1, -1) };
}

export function lowerImport(syntax: Syntax): Node {
  const clause = syntax.first;
  const from = sourceOf(syntax) ?? (clause && sourceOf(clause));
  if (!from || !clause) return build.UNKNOWN;
  if (clause.type === 'import_require_clause') return build.lazy(clause.first?.text ?? '', from, syntax);
  const bindings = clause.children.flatMap((item): Node[] => {
    if (item.type === 'identifier') return [build.lazy(item.text, build.member(from, 'default', item), item)];
    if (item.type === 'namespace_import') return [build.lazy(item.first?.text ?? '', from, item)];
    return item.ofType('import_specifier').map((specifier) => {
      const name = specifier.textOf('name');
      return build.lazy(specifier.textOf('alias') || name, build.member(from, name, specifier), specifier);
    });
  });
  return build.sequence(bindings);
}

function declaredNames(node: Node): string[] {
  if (node.op === 'block') return node.body.flatMap(declaredNames);
  if (node.op === 'lazy') return [node.name];
  if (node.op !== 'assign') return [];
  const targets = node.target.op === 'pattern' ? node.target.parts.map((part) => part.target) : [node.target];
  return targets.flatMap((target) => (target?.op === 'name' ? [target.name] : []));
}

export function lowerExport(syntax: Syntax, lower: build.Lower): Node {
  const { exports, wildcards } = syntax.file.module;
  const [from, declaration] = [sourceOf(syntax), syntax.get('declaration')];
  if (declaration) {
    const node = lower(declaration);
    if (node.op === 'assign' && node.value.op === 'class') {
      node.value.definition.decorators.push(...syntax.ofType('decorator').map((decorator) => lower(decorator.first)));
    }
    for (const name of declaredNames(node))
      exports.set(syntax.has('default') ? 'default' : name, build.named(name, syntax));
    return node;
  }
  if (syntax.has('default') || syntax.has('=')) {
    const held = build.named('#default', syntax);
    exports.set('default', held);
    return build.declare(held, lower(syntax.children.at(-1)), syntax);
  }
  for (const specifier of syntax.ofType('export_clause')[0]?.children ?? []) {
    const name = specifier.textOf('name');
    exports.set(
      specifier.textOf('alias') || name,
      from ? build.member(from, name, specifier) : build.named(name, specifier),
    );
  }
  const namespace = syntax.ofType('namespace_export')[0]?.first;
  if (from && namespace) exports.set(namespace.text, from);
  else if (from && syntax.has('*')) wildcards.push(from);
  return build.UNKNOWN;
}
