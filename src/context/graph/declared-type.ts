import { escapeRegExp } from '../../core/regexp.js';
import type { SourceFile } from '../code-tree.js';
import { familyOf } from '../paths.js';

const TYPE = String.raw`(?:\w+(?:\.|::|\\))*([A-Z]\w*)`;
const ANNOTATED = String.raw`NAME[?!]?\s*:\s*["&]?(?:mut |(?:Optional|Option|Box|Arc|Rc)[<[])?${TYPE}`;
const TYPE_FIRST = String.raw`\b${TYPE}(?:<[^;=()]{0,80}>)?[?*&]*\s+[*&$]?NAME`;
const CONSTRUCTED = String.raw`NAME\s*=\s*new ${TYPE}`;
const CALLED = String.raw`NAME\s*=\s*${TYPE}\(`;
const BUILT = String.raw`NAME\s*=\s*${TYPE}(?:\.new|::new| \{)`;

/** How each language says that the variable NAME has a type. Each pattern captures the type's last part. */
const DECLARATIONS: Partial<Record<string, string[]>> = {
  python: [ANNOTATED, CALLED],
  javascript: [ANNOTATED, CONSTRUCTED],
  java: [TYPE_FIRST, ANNOTATED, CONSTRUCTED, CALLED],
  go: [
    String.raw`NAME(?:, \w+)? :?= &?(?:\w+\.)?(?:New([A-Z]\w*)\(|(\w+)\{)`,
    String.raw`(?:^\s*|[(,] ?|var )NAME +\*?(?:\w+\.)?(\w+)(?:[,)[]|\s*$)`,
  ],
  rust: [ANNOTATED, BUILT],
  ruby: [BUILT],
  csharp: [TYPE_FIRST, CONSTRUCTED],
  php: [TYPE_FIRST, CONSTRUCTED],
  c: [TYPE_FIRST, CONSTRUCTED],
};
const SAYS_NOTHING = /^(Any|any|Object|None|Self|Union|Annotated|Readonly|Partial|Pick|Omit|[A-Z])$/;
const MAX_LINE_LENGTH = 400;

type Declarations = Map<string, { line: number; type: string }[]>;
const declarationsByFile = new WeakMap<SourceFile, Declarations>();

function findDeclarations(file: SourceFile, name: string): { line: number; type: string }[] {
  const family = familyOf(file.path);
  const shapes = DECLARATIONS[family ?? ''] ?? [];
  const pattern = new RegExp(shapes.join('|').replaceAll('NAME', () => `\\b${escapeRegExp(name)}\\b`));
  return file.lines.flatMap((text, index) => {
    if (text.length > MAX_LINE_LENGTH || !text.includes(name) || file.outline?.commentLines.has(index + 1)) return [];
    const type = pattern.exec(text)?.slice(1).find(Boolean);
    return type ? [{ line: index + 1, type }] : [];
  });
}

/** The type that the nearest declaration gives a variable or field, where the file spells one out. */
export function declaredType(file: SourceFile, variable: string, line: number): string | undefined {
  const name = variable.replace(/^[$@#]/, '');
  if (!name) return undefined;
  const byName: Declarations = declarationsByFile.get(file) ?? new Map();
  declarationsByFile.set(file, byName);
  const declarations = byName.get(name) ?? findDeclarations(file, name);
  byName.set(name, declarations);
  const type = (declarations.findLast((each) => each.line <= line) ?? declarations[0])?.type;
  return type && !SAYS_NOTHING.test(type) ? type : undefined;
}
