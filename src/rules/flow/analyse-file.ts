import type { LineRange } from '../../core/location.js';
import { BUDGET, OverBudget } from './budget.js';
import { EntryRunner } from './entries.js';
import { Interpreter } from './interpret/interpreter.js';
import type { Module } from './ir.js';
import type { Finding, Machine } from './machine.js';
import type { Project } from './project.js';
import { Survey, type Unit } from './survey.js';
import { touchedUnits } from './touched.js';

export interface FileResult {
  findings: Finding[];
  /** The files that the findings depend on. */
  consulted: string[];
  survey: Survey;
  /** Absent when all of the file was analysed. */
  touched?: Set<Unit>;
  /** Why the findings may be incomplete. */
  shortfall?: string;
}

function interpret(m: Machine, wanted?: Set<Unit>): Machine {
  try {
    new EntryRunner(m, wanted).run();
  } catch (error) {
    if (error instanceof OverBudget) m.shortfall = 'its data flow takes more steps than the budget allows';
    else if (error instanceof RangeError) m.shortfall = 'it is nested too deeply';
    else throw error;
  }
  return m;
}

/** Runs the interpreter again until it has every file that it asks for. */
async function interpretThoroughly(project: Project, module: Module, wanted: Set<Unit>): Promise<Machine> {
  for (let round = 1; ; round++) {
    const m = interpret(new Interpreter(project, module), wanted);
    if (!project.hasQuestions) return m;
    await project.answerQuestions();
    if (round === BUDGET.loadRounds)
      return Object.assign(m, { shortfall: 'it leads through more files than the budget allows' });
  }
}

/**
 * Surveys each function of a file, then follows the calls of those that may take part in a fault. With `lines`, only
 * those that lead to these lines are followed.
 */
export async function analyseFile(project: Project, module: Module, lines?: LineRange[]): Promise<FileResult> {
  const survey = new Survey();
  const quick = interpret(new Interpreter(project, module, survey));
  const suspects = await survey.suspects((path) => project.hasSource(path, module.language));
  const touched = lines && touchedUnits(module, survey, lines, (await project.read(module.path)).split('\n'));
  const wanted = new Set([...suspects].filter((unit) => touched?.has(unit) ?? true));
  const thorough = wanted.size > 0 ? await interpretThoroughly(project, module, wanted) : undefined;
  const tooDeep = module.tooDeepAt === undefined ? undefined : `line ${module.tooDeepAt} is nested too deeply`;
  return {
    findings: [...(thorough?.findings ?? []), ...quick.findings.filter(({ unit }) => !suspects.has(unit))],
    consulted: [...(thorough ?? quick).consulted],
    survey,
    touched,
    shortfall: tooDeep ?? quick.shortfall ?? thorough?.shortfall,
  };
}
