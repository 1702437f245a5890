import type { LineRange } from '../../core/location.js';
import { BUDGET, OverBudget } from './budget.js';
import { type Choice, EntryRunner } from './entries.js';
import { Interpreter } from './interpret/interpreter.js';
import type { Module } from './ir.js';
import type { Finding, Machine } from './machine.js';
import type { Project } from './project.js';
import { Survey } from './survey.js';
import { everything, type Touched, touchedBy } from './touched.js';

export interface FileResult {
  findings: Finding[];
  /** The files that the findings depend on. */
  consulted: string[];
  survey: Survey;
  touched: Touched;
  /** Why the findings may be incomplete. */
  shortfall?: string;
}

function interpret(m: Machine, choice?: Choice): Machine {
  try {
    new EntryRunner(m, choice).run();
  } catch (error) {
    if (error instanceof OverBudget) m.shortfall = 'its data flow takes more steps than the budget allows';
    else if (error instanceof RangeError) m.shortfall = 'it is nested too deeply';
    else throw error;
  }
  return m;
}

/** Runs the interpreter again until it has every file that it asks for. */
async function interpretThoroughly(project: Project, module: Module, choice: Choice): Promise<Machine> {
  for (let round = 1; ; round++) {
    const m = interpret(new Interpreter(project, module), choice);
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
  const touched = lines
    ? touchedBy(module, survey, lines, (await project.read(module.path)).split('\n'))
    : everything(module, survey);
  const wanted = new Set([...suspects].filter((unit) => touched.units.has(unit)));
  const thorough =
    wanted.size > 0 ? await interpretThoroughly(project, module, { wanted, touched: touched.units }) : undefined;
  const tooDeep = module.tooDeepAt === undefined ? undefined : `line ${module.tooDeepAt} is nested too deeply`;
  return {
    findings: [...(thorough?.findings ?? []), ...quick.findings.filter(({ unit }) => !suspects.has(unit))],
    consulted: [...(thorough ?? quick).consulted],
    survey,
    touched,
    shortfall: tooDeep ?? quick.shortfall ?? thorough?.shortfall,
  };
}
