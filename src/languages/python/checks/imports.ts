import { groupBy } from '../../../core/collections.js';
import type { Check, Fix } from '../../../rules/checks/check.js';
import type { Code } from '../../../rules/checks/code.js';
import { firstStatement, insertBefore, undeclared } from '../../../rules/checks/missing-import.js';
import { closest, nodesIn } from '../../../rules/checks/nodes.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { BUILTINS, STANDARD_NAMES } from './standard-names.js';

const ONLY_READS = ['decorator', 'argument_list', 'return_statement', 'type', 'keyword_argument'];
/** With any of these, a file can have names that its text does not show. */
const DYNAMIC_WORDS = 'builtin builtins __builtin__ __builtins__ NameError global_enum _convert_';
const DYNAMIC_CALL = /^(?:(?:globals|locals|vars)\/0|exec(?:file)?\/\d+|.*\.install\/\d+)$/;
/** Comments that speak to a linter or a notebook. */
const FILE_DIRECTIVE = /\bF821\b|undefined-variable|^# Databricks/m;
const LINE_DIRECTIVE = /^[^\n]{0,300}# ?(?:noqa|type: ?ignore)/;

function hasHiddenNames(code: Code): boolean {
  const calls = [...code.leaves('globals locals vars exec execfile install')].flatMap(
    (word) => code.callOf(word) ?? [],
  );
  return (
    FILE_DIRECTIVE.test(code.text) ||
    code.holds(DYNAMIC_WORDS) ||
    calls.some(({ name, args }) => DYNAMIC_CALL.test(`${name}/${args.length}`)) ||
    [...code.leaves('modules')].some(({ parent }) => code.spell(parent) === 'sys.modules') ||
    [...code.starting('from')].some(({ last }) => last?.type === 'wildcard_import')
  );
}

function isAfterDot(word: SyntaxNode): boolean {
  return word.field === 'attribute' || (word.parent?.type === 'dotted_name' && word.parent.first !== word);
}

/** It is called, has a member read, or decorates. */
function isUse({ field, parent }: SyntaxNode): boolean {
  return field === 'object' || field === 'function' || parent?.type === 'decorator';
}

function mayDeclare(mention: SyntaxNode): boolean {
  const { parent } = mention;
  if (isUse(mention) || parent?.field === 'module_name' || parent?.parent?.field === 'module_name') return false;
  if (parent?.type === 'type')
    return closest(mention, ({ type }) => /^type_(?:parameter|alias)/.test(type)) !== undefined;
  return !ONLY_READS.includes(parent?.type ?? '');
}

/** Annotations need not be evaluated. */
function runs(mention: SyntaxNode): boolean {
  return isUse(mention) && !closest(mention, ({ type }) => type === 'type');
}

function fixOf(use: SyntaxNode, code: Code): Fix | undefined {
  const [name, member] = [use.text, code.memberOn(use)?.name.text];
  const [origin, first] = [STANDARD_NAMES.get(name), firstStatement(code, 'future_import_statement')];
  if (origin) return insertBefore(first, `from ${origin} import ${name}`);
  // `datetime.now()` and `glob(…)` want the class or function of the same name as the module.
  const wantsModule = member && (name !== 'datetime' || /^(?:datetime|timedelta|timezone|date|UTC)$/.test(member));
  return origin === '' && wantsModule ? insertBefore(first, `import ${name}`) : undefined;
}

/** There is no package scope: a name that is not built in, and that the file only ever reads, is undefined. */
export const imports: Check = (code) => {
  const { path, root } = code;
  if (path.endsWith('.pyi') || code.hasError) return [];
  // Settings files and build scripts are often run with names put in place for them, and then import nothing.
  const isModule =
    root.children.some((node) => node.has('import') && node.first?.type !== 'relative_import') &&
    !/(?:^|[/._-])conf(?:ig)?\.py$/.test(path);
  const mentions = nodesIn(root).filter((node) => node.type === 'identifier' && !isAfterDot(node));
  const hits = [...groupBy(mentions, ({ text }) => text)].flatMap(([name, own]) => {
    if (!(isModule || STANDARD_NAMES.has(name)) || own.some(mayDeclare) || BUILTINS.test(name)) return [];
    const use = own.find(runs);
    return use && !LINE_DIRECTIVE.test(code.text.slice(use.end, use.end + 320))
      ? [undeclared(use, fixOf(use, code))]
      : [];
  });
  return hits.length > 0 && hasHiddenNames(code) ? [] : hits;
};
