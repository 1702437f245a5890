import { type Delimiters, faultAt, findUnbalanced } from '../delimiters.js';
import type { SyntaxFault } from '../validity.js';

const DELIMITERS: Delimiters = {
  lineComment: '#',
  hasBlockComments: false,
  quotes: ['"""', "'''", '"', "'"].map((mark) => ({ mark, spansLines: mark.length === 3, hasEscapes: true })),
  isInterpolated: (text, at) => /(?:^|\W)(?:r?[ft]|[ft]r)$/i.test(text.slice(Math.max(0, at - 3), at)),
};

const OPENS_BLOCK = /^(?:async\s+)?(def|class|if|elif|else|for|while|try|except|finally|with)(?![\p{L}\p{N}_])/u;
const TAB_STOP = 8;

/** A statement's line, with those that brackets or backslashes join to it. */
interface LogicalLine {
  start: number;
  last: string;
  hasColon: boolean;
}

function indentAt(text: string, start: number): number {
  let width = 0;
  for (const character of text.slice(text.lastIndexOf('\n', start) + 1, start)) {
    if (character === '\f') width = 0;
    else width += character === '\t' ? TAB_STOP - (width % TAB_STOP) : 1;
  }
  return width;
}

function findBlockFault(text: string, lines: LogicalLine[]): SyntaxFault | undefined {
  const levels = [0];
  let header: LogicalLine | undefined;
  for (const line of lines) {
    const indent = indentAt(text, line.start);
    const isDeeper = indent > (levels.at(-1) ?? 0);
    if (header && !isDeeper) break;
    if (!header && isDeeper) return faultAt(text, line.start, 'this line is indented, but no block opens above it');
    if (isDeeper) levels.push(indent);
    while (indent < (levels.at(-1) ?? 0)) levels.pop();
    if (indent !== levels.at(-1)) return faultAt(text, line.start, 'this indentation matches no outer block');
    const keyword = OPENS_BLOCK.exec(text.slice(line.start, line.start + 20))?.[1];
    if (keyword && !line.hasColon) return faultAt(text, line.start, `this \`${keyword}\` lacks its \`:\``);
    header = line.last === ':' ? line : undefined;
  }
  return header && faultAt(text, header.start, 'no indented block follows this line');
}

/** Faults in brackets, strings and indentation. The grammar passes over many of the last kind. */
export function findLayoutFault(text: string): SyntaxFault | undefined {
  const lines: LogicalLine[] = [];
  let current: LogicalLine | undefined;
  const unbalanced = findUnbalanced(text, DELIMITERS, (at) => {
    const character = text[at] as string;
    const isContinued = current?.last === '\\' && text[at - 1] === '\\';
    if (character === '\n' && !isContinued) current = undefined;
    if (character.trim() === '') return;
    if (!current) {
      current = { start: at, last: character, hasColon: false };
      lines.push(current);
    }
    current.last = character;
    current.hasColon ||= character === ':';
  });
  return unbalanced ?? findBlockFault(text, lines);
}
