const OPENS_BLOCK = /[:{([]\s*$/;
const DEFAULT_INDENT_WIDTH = 4;

export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

const hasCode = (line: string): boolean => line.trim() !== '';

function withTabs(lines: string[]): string[] {
  const widths = lines.filter(hasCode).map((line) => /^ */.exec(line)?.[0].length ?? 0);
  const step = widths.every((width) => width % DEFAULT_INDENT_WIDTH === 0) ? DEFAULT_INDENT_WIDTH : 2;
  return lines.map((line) => line.replace(new RegExp(`^( {${step}})+`), (run) => '\t'.repeat(run.length / step)));
}

/** Whether text that starts at the margin goes on from there, or has its later lines indented as in the file. */
function continuesFromMargin(replacement: string[], quote: string[], matched: string[]): boolean {
  const [first = '', ...rest] = replacement.filter(hasCode);
  const depth = indentOf(matched[0] ?? '').length;
  const depths = rest.map((line) => indentOf(line).length);
  if (depths.includes(0)) return true;
  const [quoted, real] = [quote, matched].map((lines) => lines.filter(hasCode)[1]);
  if (quoted !== undefined && real !== undefined) return indentOf(quoted) !== indentOf(real);
  return OPENS_BLOCK.test(first) && (depths[0] ?? 0) <= depth;
}

/**
 * Indents a replacement like the lines that its quote matched. Models write code as it stands in the file, from the
 * margin, or with only its first line trimmed.
 */
export function reindent(replacement: string[], quote: string[], matched: string[]): string[] {
  const target = indentOf(matched[0] ?? '');
  const usesTabs = matched.some((line) => line.startsWith('\t'));
  const [lines = [], quoted = []] = [replacement, quote].map((text) => (usesTabs ? withTabs(text) : text));
  const [own, quotedIndent] = [indentOf(lines[0] ?? ''), indentOf(quoted[0] ?? '')];
  // The quote stands as in the file, so a first line that differs from it was moved on purpose.
  const isMoved = quotedIndent === target && lines.length === 1 && lines[0]?.trim() === quoted[0]?.trim();
  if (own === target || isMoved || (quotedIndent === target && own !== '')) return lines;
  if (own === '' && !continuesFromMargin(lines, quoted, matched)) return [target + lines[0], ...lines.slice(1)];
  return lines.map((line) => {
    if (!hasCode(line)) return '';
    if (line.startsWith(own)) return target + line.slice(own.length);
    return target.slice(0, Math.max(0, target.length - own.length + indentOf(line).length)) + line.trimStart();
  });
}
