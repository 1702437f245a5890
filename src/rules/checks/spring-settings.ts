import type { Hit, TextFile } from './check.js';
import { DEVELOPMENT_FILE, debugMode } from './debug-mode.js';
import { blankHashComments } from './hash-comments.js';

const SPRING_SETTINGS = /(?:^|\/)application[^/]*\.(?:properties|ya?ml)$/;
const STACK_TRACES = /(?<=^[ \t]{0,40})((?:server\.error\.)?include-stacktrace ?[=:] ?)always\b/gim;

export function findStackTraceSettings({ path, text }: TextFile): Hit[] {
  if (!SPRING_SETTINGS.test(path) || DEVELOPMENT_FILE.test(path)) return [];
  const settings = blankHashComments(text);
  // A file with several profiles may turn it on for development alone.
  if (settings.includes('on-profile')) return [];
  return Array.from(settings.matchAll(STACK_TRACES), ({ 0: whole, 1: key, index }) => {
    const at = { startIndex: index, endIndex: index + whole.length };
    return { ...debugMode(at), fix: { at, replacement: `${key}never` } };
  });
}
