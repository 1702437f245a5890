import type { Gap } from '../core/change.js';
import { messageOf } from '../core/errors.js';
import type { LineRange } from '../core/location.js';
import { analyseFile, type FileResult } from './analyse-file.js';
import { findCallers } from './callers/index.js';
import { type FlowCandidate, toCandidates } from './candidates.js';
import type { Finding } from './machine.js';
import { Project, type ProjectInput } from './project.js';

export interface FlowJob extends ProjectInput {
  /** The files to check. Flows are followed from them into any other. */
  focus: string[];
  /** Whether to look for flows that other files send into `focus`. */
  callers: boolean;
  /** By path, the lines that a change touches. With these, only the code that leads to them is followed. */
  changed?: ReadonlyMap<string, LineRange[]>;
  signal: AbortSignal;
  /** Awaited before the callers of a change are searched, if nothing has been found by then. */
  giveWay?: () => Promise<void>;
}

/** In a repository of no more files, the search for callers is over too soon to be worth putting off. */
const FEW_FILES = 40;
const MILLISECONDS_BETWEEN_PAUSES = 200;

/** Follows data from the files in focus, and from their callers, to the sinks that it reaches. */
export async function analyseFlows(job: FlowJob): Promise<{ candidates: FlowCandidate[]; gaps: Gap[] }> {
  const project = await Project.open(job);
  await project.preload(job.focus);
  const focus = new Set(job.focus);
  const findings: Finding[] = [];
  const gaps: Gap[] = [];
  let pausedAt = performance.now();

  async function analyse(path: string, lines?: LineRange[]): Promise<FileResult | undefined> {
    // Lets in the deadline and Ctrl-C.
    if (performance.now() - pausedAt > MILLISECONDS_BETWEEN_PAUSES)
      pausedAt = await new Promise(setImmediate).then(() => performance.now());
    const noteGap = (state: Gap['state'], reason: string): undefined =>
      void (focus.has(path) && gaps.push({ path, state, reason }));
    if (job.signal.aborted) return noteGap('partial', 'not fully analysed: the run was stopped');
    try {
      const module = await job.load(path);
      const result = module && (await analyseFile(project, module, lines));
      if (result?.shortfall) noteGap('partial', `not fully analysed: ${result.shortfall}`);
      if (result?.consulted.some((each) => focus.has(each)))
        for (const finding of result.findings) findings.push(finding);
      return result;
    } catch (error) {
      return noteGap('failed', `the data-flow analysis failed on it: ${messageOf(error)}`);
    }
  }

  const results = new Map<string, FileResult | undefined>();
  for (const path of job.focus) {
    const result = await analyse(path, job.changed?.get(path));
    if (job.callers) results.set(path, result);
  }
  if (job.changed && findings.length === 0 && project.paths.length > FEW_FILES) await job.giveWay?.();
  const { callers, overused } = await findCallers(project, job.signal.aborted ? new Map() : results);
  // In a shard of a scan, each caller is analysed by its own shard.
  for (const path of job.changed ? overused : [])
    gaps.push({ path, state: 'partial', reason: 'not fully analysed: it has more callers than the budget allows' });
  for (const { path, lines } of callers) await analyse(path, lines);
  return { candidates: await toCandidates(findings, (path) => project.read(path)), gaps };
}
