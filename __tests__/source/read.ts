import { openSource } from '../../src/source/open.js';
import { triage } from '../../src/source/triage.js';

/** Sorts a source's paths, and returns `{ path: hunks or the reason why it is unread }` beside the rest. */
export async function sortSource(source, ignorePaths = []) {
  try {
    const { change, unread } = await triage(source, ignorePaths);
    const texts = {};
    for (const { path } of change.files) texts[path] = await change.head.read(path);
    return {
      change,
      texts,
      hunks: Object.fromEntries(change.files.map(({ path, hunks }) => [path, hunks])),
      unread: Object.fromEntries(unread.map(({ path, reason }) => [path, reason])),
      missed: unread.filter(({ eligible }) => eligible).map(({ path }) => path),
    };
  } finally {
    await source.close();
  }
}

export async function readChange(request, ignorePaths = []) {
  return sortSource(await openSource(request), ignorePaths);
}

export const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join('');
