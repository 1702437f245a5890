import type { Node } from 'web-tree-sitter';
import type { Hit, Mend, SourceFile } from '../check.js';
import { closest, field } from '../nodes.js';
import { firstStatement, insertBefore, undeclared } from './report.js';
import { PYTHON_BUILTINS, PYTHON_NAMES } from './standard-names.js';

// With any of these, a file can have names that its text does not show.
const DYNAMIC_NAMES =
  /\bimport \*|\b(?:globals|locals|vars)\(\)|\bexec(?:file)?\(|builtins?(?:\b|_)|\bNameError\b|sys\.modules\b|\.install\(|\bglobal_enum\b|\._convert_\(|\bF821\b|undefined-variable|^# Databricks/m;
const ONLY_READS = /^(?:decorator|argument_list|return_statement|type)$/;

interface Mentions {
  /** Followed by a dot or a call. */
  uses: Node[];
  others: Node[];
}

function mentionsIn({ root, text }: SourceFile): Map<string, Mentions> {
  const names = new Map<string, Mentions>();
  for (const node of root.descendantsOfType('identifier')) {
    if (!node) continue;
    const { startIndex, endIndex } = node;
    const name = text.slice(startIndex, endIndex);
    if (text[startIndex - 1] === '.' || PYTHON_BUILTINS.test(name)) continue;
    const mentions = names.get(name) ?? { uses: [], others: [] };
    names.set(name, mentions);
    const isUse = text[endIndex] === '.' || text[endIndex] === '(' || text[startIndex - 1] === '@';
    mentions[isUse ? 'uses' : 'others'].push(node);
  }
  return names;
}

function isModuleOfFrom({ parent }: Node): boolean {
  return parent?.type === 'dotted_name' && field(parent.parent, 'module_name')?.id === parent.id;
}

function mayDeclare(mention: Node): boolean {
  const type = mention.parent?.type ?? '';
  if (type === 'type') return closest(mention, (around) => /^type_(?:parameter|alias)/.test(around.type)) !== undefined;
  return !ONLY_READS.test(type) && type !== 'keyword_argument' && !isModuleOfFrom(mention);
}

/** `def name(` and `import name.part` look like uses in the text. */
function isDeclaration(use: Node): boolean {
  const type = use.parent?.type ?? '';
  return type.endsWith('_definition') || (type === 'dotted_name' && !isModuleOfFrom(use));
}

/** Annotations need not be evaluated, and a member may stand on a line of its own after its dot. */
function runs(use: Node): boolean {
  return (
    field(use.parent, 'attribute')?.id !== use.id && !closest(use, ({ type }) => /^(?:type|dotted_name)$/.test(type))
  );
}

function mendOf(use: Node, root: Node): Mend | undefined {
  const [name, member] = [use.text, field(use.parent, 'attribute')?.text];
  const origin = PYTHON_NAMES.get(name);
  if (origin) return insertBefore(firstStatement(root), `from ${origin} import ${name}`);
  // `datetime.now()` and `glob(…)` want the class or function of the same name as the module.
  const wantsModule = member && (name !== 'datetime' || /^(?:datetime|timedelta|timezone|date|UTC)$/.test(member));
  return origin === '' && wantsModule ? insertBefore(firstStatement(root), `import ${name}`) : undefined;
}

/** Python has no package scope: a name that is not built in, and that the file only ever reads, is undefined. */
export function findUndefinedNames(file: SourceFile): Hit[] {
  const { path, text, root } = file;
  // Around a parse error, a declaration may not look like one.
  if (path.endsWith('.pyi') || root.hasError || DYNAMIC_NAMES.test(text)) return [];
  // Settings files and build scripts are often run with names put in place for them, and then import nothing.
  const isModule = /^(?:from|import) \w/m.test(text) && !/(?:^|[/._-])conf(?:ig)?\.py$/.test(path);
  return [...mentionsIn(file)].flatMap(([name, { uses, others }]) => {
    if (uses.length === 0 || !(isModule || PYTHON_NAMES.has(name))) return [];
    if (others.some(mayDeclare) || uses.some(isDeclaration)) return [];
    const use = uses.find(runs);
    const isWaived = use && /^[^\n]{0,300}# ?(?:noqa|type: ?ignore)/.test(text.slice(use.endIndex, use.endIndex + 320));
    return use && !isWaived ? [undeclared(use, mendOf(use, root))] : [];
  });
}
