import { Parser } from 'htmlparser2';

export interface Attribute {
  value: string;
  offset: number;
}

export interface MarkupVisitor {
  open(name: string, attributes: Map<string, Attribute>, offset: number): void;
  /** Called for each element that was opened, whether or not the text closes it. */
  close(offset: number): void;
  text?(content: string, offset: number): void;
}

/** Walks the elements of a page whose logic stands in attributes. */
export function readMarkup(source: string, visitor: MarkupVisitor): void {
  let attributes = new Map<string, Attribute>();
  let start = 0;
  const parser: Parser = new Parser(
    {
      onopentagname() {
        attributes = new Map();
        start = parser.startIndex;
      },
      onattribute: (name, value) => void attributes.set(name, { value, offset: parser.startIndex }),
      onopentag: (name) => visitor.open(name, attributes, start),
      onclosetag: () => visitor.close(parser.startIndex),
      ontext: (content) => visitor.text?.(content, parser.startIndex),
    },
    { recognizeSelfClosing: true },
  );
  parser.end(source);
}
