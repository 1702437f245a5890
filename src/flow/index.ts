import type { Gap } from '../core/change.js';
import { memoize } from '../core/collections.js';
import { messageOf } from '../core/errors.js';
import type { Candidate } from '../core/finding.js';
import type { LineRange } from '../core/location.js';
import { isTestOrExamplePath } from '../core/paths.js';
import { analyseFile, type FileResult } from './analyse-file.js';
import { findCallers } from './callers/index.js';
import { toCandidate } from './candidates.js';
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

const MAX_SOURCES_PER_SINK = 20;
/** In a repository of no more files, the search for callers is over too soon to be worth putting off. */
const FEW_FILES = 40;
const MILLISECONDS_BETWEEN_PAUSES = 200;

/** One finding for each source line of a sink. Untrusted input in product code comes first. */
function distinct(findings: Finding[]): Finding[] {
  const bySink = new Map<string, Map<string, Finding>>();
  for (const finding of findings) {
    const { rule, taint } = finding;
    const { path, line } = finding.shownAt ?? finding;
    const sink = `${rule} ${line} ${path}`;
    const sources = bySink.get(sink) ?? new Map<string, Finding>();
    const source = taint ? `${taint.kind} ${taint.origin.line} ${taint.origin.path}` : '';
    if (!sources.has(source)) bySink.set(sink, sources.set(source, finding));
  }
  const rank = ({ taint }: Finding): number =>
    (taint?.kind === 'request' || taint?.kind === 'archive-entry') && !isTestOrExamplePath(taint.origin.path) ? 0 : 1;
  return [...bySink.values()].flatMap((sources) =>
    [...sources.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_SOURCES_PER_SINK),
  );
}

/** Follows data from the files in focus, and from their callers, to the sinks that it reaches. */
export async function analyseFlows(job: FlowJob): Promise<{ candidates: Candidate[]; gaps: Gap[] }> {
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
  const linesOf = memoize(async (path: string) => (await project.read(path)).split('\n'));
  return { candidates: await Promise.all(distinct(findings).map((finding) => toCandidate(finding, linesOf))), gaps };
}
