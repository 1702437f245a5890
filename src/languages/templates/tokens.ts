export interface Token {
  kind: 'word' | 'string' | 'number' | 'sign';
  /** A string's is without its quotes. */
  text: string;
  line: number;
  offset: number;
  /** No space stands before it. */
  isJoined: boolean;
}

// The limit keeps a run of quotes that are never closed from being read to its end again and again.
const TOKEN =
  /(\s*)(?:([\p{L}_$][\p{L}\d_$]*)|(\d+(?:\.\d+)?)|("(?:[^"\\]|\\.){0,1000}"|'(?:[^'\\]|\\.){0,1000}'|`[^`]*`)|([=!<>:]=|&&|\|\||\?[.:]|\S))/suy;

/** The tokens of one tag or expression. The template languages differ little in these. */
export class Tokens {
  private readonly all: Token[] = [];
  private at = 0;
  /** The offset after the closing delimiter, or the text's length if there is none. */
  readonly end: number;
  readonly isClosed: boolean = false;

  /** Reads from `start` up to the first of `closers` that stands outside strings and braces. */
  constructor(text: string, start: number, closers: string[], lineAt: (offset: number) => number) {
    this.end = text.length;
    let depth = 0;
    TOKEN.lastIndex = start;
    for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
      const [, space = '', word, number, string, sign = ''] = match;
      const offset = match.index + space.length;
      const closer = closers.find((each) => text.startsWith(each, offset) && (depth === 0 || !each.startsWith('}')));
      if (closer) {
        this.end = offset + closer.length;
        this.isClosed = true;
        break;
      }
      depth = Math.max(0, depth + Number(sign === '{') - Number(sign === '}'));
      const kind = word ? 'word' : number ? 'number' : string ? 'string' : 'sign';
      const own = word ?? number ?? string?.slice(1, -1) ?? sign;
      this.all.push({ kind, text: own, line: lineAt(offset), offset, isJoined: space === '' });
    }
  }

  get isDone(): boolean {
    return this.at >= this.all.length;
  }

  /** The line of the next token, or of the last. */
  get line(): number {
    return (this.peek() ?? this.all.at(-1))?.line ?? 1;
  }

  peek(ahead = 0): Token | undefined {
    return this.all[this.at + ahead];
  }

  /** Whether a word or a sign comes next. */
  sees(text: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token?.text === text && token.kind !== 'string';
  }

  next(): Token | undefined {
    return this.all[this.at++];
  }

  /** Passes the next token if it is one of these. */
  take(...texts: string[]): string | undefined {
    return texts.some((text) => this.sees(text)) ? this.next()?.text : undefined;
  }

  /** Reads items that commas may part, up to a closing sign. */
  list<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.isDone && !this.take(closer)) {
      const before = this.at;
      items.push(item());
      if (!this.take(',') && this.at === before) this.next();
    }
    return items;
  }
}

/** The offset after the next `ending`, or the text's length if there is none. */
export function after(text: string, ending: string, from: number): number {
  const at = text.indexOf(ending, from);
  return at < 0 ? text.length : at + ending.length;
}

/** A `//` comment on the last line of a tag would swallow the code that follows it. */
export function withoutTrailingComment(code: string): string {
  const { end, isClosed } = new Tokens(code, code.lastIndexOf('\n') + 1, ['//'], () => 1);
  return isClosed ? code.slice(0, end - 2) : code;
}
