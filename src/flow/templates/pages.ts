import { BUDGET, OverBudget } from '../budget.js';
import { Interpreter } from '../interpret/interpreter.js';
import { ownMember } from '../interpret/members.js';
import { runModule } from '../interpret/modules.js';
import { readVariable } from '../interpret/variables.js';
import type { Module } from '../ir.js';
import type { Finding, Machine } from '../machine.js';
import type { Project } from '../project.js';
import { join, UNKNOWN } from '../state/value.js';
import { componentVariables } from './components.js';
import type { LinkedTemplate } from './files.js';
import { emptyModule, Rendering } from './render.js';
import { RAW_OUTPUT } from './template.js';
import type { Variables } from './variables.js';

function renderAlone(m: Machine, linked: LinkedTemplate): void {
  const scope = runModule(m, m.root);
  m.scope = scope;
  m.beginEntry();
  const ofComponent = componentVariables(m, linked.file.engine);
  const boxed = linked.file.engine.component?.boxed;
  const variables: Variables = (name) => {
    const own = scope.variables.get(name);
    const value = ofComponent(name) ?? (own && readVariable(m, own));
    const inBox = value && boxed ? ownMember(m, value, boxed) : undefined;
    return value && inBox ? join(value, inBox) : value;
  };
  new Rendering(m, linked, { escapes: true }).render(linked.file, { variables, data: UNKNOWN });
}

/** Follows the input that a template reads by itself, or from the script in its own file. */
export async function analysePage(
  project: Project,
  path: string,
  script: Module | undefined,
): Promise<{ findings: Finding[]; shortfall?: string }> {
  const file = (await project.templates.readings(path)).find(({ engine }) => engine.standsAlone);
  const linked = file && (await project.templates.link(file));
  const [language] = file?.engine.hosts ?? [];
  // A file with no script of its own has all its code in the markup.
  if (!linked || !language || (script && !linked.hasRawOutput)) return { findings: [] };
  await project.loadLanguage(language);
  for (let round = 0; round < BUDGET.loadRounds; round++) {
    const m = new Interpreter(project, script ?? emptyModule(path, language));
    try {
      renderAlone(m, linked);
    } catch (error) {
      if (!(error instanceof OverBudget || error instanceof RangeError)) throw error;
      m.shortfall = 'its data flow takes more steps than the budget allows';
    }
    // What the script does by itself is found when it is analysed.
    const findings = m.findings.filter(({ trace }) => !script || trace.identity.sink === RAW_OUTPUT);
    if (!project.hasQuestions) return { findings, shortfall: m.shortfall };
    await project.answerQuestions();
  }
  return { findings: [], shortfall: 'it leads through more files than the budget allows' };
}
