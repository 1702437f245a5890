import { memoize } from '../../context/collections.js';
import type { Gap } from '../../core/change.js';
import type { Candidate } from '../../core/finding.js';
import { BUDGET, OverBudget } from './budget.js';
import { findCallers } from './callers.js';
import { toCandidate } from './candidates.js';
import { EntryRunner } from './entries.js';
import { Interpreter } from './interpret/interpreter.js';
import type { Module } from './ir.js';
import type { Finding, Machine } from './machine.js';
import { Project, type ProjectInput } from './project.js';

export interface FlowJob extends ProjectInput {
  /** The files to check. Flows are followed from them into any other. */
  focus: string[];
  /** Whether to look for flows that other files send into `focus`. */
  callers: boolean;
  signal: AbortSignal;
}

const MAX_SOURCES_PER_SINK = 8;
const FILES_BETWEEN_PAUSES = 50;

/** Runs the interpreter until it has every file that it asks for. */
async function interpret(project: Project, module: Module, isThorough: boolean): Promise<Machine> {
  for (let round = 1; ; round++) {
    const m = new Interpreter(project, module, isThorough);
    try {
      new EntryRunner(m).run();
    } catch (error) {
      if (!(error instanceof OverBudget || error instanceof RangeError)) throw error;
      m.shortfall =
        error instanceof OverBudget
          ? 'its data flow takes more steps than the budget allows'
          : 'it is nested too deeply';
    }
    if (!project.hasQuestions) return m;
    await project.answerQuestions();
    if (round === BUDGET.loadRounds)
      return Object.assign(m, { shortfall: 'it leads through more files than the budget allows' });
  }
}

async function analyseFile(project: Project, module: Module): Promise<Machine> {
  const hasSource = project.vocabulary(module.language).hasSource.test(await project.read(module.path));
  const quick = hasSource ? undefined : await interpret(project, module, false);
  return quick && !(quick.isEngaged && quick.skimmedAtLine !== undefined) ? quick : interpret(project, module, true);
}

/** One finding for each source line of a sink. Untrusted input there makes the lesser findings needless. */
function distinct(findings: Finding[]): Finding[] {
  const bySink = new Map<string, Map<string, Finding>>();
  for (const finding of findings) {
    const { rule, path, line, taint } = finding;
    const sink = `${rule} ${line} ${path}`;
    const sources = bySink.get(sink) ?? new Map<string, Finding>();
    const source = taint ? `${taint.kind} ${taint.origin.line} ${taint.origin.path}` : '';
    if (!sources.has(source)) bySink.set(sink, sources.set(source, finding));
  }
  return [...bySink.values()].flatMap((sources) => {
    const untrusted = [...sources.values()].filter(
      ({ taint }) => taint?.kind === 'request' || taint?.kind === 'archive-entry',
    );
    return (untrusted.length > 0 ? untrusted : [...sources.values()]).slice(0, MAX_SOURCES_PER_SINK);
  });
}

/** Follows data from the files in focus, and from their callers, to the sinks that it reaches. */
export async function analyseFlows(job: FlowJob): Promise<{ candidates: Candidate[]; gaps: Gap[] }> {
  const project = await Project.open(job);
  const focus = new Set(job.focus);
  const callers = job.callers ? await findCallers(project, job.focus) : { paths: [], gaps: [] };
  const findings: Finding[] = [];
  const gaps: Gap[] = callers.gaps;
  for (const [count, path] of [...job.focus, ...callers.paths].entries()) {
    // Lets in the deadline and Ctrl-C.
    if (count % FILES_BETWEEN_PAUSES === FILES_BETWEEN_PAUSES - 1) await new Promise(setImmediate);
    const partial = (reason: string): unknown =>
      focus.has(path) && gaps.push({ path, state: 'partial', reason: `not fully analysed: ${reason}` });
    const module = job.signal.aborted ? undefined : await job.load(path);
    if (job.signal.aborted) partial('the run was stopped');
    if (!module) continue;
    try {
      const { findings: found, consulted, shortfall } = await analyseFile(project, module);
      if ([...consulted].some((each) => focus.has(each))) for (const finding of found) findings.push(finding);
      if (module.tooDeepAt !== undefined) partial(`line ${module.tooDeepAt} is nested too deeply`);
      else if (shortfall) partial(shortfall);
    } catch (error) {
      if (focus.has(path))
        gaps.push({
          path,
          state: 'failed',
          reason: `the data-flow analysis failed on it: ${error instanceof Error ? error.stack : error}`,
        });
    }
  }
  const linesOf = memoize(async (path: string) => (await project.read(path)).split('\n'));
  return { candidates: await Promise.all(distinct(findings).map((finding) => toCandidate(finding, linesOf))), gaps };
}
