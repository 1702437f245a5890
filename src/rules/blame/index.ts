import type { Change } from '../../core/change.js';
import { compareText } from '../../core/location.js';
import { longestWord } from '../../core/text.js';
import type { Analysis, Reach } from '../analyse.js';
import { type Fault, placesOf } from '../fault.js';
import { causeFinder } from './cause.js';
import { withLostCheck } from './lost-checks.js';
import { newFaults } from './match.js';
import { compareTrees, type Trees } from './trees.js';

type AnalyseBase = (paths: string[], reach: Reach) => Promise<Analysis>;

/** The files of base that could hold the faults: their own, and any that their code may have been moved out of. */
async function pathsAtBase(faults: Fault[], change: Change, trees: Trees): Promise<string[]> {
  const places = faults.flatMap(placesOf).map(({ path }) => path);
  const paths = new Set(places.map(trees.basePath).filter((path) => path !== null));
  const written = faults.filter(({ path, lines }) => trees.head.untouchedLine(path, lines.startLine) === undefined);
  const needles = [...new Set(written.map((fault) => longestWord(fault.core ?? fault.existingCode)))];
  const shrunk = change.files.filter(({ hunks }) => hunks.some(({ oldLines }) => oldLines > 0));
  for (const path of needles.length > 0 ? [...change.deleted, ...shrunk.map(({ oldPath }) => oldPath)] : []) {
    if (path === null || paths.has(path) || change.isExcluded(path)) continue;
    const text = (await change.base.read(path)) ?? '';
    if (needles.some((needle) => text.includes(needle))) paths.add(path);
  }
  return [...paths].sort(compareText);
}

/** The faults that base lacks, and base's gaps. Its callers are searched only for a flow that still looks new. */
async function compareWithBase(faults: Fault[], change: Change, trees: Trees, analyse: AnalyseBase): Promise<Analysis> {
  const paths = await pathsAtBase(faults, change, trees);
  async function compare(reach: Reach): Promise<Analysis> {
    const base = await analyse(paths, reach);
    const opened = await withLostCheck(base.faults, change, trees);
    const old = base.faults.filter((fault) => !opened.has(fault));
    return { faults: await newFaults(old, faults, trees), gaps: base.gaps };
  }
  const isFromEngine = ({ core }: Fault): boolean => core === undefined;
  const near = await compare(faults.some(isFromEngine) ? 'callees' : 'files');
  return near.faults.some(isFromEngine) ? compare('callers') : near;
}

/** Keeps the faults of head that the change brought in, each tied to changed lines. */
export async function blame(faults: Fault[], change: Change, analyseBase: AnalyseBase): Promise<Analysis> {
  const trees = compareTrees(change);
  const fresh = await compareWithBase(faults, change, trees, analyseBase);
  const findCause = causeFinder(change, trees);
  const unsure = new Set(fresh.gaps.map(({ path }) => trees.base.headPath(path)));
  const result: Analysis = { faults: [], gaps: [] };
  for (const fault of fresh.faults) {
    const blamed = await findCause(fault);
    if (blamed.cause && unsure.has(fault.path)) {
      // Base may have the same fault in the part that went unread.
      const reason = `could not tell whether a fault in ${fault.path} is new: its base version was not fully analysed`;
      result.gaps.push({ path: blamed.cause.path, state: 'partial', reason });
    } else {
      result.faults.push(blamed);
    }
  }
  return result;
}
