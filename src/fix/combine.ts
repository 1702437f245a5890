import { formatPatch, parsePatch, type StructuredPatchHunk } from 'diff';
import type { Finding } from '../core/finding.js';
import type { Fix, Replacement } from '../core/fix.js';
import { compareText } from '../core/location.js';
import { MASK } from '../core/snapshot.js';
import { merged } from './patch.js';

/** A run of changed lines: the old lines from `start` on give way to `added`. */
interface Run {
  start: number;
  removed: number;
  added: string[];
}

/** What diffs tell of one file: some of its old lines by number, and the changes by where they start. */
interface Sketch {
  old: Map<number, string>;
  runs: Map<number, Run>;
}

function sketchHunk({ old, runs }: Sketch, hunk: StructuredPatchHunk): void {
  let line = hunk.oldStart;
  let run: Run | undefined;
  // "No newline at end of file" stays with the line that it is about.
  for (const entry of hunk.lines.join('\n').split(/\n(?!\\)/)) {
    if (entry.startsWith(' ')) {
      run = undefined;
    } else {
      run ??= { start: line, removed: 0, added: [] };
      runs.set(run.start, run);
      if (entry.startsWith('+')) run.added.push(entry);
      else run.removed++;
    }
    if (!entry.startsWith('+')) old.set(line++, entry.slice(1));
  }
}

/** Whether one has a change that starts within a different change of the other. */
function clash(first: Sketch | undefined, second: Sketch): boolean {
  const startsIn = (a: Run, b: Run): boolean => a.start >= b.start && a.start < b.start + Math.max(1, b.removed);
  return [...(first?.runs.values() ?? [])].some((a) =>
    [...second.runs.values()].some(
      (b) => (startsIn(a, b) || startsIn(b, a)) && JSON.stringify(a) !== JSON.stringify(b),
    ),
  );
}

/** One hunk for each unbroken stretch of known lines. */
function hunksOf({ old, runs }: Sketch): StructuredPatchHunk[] {
  const hunks: StructuredPatchHunk[] = [];
  let growth = 0;
  for (const oldStart of [...old.keys()].filter((line) => !old.has(line - 1)).sort((a, b) => a - b)) {
    const entries: string[] = [];
    const newStart = oldStart + growth;
    let line = oldStart;
    while (old.has(line) || runs.has(line)) {
      const run = runs.get(line);
      runs.delete(line);
      if (!run) entries.push(` ${old.get(line++)}`);
      for (let count = run?.removed ?? 0; count > 0; count--) entries.push(`-${old.get(line++)}`);
      entries.push(...(run?.added ?? []));
      growth += run ? run.added.length - run.removed : 0;
    }
    const newLines = line + growth - newStart;
    hunks.push({ oldStart, oldLines: line - oldStart, newStart, newLines, lines: entries.join('\n').split('\n') });
  }
  return hunks;
}

/** Takes each fix that fits beside the earlier ones. */
function sketchFitting(fixes: readonly Fix[]): { sketches: Map<string, Sketch>; count: number } {
  const sketches = new Map<string, Sketch>();
  let taken: Replacement[] = [];
  let count = 0;
  for (const fix of fixes) {
    const together = merged(taken, fix.replacements);
    // git takes all of a patch or none, so one that does not apply would spoil the rest.
    if (!together || fix.diff.includes(MASK)) continue;
    const own = parsePatch(fix.diff).map(({ oldFileName = '', hunks }) => {
      const sketch: Sketch = { old: new Map(), runs: new Map() };
      for (const hunk of hunks) sketchHunk(sketch, hunk);
      return { path: oldFileName.slice('a/'.length), sketch };
    });
    if (own.some(({ path, sketch }) => clash(sketches.get(path), sketch))) continue;
    taken = together;
    count++;
    for (const { path, sketch } of own) {
      const { old = [], runs = [] } = sketches.get(path) ?? {};
      sketches.set(path, { old: new Map([...old, ...sketch.old]), runs: new Map([...runs, ...sketch.runs]) });
    }
  }
  return { sketches, count };
}

export const fitInOnePatch = (fixes: readonly Fix[]): boolean => sketchFitting(fixes).count === fixes.length;

/**
 * One diff, made from the fixes' own diffs, so it holds whatever became of the files. It has the set of the first
 * proven fix, or else the checked fixes; of two that overlap, the earlier wins.
 */
export function combinedPatch(findings: readonly Finding[]): string {
  const fixes = ['proven', 'checked'].flatMap((state) =>
    findings.flatMap(({ fix }) => (fix?.state === state ? fix : [])),
  );
  const set = fixes.find((fix) => fix.set !== undefined)?.set;
  return [...sketchFitting(fixes.filter((fix) => fix.set === set)).sketches]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, sketch]) => {
      const names = { oldFileName: `a/${path}`, newFileName: `b/${path}`, oldHeader: undefined, newHeader: undefined };
      return formatPatch({ ...names, hunks: hunksOf(sketch), isGit: true });
    })
    .join('');
}
