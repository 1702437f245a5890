import type { LineRange } from '../../core/location.js';
import { type EmbeddedCode, INNER_BREAK } from '../language.js';

/** A string of the notebook's JSON, with the row that it stands on. */
interface Placed {
  row: number;
  text: string;
}

interface Notebook {
  cells: { cell_type: Placed; source: Placed | Placed[] }[];
  metadata?: { kernelspec?: { language?: Placed }; language_info?: { name?: Placed } };
}

const NEWLINE_OR_STRING = /\n|("[^"\\]*(?:\\.[^"\\]*)*")(?=(\s*:)?)/g;
/** A cell that starts with any other `%%` holds another language, such as shell or SQL. */
const FOREIGN_CELL = /^%%(?!(?:time|timeit|capture|prun|debug|python3?)\b)/;
/** IPython's own lines: `%magic`, `!shell`, `name = !shell` and `name?`. */
const IPYTHON_LINE = /^(\s*)(?:(?:[\w, ]+=\s*)?(?:%{1,2}[a-z]|!(?!=))|\?|[\w.]+\?{1,2}\s*$)/i;
const DEFINES_NAMES = /^%(?:run|pylab|load|store)\b/;

/** JSON.parse gives no places, so each string value is first wrapped with its row. */
function parseWithRows(json: string): Notebook {
  let row = 0;
  const wrapped = json.replace(NEWLINE_OR_STRING, (match, string?: string, colon?: string) => {
    if (!string) row++;
    return string && !colon ? `{"row":${row},"text":${string}}` : match;
  });
  return JSON.parse(wrapped);
}

function linesOfCell(source: Placed | Placed[]): Placed[] {
  const lines: Placed[] = [];
  let open: Placed | undefined;
  for (const { row, text } of [source].flat()) {
    for (const piece of text.replace(/\r\n?/g, '\n').split(/(?<=\n)/)) {
      if (!open) lines.push({ row, text: '' });
      const line = lines.at(-1) as Placed;
      line.text += piece.replace(/\n$/, '');
      open = piece.endsWith('\n') ? undefined : line;
    }
  }
  return lines;
}

function asPython(line: string): string {
  if (DEFINES_NAMES.test(line)) return 'from _ import *';
  const indent = IPYTHON_LINE.exec(line)?.[1];
  return indent === undefined ? line : `${indent}pass`;
}

function codeOf({ cells, metadata }: Notebook): EmbeddedCode | undefined {
  const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name;
  if (language && !/python/i.test(language.text)) return undefined;
  const rows: string[][] = [];
  const foreign: LineRange[] = [];
  for (const cell of cells.filter(({ cell_type }) => cell_type.text === 'code')) {
    const lines = linesOfCell(cell.source);
    const isForeign = FOREIGN_CELL.test(lines[0]?.text ?? '');
    for (const { row, text } of lines) {
      while (rows.length <= row) rows.push([]);
      if (isForeign) foreign.push({ startLine: row + 1, endLine: row + 1 });
      else rows[row]?.push(asPython(text).replaceAll(INNER_BREAK, ' '));
    }
  }
  const text = rows.map((lines) => `${lines.join(INNER_BREAK)}\n`).join('');
  return { grammar: 'python', text, hasInnerBreaks: text.includes(INNER_BREAK), foreign };
}

/** The code cells of a Jupyter notebook, on the lines of its JSON. Undefined if it is damaged, or not Python. */
export function codeOfNotebook(json: string): EmbeddedCode | undefined {
  try {
    return codeOf(parseWithRows(json));
  } catch {
    return undefined;
  }
}
