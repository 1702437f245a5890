import type { Change } from '../../core/change.js';
import { groupBy } from '../../core/collections.js';
import { baseName, folderOf } from '../../core/file-names.js';
import { globMatcher } from '../../core/paths.js';
import { oneLine } from '../excerpt.js';

export type Guidance = (paths: string[], maxSize: number) => Promise<{ text: string; wasCut: boolean }>;

const GUIDE_NAMES = ['review.md', 'agents.md'];
const CUT_MARK = '\n[cut]';

function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? ['', '.github'] : [folder, ...foldersAbove(folder)];
}

/** Guides come from base, so that a change cannot instruct its own reviewer. A scan has no base, and reads head. */
export async function openGuidance(change: Change, instructions: Record<string, string>): Promise<Guidance> {
  const snapshot = change.mode === 'scan' ? change.head : change.base;
  const rankOf = (path: string): number => GUIDE_NAMES.indexOf(baseName(path).toLowerCase());
  const guides = groupBy(
    (await snapshot.list()).filter((path) => rankOf(path) >= 0),
    folderOf,
  );
  const rules = Object.entries(instructions).map(([glob, text]) => ({ glob, text, matches: globMatcher([glob]) }));

  return async (paths, maxSize) => {
    const sections = rules
      .filter(({ matches }) => paths.some(matches))
      .map(({ glob, text }) => `For ${oneLine(glob)}:\n${text.trim()}`);
    // What is written for reviews, and for the nearest folder, comes first and so is the last to be cut.
    const applying = [...new Set(paths.flatMap(foldersAbove))]
      .flatMap((folder) => guides.get(folder) ?? [])
      .sort((a, b) => rankOf(a) - rankOf(b) || b.split('/').length - a.split('/').length);
    for (const path of applying) {
      const text = (await snapshot.read(path))?.trim();
      if (text) sections.push(`From ${oneLine(path)}:\n${text}`);
    }
    const text = sections.join('\n\n');
    if (text.length <= maxSize) return { text, wasCut: false };
    const kept = text.slice(0, Math.max(0, maxSize - CUT_MARK.length));
    const lineEnd = kept.lastIndexOf('\n');
    return { text: (lineEnd > kept.length / 2 ? kept.slice(0, lineEnd) : kept) + CUT_MARK, wasCut: true };
  };
}
