import { type Node, partsOf } from '../../flow/ir.js';
import { act, assignment, joined, literal, unknown, variable } from '../../flow/templates/build.js';
import { ACTIONS, actionOf, type Template } from '../../flow/templates/template.js';
import { CodeWriter } from './embedded.js';
import { ExpressionLanguage } from './expression-language.js';
import { after, Tokens, withoutTrailingComment } from './tokens.js';

const LIBRARY_TAG = /<(\/?)\w+:(\w+)/y;
const ATTRIBUTE = /\s*([\w:-]+)\s*=\s*(?:"(<%=[^%]*%>|[^"]*)"|'([^']*)')/y;
/** In the generated code, a variable that stands for a piece of expression language. */
const PIECE = '$$piece';
const SCOPES = new Set(['requestScope', 'pageScope']);
const REQUEST_DATA = new Set(['param', 'paramValues', 'header', 'headerValues', 'cookie']);

function attributesAt(text: string, start: number): { attributes: Map<string, string>; end: number } {
  const attributes = new Map<string, string>();
  let end = start;
  ATTRIBUTE.lastIndex = start;
  for (let match = ATTRIBUTE.exec(text); match; match = ATTRIBUTE.exec(text)) {
    attributes.set(match[1] as string, match[2] ?? match[3] ?? '');
    end = ATTRIBUTE.lastIndex;
  }
  return { attributes, end };
}

/** Turns a page into one Java method, as a servlet container does. */
class Page {
  readonly writer: CodeWriter;
  readonly pieces: Node[] = [];
  readonly imports: string[] = [];
  isHtml = true;
  private readsExpressions = true;
  private readonly pageVariables = new Set<string>();

  constructor(private readonly text: string) {
    this.writer = new CodeWriter(text);
  }

  /** Reads what starts at an offset, and returns where it ends. */
  read(at: number): number {
    const { text, writer } = this;
    if (text.startsWith('<%--', at)) return after(text, '--%>', at);
    if (text.startsWith('<%', at)) return this.script(at);
    if (text.startsWith('${', at) && text[at - 1] !== '\\' && this.readsExpressions) {
      const tokens = new Tokens(text, at + 2, ['}'], writer.lineAt);
      writer.raw(at, this.piece(this.expression(tokens)), '$' + '{ }');
      return tokens.end;
    }
    LIBRARY_TAG.lastIndex = at;
    const [whole, slash, name] = (text[at] === '<' && LIBRARY_TAG.exec(text)) || [];
    if (!whole || !name) return at + 1;
    const { attributes, end } = attributesAt(text, at + whole.length);
    const isTest = name === 'if' || name === 'when';
    if (slash && isTest) writer.write(at, '}');
    else if (isTest) writer.write(at, `if (${this.piece(this.value(attributes.get('test'), at))}) {`);
    else if (!slash) this.tag(name, attributes, at);
    return end;
  }

  private script(at: number): number {
    const { text, writer } = this;
    const end = after(text, '%>', at + 2);
    const kind = text.charAt(at + 2);
    if (kind === '=') writer.raw(at, text.slice(at + 3, end - 2), '<%= %>');
    else if (kind === '@') this.directive(text.slice(at + 3, end - 2).trim(), at);
    else if (kind !== '!') writer.write(at, `${withoutTrailingComment(text.slice(at + 2, end - 2))} `);
    return end;
  }

  private directive(content: string, at: number): void {
    const { attributes } = attributesAt(content, content.split(/\s/, 1)[0]?.length ?? 0);
    this.imports.push(...(attributes.get('import')?.split(',') ?? []));
    if (attributes.get('isELIgnored') === 'true') this.readsExpressions = false;
    if (attributes.get('contentType')?.includes('html') === false) this.isHtml = false;
    if (content.startsWith('include')) this.include(attributes.get('file'), at);
  }

  /** A library's tag decides itself what becomes of its attributes. */
  private tag(name: string, attributes: Map<string, string>, at: number): void {
    const line = this.writer.lineAt(at);
    const target = attributes.get('var');
    if (name === 'out' && attributes.get('escapeXml') === 'false')
      this.writer.raw(at, this.piece(this.value(attributes.get('value'), at)), 'escapeXml');
    else if (name === 'include') this.include(attributes.get('page'), at);
    else if (target) {
      const given = this.value(attributes.get(name === 'set' ? 'value' : 'items'), at);
      const value: Node = name === 'forEach' ? { op: 'index', object: given, key: unknown(), line } : given;
      this.pageVariables.add(target);
      this.writer.write(at, `;${PIECE}(${this.piece(assignment(variable(`#${target}`, line), value, line))});`);
    }
  }

  private include(file: string | undefined, at: number): void {
    if (file) this.writer.write(at, `;${ACTIONS}.include(${JSON.stringify(file)});`);
  }

  private value(text = '', at = 0): Node {
    const parts: Node[] = [];
    for (let start = text.indexOf('${'); start >= 0; ) {
      const tokens = new Tokens(text, start + 2, ['}'], () => this.writer.lineAt(at));
      parts.push(this.expression(tokens));
      start = text.indexOf('${', tokens.end);
    }
    return parts.length === 1 && parts[0] ? parts[0] : joined(unknown(), ...parts);
  }

  /** It sees the page's and the request's attributes, and none of the Java variables. */
  private expression(tokens: Tokens): Node {
    return new ExpressionLanguage(tokens, (first, line) => {
      const name = SCOPES.has(first) && tokens.take('.') ? (tokens.next()?.text ?? '') : first;
      if (this.pageVariables.has(name)) return variable(`#${name}`, line);
      return REQUEST_DATA.has(name) ? variable(name, line) : act('given', line, literal(name));
    }).expression();
  }

  private piece(node: Node): string {
    return `${PIECE}${this.pieces.push(node) - 1}`;
  }
}

export async function parseJsp(text: string): Promise<Template | undefined> {
  const page = new Page(text);
  for (let at = 0; at < text.length; ) at = page.read(at);
  const imports = page.imports.map((name) => `import ${name.trim()};`).join(' ');
  const lowered = await page.writer.lower('.java', `${imports} class Page { void page() {`, '}}');
  if (!lowered) return undefined;
  for (const part of [...partsOf(lowered.body)]) {
    const node = part as Node;
    const piece =
      node.op === 'name' &&
      node.name.startsWith(PIECE) &&
      page.pieces[Number.parseInt(node.name.slice(PIECE.length), 10)];
    if (piece) Object.assign(node, { op: 'block', body: [piece], isScope: false });
    else if (!page.isHtml && actionOf(node)?.action === 'raw') Object.assign(node, { op: 'opaque', parts: [] });
  }
  return lowered;
}
