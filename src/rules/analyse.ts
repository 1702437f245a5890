import type { Gap } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import { isTestOrExamplePath } from '../core/paths.js';
import type { Snapshot } from '../core/snapshot.js';
import { isAtLeast } from '../core/taxonomy.js';
import type { Fault } from './fault.js';
import { analyseFlows, type Module } from './flow/index.js';
import { gapOf, type Inspection, inspectFile, parsedLanguageOf } from './inspect.js';
import { openPool } from './pool.js';

export interface Analysis {
  faults: Fault[];
  gaps: Gap[];
}

export interface TreeJob {
  snapshot: Snapshot;
  /** The files to check. Flows are followed from them into any other. */
  paths: string[];
  /** Whether to look for flows that other files send into `paths`. A scan reaches those from their own files. */
  callers: boolean;
  isExcluded(path: string): boolean;
  /** Files inspected so far, by path, to share between base and head where the text is the same. */
  inspected: Map<string, { text: string; inspection: Inspection }>;
  config: Config;
  log: Log;
  signal: AbortSignal;
}

const BATCH_SIZE = 16;

const unread = (path: string, reason: string): Inspection => ({
  faults: [],
  gaps: [{ path, state: 'partial', reason }],
});

async function inspectAll({ snapshot, paths, inspected, log, signal }: TreeJob): Promise<Map<string, Inspection>> {
  const results = new Map<string, Inspection>();
  const pool = openPool(paths.filter(parsedLanguageOf).length, log);
  let next = 0;
  const drain = pool.lanes.map(async (lane) => {
    while (next < paths.length && !signal.aborted) {
      const batch = paths.slice(next, next + BATCH_SIZE);
      next += BATCH_SIZE;
      const files = await Promise.all(batch.map(async (path) => ({ path, text: (await snapshot.read(path)) ?? '' })));
      const fresh = files.filter(({ path, text }) => inspected.get(path)?.text !== text);
      for (const [index, inspection] of (await lane(fresh)).entries()) {
        const file = fresh[index];
        if (file) inspected.set(file.path, { text: inspection.module ? file.text : '\0', inspection });
      }
      for (const path of batch)
        results.set(path, inspected.get(path)?.inspection ?? unread(path, 'it could not be read'));
      log.progress(`Rules: ${results.size} of ${paths.length} files`);
    }
  });
  await Promise.all(drain).finally(pool.close);
  return new Map(
    paths.map((path) => [path, results.get(path) ?? unread(path, 'the run was stopped before the rules read it')]),
  );
}

async function followFlows(job: TreeJob, inspections: Map<string, Inspection>): Promise<Analysis> {
  const { snapshot, inspected, callers, config, signal } = job;
  const focus = job.paths.filter((path) => inspections.get(path)?.module || path.endsWith('.properties'));

  async function load(path: string): Promise<Module | undefined> {
    if (inspections.has(path)) return inspections.get(path)?.module;
    const text = parsedLanguageOf(path) && !job.isExcluded(path) ? await snapshot.read(path) : undefined;
    if (text === undefined) return undefined;
    if (inspected.get(path)?.text !== text)
      inspected.set(path, { text, inspection: await inspectFile({ path, text }) });
    return inspected.get(path)?.inspection.module;
  }

  if (focus.length === 0) return { faults: [], gaps: [] };
  try {
    const { candidates, gaps } = await analyseFlows({ snapshot, focus, load, config, signal, callers });
    return { faults: candidates.filter((candidate): candidate is Fault => candidate.lines !== undefined), gaps };
  } catch (error) {
    return { faults: [], gaps: focus.map((path) => gapOf(path, error)) };
  }
}

/** In test and example code only a fault that would block elsewhere is worth a remark, and it does not block. */
function soften(fault: Fault): Fault[] {
  if (!isTestOrExamplePath(fault.path) && !isTestOrExamplePath(fault.flow?.[0]?.path ?? '')) return [fault];
  return isAtLeast(fault.severity, 'high') ? [{ ...fault, severity: 'low' }] : [];
}

/** Every fault in some files of one tree, old or new. */
export async function analyseTree(job: TreeJob): Promise<Analysis> {
  const inspections = await inspectAll(job);
  const parts = [...inspections.values(), await followFlows(job, inspections)];
  return {
    faults: parts.flatMap(({ faults }) => faults).flatMap(soften),
    gaps: parts.flatMap(({ gaps }) => gaps),
  };
}
