import type { LineRange } from '../../../core/location.js';
import { parseableOf } from '../../../languages/registry.js';
import { readTree } from '../../../syntax/read-tree.js';

const MARKDOWN = /\.(md|mdx|markdown)$/i;

/** Each whole set of markers as git writes them. In Markdown, those in a code fence are an illustration. */
function markedRanges(path: string, text: string): LineRange[] {
  const ranges: LineRange[] = [];
  let [startLine, isParted, isFenced] = [0, false, false];
  for (const [index, line] of text.split('\n').entries()) {
    if (startLine === 0 && MARKDOWN.test(path) && /^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    else if (!isFenced && /^<{7}( |$)/.test(line)) [startLine, isParted] = [index + 1, false];
    else if (line.trimEnd() === '=======') isParted = true;
    else if (startLine > 0 && isParted && /^>{7}( |$)/.test(line)) {
      ranges.push({ startLine, endLine: index + 1 });
      startLine = 0;
    }
  }
  return ranges;
}

/** The merge conflicts that are left in a file. Markers inside a string or a comment of valid code are only text. */
export async function findConflicts(path: string, text: string): Promise<LineRange[]> {
  const ranges = text.includes('<<<<<<<') ? markedRanges(path, text) : [];
  if (ranges.length === 0 || !parseableOf(path, text)) return ranges;
  const inCode = await readTree(path, text, (root) =>
    ranges.filter(({ startLine }) => {
      const node = root.descendantForPosition({ row: startLine - 1, column: 0 }, { row: startLine - 1, column: 7 });
      return root.hasError && !/string|comment|heredoc|text_block/.test(node?.type ?? '');
    }),
  );
  return inCode ?? [];
}
