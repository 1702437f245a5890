import type { Node } from 'web-tree-sitter';
import type { Check, Hit, Mend, SourceFile } from '../check.js';
import { childrenOf, field, type Site, sitesOf, spanOfNode } from '../nodes.js';
import { findUndefinedNames } from './python.js';
import { firstStatement, insertAfter, insertBefore, undeclared } from './report.js';
import { GO_NAMES, JAVA_NAMES, NODE_MEMBERS } from './standard-names.js';

interface Dialect {
  /** Finds uses of standard names. The first group is the name, and the second a member of it. */
  uses: RegExp;
  /** Whether the member shows that the standard name is meant. */
  isMeant?(name: string, member: string): boolean;
  /** The quick test, on the text alone. It may err towards "imported". */
  isImported(name: string, text: string): boolean;
  /** Whether a mention of the name only reads it. Any other may declare it. */
  isUse(site: Site, text: string): boolean;
  mend(name: string, file: SourceFile): Mend | undefined;
  /** What declares the name for the whole package, in another file of the folder. */
  declaration?(name: string): string;
}

const anyOf = (names: Map<string, unknown>): string => [...names.keys()].join('|');
const after = ({ match }: Site, text: string): string =>
  text.slice(match.index + match[0].length, match.index + match[0].length + 40);
const has = (text: string, pattern: string): boolean => new RegExp(pattern, 'm').test(text);

const topLevel = ({ root }: SourceFile, type: string): Node | undefined =>
  childrenOf(root).find((node) => node.type === type);

const JAVASCRIPT: Dialect = {
  uses: new RegExp(String.raw`(?<![\w$.])(${anyOf(NODE_MEMBERS)})\.(\w+)`, 'g'),
  isMeant: (name, member) => NODE_MEMBERS.get(name)?.test(member) ?? false,
  // A script with no imports of its own shares its globals with others.
  isImported: (name, text) =>
    !/^(?:import|export)\b|\brequire\(|\bmodule\.exports\b/m.test(text) ||
    has(text, String.raw`\bglobal(?:s|This)?[ .][^\n]{0,200}\b${name}\b`),
  isUse: (site, text) => after(site, text).startsWith('.') || site.node.type === 'string_fragment',
  mend(name, file) {
    const isModule = /^(?:import|export)\b/m.test(file.text);
    const line = isModule ? `import * as ${name} from 'node:${name}';` : `const ${name} = require('node:${name}');`;
    return insertBefore(firstStatement(file.root), line);
  },
};

const JAVA: Dialect = {
  uses: new RegExp(String.raw`(?<![\w$.])(${anyOf(JAVA_NAMES)})\b(?:\.(\w+))?`, 'g'),
  isImported: (name, text) => text.includes(`.${name};`) || /^import [\w. ]+\*;|^import module /m.test(text),
  isUse: ({ node }) =>
    (node.type === 'type_identifier' && node.parent?.type !== 'type_parameter') ||
    field(node.parent, 'object')?.id === node.id ||
    node.parent?.type === 'method_reference',
  mend(name, file) {
    const line = `import ${JAVA_NAMES.get(name)}.${name};`;
    const [firstImport, header] = [topLevel(file, 'import_declaration'), topLevel(file, 'package_declaration')];
    return !firstImport && header
      ? insertAfter(header, line)
      : insertBefore(firstImport ?? firstStatement(file.root), line);
  },
  declaration: (name) => String.raw`\b(?:class|interface|enum|record|object) ${name}\b`,
};

const GO: Dialect = {
  uses: new RegExp(String.raw`(?<![\w.])(${anyOf(GO_NAMES)})\.([A-Z]\w*)`, 'g'),
  // A package's name need not be the last part of its path: `go-json`, `errors/v2`.
  isImported: (name, text) =>
    has(text, String.raw`^(?:import)?[ \t(]{1,20}(?:\. "|"[^"\n]{0,200}${name}(?:[-.]\w+|/v\d+)?")`),
  isUse: (site, text) => after(site, text).startsWith('.'),
  mend(name, file) {
    const path = `"${GO_NAMES.get(name)}"`;
    const list = topLevel(file, 'import_declaration')?.firstNamedChild;
    if (list?.type !== 'import_spec_list') return insertAfter(topLevel(file, 'package_clause'), `import ${path}`);
    const next = childrenOf(list).find(({ text }) => text > path) ?? childrenOf(list)[0];
    return next && { at: spanOfNode(next), replacement: `${path}\n\t${next.text}` };
  },
  declaration: (name) => String.raw`^(?:var |const |type |\t)${name}\b(?! :=|[.:(])`,
};

function findMissing(file: SourceFile, dialect: Dialect): Hit[] {
  const { text } = file;
  const isMeant = ([, name = '', member = '']: RegExpExecArray): boolean => dialect.isMeant?.(name, member) ?? true;
  const names = new Set([...text.matchAll(dialect.uses)].filter(isMeant).map(([, name = '']) => name));
  return [...names].flatMap((name): Hit[] => {
    // Around a parse error, a declaration may not look like one.
    if (dialect.isImported(name, text) || file.root.hasError) return [];
    for (const mention of sitesOf(file, new RegExp(String.raw`(?<![\w$])(?<![^.]\.)${name}(?![\w$])`, 'g'))) {
      if (!dialect.isUse(mention, text)) return [];
    }
    for (const { match, node } of sitesOf(file, dialect.uses)) {
      if (match[1] !== name || node.text !== name || !isMeant(match) || node.previousSibling?.type === '.') continue;
      return [{ ...undeclared(node, dialect.mend(name, file)), unlessInFolder: dialect.declaration?.(name) }];
    }
    return [];
  });
}

export const missingImport: Check = {
  python: findUndefinedNames,
  javascript: (file) => findMissing(file, JAVASCRIPT),
  java: (file) => findMissing(file, JAVA),
  go: (file) => findMissing(file, GO),
};
