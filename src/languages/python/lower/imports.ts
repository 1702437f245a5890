import type { Node } from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

export function lowerImport(syntax: Syntax): Node {
  return build.sequence(
    syntax.all('name').map((item) => {
      const isAliased = item.type === 'aliased_import';
      const specifier = isAliased ? item.textOf('name') : (item.first?.text ?? '');
      return build.lazy(isAliased ? item.textOf('alias') : specifier, { op: 'import', specifier }, item);
    }),
  );
}

export function lowerImportFrom(syntax: Syntax): Node {
  const from: Node = { op: 'import', specifier: syntax.textOf('module_name') };
  if (syntax.ofType('wildcard_import').length > 0) syntax.file.module.wildcards.push(from);
  return build.sequence(
    syntax.all('name').map((item) => {
      const name = item.type === 'aliased_import' ? item.textOf('name') : item.text;
      return build.lazy(item.textOf('alias') || name, build.member(from, name, item), item);
    }),
  );
}
