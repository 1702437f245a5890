// Declarations are read from the text, to choose which files to parse. Saying too much costs time alone.

export interface Declaration {
  name: string;
  kind: 'type' | 'function' | 'value';
  /** The index of the row that names it. */
  row: number;
  indent: number;
  parent: Declaration | undefined;
  /** No other file can use it. */
  isPrivate: boolean;
}

type Found = Pick<Declaration, 'name' | 'kind'> | undefined;
type Reader = (code: string, parent: Declaration | undefined) => Found;

const MAX_ROW_LENGTH = 300;
/** What is indented further is part of the declaration around it. */
const MAX_INDENT = 32;
const STATEMENT = /^(?:if|for|while|switch|catch|try|else|return|function|await|new|throw|super|finally)\b/;

const RECEIVER = /^(?:func +\((?:\w+ +)?\*?(\w+)|([\w$]+)\.prototype\.)/;

const JAVA_ANNOTATION = /@(?!interface)[\w.]+(?:\([^()]*\))? */g;
const JAVA_TYPE = /^(?:[a-z-]+ +){0,5}?(?:class|@?interface|enum|record) +(\w+)/;
const JAVA_MEMBER = /^[^(=;]*?\b(\w+) *([(=;])/;
const JAVA_UNNAMED_START = /^(?:public|protected|private|static)\b[^(=;{]*$/;

const JS_TYPE = /^(?:(?:export|default|abstract|declare) +)*(?:class|interface|namespace) +(?!extends\b)([\w$]+)/;
const JS_FUNCTION = /^(?:(?:export|default|async) +)*function[* ]+([\w$]+)/;
const JS_DEFAULT = /^(?:export +default\b|(?:module\.exports|export) *=)/;
const JS_ASSIGNED = /^(?:(?:export +)?(?:const|let|var|type) +([\w$]+)|(?:[\w$]+\.)+([\w$]+) *=(?!=))/;
const JS_MEMBER =
  /^(?:(?:public|protected|private|static|readonly|override|abstract|async|get|set) +)*[*#]?([\w$]+)[?!]? *([(<=:])/;
const JS_HOLDS_FUNCTION = /\bfunction\b|=>|[=:] *(?:async *)?\($/;

function found(name: string | undefined, kind: Declaration['kind']): Found {
  return name ? { name, kind } : undefined;
}

const readPython: Reader = (code, parent) => {
  if (parent && parent.kind !== 'type') return undefined;
  const [, called, type, value] = /^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+) *(?::[^=]+)?=(?!=))/.exec(code) ?? [];
  return found(called, 'function') ?? found(type, 'type') ?? found(value, 'value');
};

const readJava: Reader = (annotated, parent) => {
  if (parent && parent.kind !== 'type') return undefined;
  const code = annotated.replace(JAVA_ANNOTATION, '');
  const [, name, next] = (parent && JAVA_MEMBER.exec(code)) ?? [];
  return found(JAVA_TYPE.exec(code)?.[1], 'type') ?? found(name, next === '(' ? 'function' : 'value');
};

const readJavaScript: Reader = (code, parent) => {
  const named = found(JS_TYPE.exec(code)?.[1], 'type') ?? found(JS_FUNCTION.exec(code)?.[1], 'function');
  if (named) return named;
  if (JS_DEFAULT.test(code)) return found('default', 'value');
  const kind = JS_HOLDS_FUNCTION.test(code) ? 'function' : 'value';
  const [, variable, property] = JS_ASSIGNED.exec(code) ?? [];
  if (variable || property) return !parent || kind === 'function' ? found(variable ?? property, kind) : undefined;
  const [, member, next = ''] = (!STATEMENT.test(code) && JS_MEMBER.exec(code)) || [];
  const isCall = '(<'.includes(next);
  if (parent?.kind === 'type') return found(member, isCall ? 'function' : kind);
  const opensMethod = /\)(?::[^=]*)? *\{$/.test(code) || (parent?.kind === 'value' && code.endsWith('('));
  return (isCall ? opensMethod : kind === 'function') ? found(member, 'function') : undefined;
};

const readGo: Reader = (code, parent) => {
  if (parent) return parent.kind === 'function' ? undefined : readGoMember(code, parent);
  const [, called, keyword, name] = /^(?:func +(?:\([^)]*\) *)?(\w+)|(type|var|const) +(\w+|\())/.exec(code) ?? [];
  return found(called, 'function') ?? found(name, keyword === 'type' || name === '(' ? 'type' : 'value');
};

/** A field, a method of an interface, or one of a group such as `var (`. */
function readGoMember(code: string, parent: Declaration): Found {
  const [, name, rest = ''] = (parent.kind === 'type' && /^(\w+)(.*)/.exec(code)) || [];
  return found(name, rest.startsWith('(') ? 'function' : /^ +(struct|interface)\b/.test(rest) ? 'type' : 'value');
}

const READERS: Record<string, Reader> = {
  python: readPython,
  java: readJava,
  javascript: readJavaScript,
  go: readGo,
};

/** A Go method stands outside its type, and so does one that is put on a prototype. */
function receiverOf(code: string, row: number): Declaration | undefined {
  const name = RECEIVER.exec(code)?.slice(1).find(Boolean);
  return name
    ? { name, kind: 'type', row, indent: Number.POSITIVE_INFINITY, parent: undefined, isPrivate: false }
    : undefined;
}

function outside(declaration: Declaration | undefined, indent: number): Declaration | undefined {
  let outer = declaration;
  while (outer && outer.indent >= indent) outer = outer.parent;
  return outer;
}

/** For each row, the innermost declaration that it is part of, going by indentation. */
export function declarationsByRow(rows: string[], language: string): (Declaration | undefined)[] {
  // Lombok gives private fields their getters.
  const hidesPrivate = language === 'java' && !rows.some((row) => row.startsWith('import lombok'));
  let current: Declaration | undefined;
  let unnamed: { code: string; indent: number } | undefined;
  return rows.map((text, row) => {
    const trimmed = text.trimStart();
    if (trimmed === '' || isComment(trimmed)) return current;
    const indent = unnamed?.indent ?? text.length - trimmed.length;
    if (indent > MAX_INDENT) return current;
    const code = ((unnamed?.code ?? '') + trimmed).slice(0, MAX_ROW_LENGTH).trimEnd();
    const outer = outside(current, indent);
    const own = READERS[language]?.(code, outer);
    // A long Java signature may break before its name.
    unnamed = !own && language === 'java' && JAVA_UNNAMED_START.test(code) ? { code: `${code} `, indent } : undefined;
    if (!own && /^(export|import)\b/.test(text)) current = undefined;
    if (!own) return current;
    const parent = outer ?? receiverOf(code, row);
    current = { ...own, row, indent, parent, isPrivate: hidesPrivate && /\bprivate /.test(code.split('(')[0] ?? '') };
    return current;
  });
}

export function isComment(row: string): boolean {
  return /^\s*(\/[/*]|\*( |\/|$)|#(?![\w$]+ *[(=]))/.test(row);
}

/** A declaration and those around it, innermost first. */
export function withParents(declaration: Declaration | undefined): Declaration[] {
  return declaration ? [declaration, ...withParents(declaration.parent)] : [];
}
