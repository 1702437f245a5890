import { groupBy } from '../../core/collections.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { type Check, type Fix, type Hit, spanOf } from './check.js';
import type { Code } from './code.js';
import { isIdentifier } from './nodes.js';

/** The names of a standard library that code hardly ever means otherwise. */
export interface StandardNames {
  names: Iterable<string>;
  /** Whether a mention of a name only reads it. Any other may import or declare it. */
  isUse(mention: SyntaxNode, code: Code): boolean;
  /** Whether a use shows that the standard name is meant. */
  isMeant(use: SyntaxNode, code: Code): boolean;
  /** Whether the file may have the name although no mention declares it. */
  isSupplied(name: string, code: Code): boolean;
  fix(name: string, code: Code): Fix | undefined;
  /** Whether another file of the package may declare it. */
  hasPackageScope: boolean;
}

/** By name, where it is imported from. Each value lists names, with spaces between them. */
export function originsOf(groups: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(groups).flatMap(([origin, names]) => names.split(' ').map((name) => [name, origin] as const)),
  );
}

/** Quotes the first line of a statement only, so that the edit stays small. */
export function insertBefore(node: SyntaxNode | undefined, line: string): Fix | undefined {
  const firstLine = node?.text.split('\n', 1)[0];
  if (!node || !firstLine) return undefined;
  return {
    at: { startIndex: node.start, endIndex: node.start + firstLine.length },
    replacement: `${line}\n${firstLine}`,
  };
}

export function insertAfter(node: SyntaxNode | undefined, line: string): Fix | undefined {
  return node && { at: spanOf(node), replacement: `${node.text}\n\n${line}` };
}

/** Passes over what must stay first: a docstring, a directive, and statements of the given type. */
export function firstStatement(code: Code, prologue?: string): SyntaxNode | undefined {
  return code.root.children.find((node) => node.type !== prologue && !code.is('strings', code.unwrap(node)));
}

export function undeclared(name: SyntaxNode, fix: Fix | undefined): Hit {
  return {
    ruleId: 'missing-import',
    severity: 'medium',
    at: spanOf(name),
    claim: `\`${name.text}\` is used, but nothing imports or declares it.`,
    invariant: 'Every name is imported or declared before it is used.',
    violatingCondition: 'This line is compiled or run.',
    fix,
  };
}

export function missingImport(standard: StandardNames): Check {
  const words = [...standard.names].join(' ');
  return (code) => {
    const mentions = code.hasError
      ? []
      : [...code.leaves(words)].filter((word) => isIdentifier(word) && code.member(word.parent)?.name !== word);
    return [...groupBy(mentions, ({ text }) => text)].flatMap(([name, own]) => {
      const use =
        own.every((mention) => standard.isUse(mention, code)) && own.find((each) => standard.isMeant(each, code));
      if (!use || standard.isSupplied(name, code)) return [];
      return [
        { ...undeclared(use, standard.fix(name, code)), unlessInPackage: standard.hasPackageScope ? name : undefined },
      ];
    });
  };
}
