import type { Hit } from '../check.js';
import { EXPRESSION, untrustedIn } from './expressions.js';
import { followGithubScript } from './github-script.js';
import { followShell } from './shell.js';
import type { Sink, Taint } from './taint.js';
import { commandsOf, type Job, spanIn, type Text, type Workflow } from './workflow.js';

const WORDS: Record<Sink['kind'], string> = {
  code: 'is run as code here. Pass it only as a quoted argument.',
  pasted: 'is pasted into the script before it runs. Pass it through `env:`, and read it as a variable.',
  environment:
    'is written to `GITHUB_ENV`, where a line break in it sets any other variable, such as `BASH_ENV`. Give it to the steps that need it through `env:`.',
};

/** By a name that expressions use, such as `steps.a.outputs.b`, the untrusted text that it holds. */
type Names = Map<string, string>;

function sourceIn(text: string, names: Names): string | undefined {
  const holders = new Set(names.keys());
  const name = [...text.matchAll(EXPRESSION)].map(([, body = '']) => untrustedIn(body, holders)).find(Boolean);
  return name && (names.get(name) ?? name);
}

function withEnv(outer: Map<string, string>, env: Map<string, Text>, names: Names): Map<string, string> {
  const variables = new Map(outer);
  for (const [name, { value }] of env) {
    const source = sourceIn(value, withVariables(names, outer));
    if (source) variables.set(name, source);
    else variables.delete(name);
  }
  return variables;
}

function withVariables(names: Names, variables: Map<string, string>): Names {
  return new Map([...names, ...[...variables].map(([name, source]) => [`env.${name.toLowerCase()}`, source] as const)]);
}

/** Adds the job's untrusted outputs to `ofJobs`. */
async function followJob(file: string, job: Job, ofJobs: Names): Promise<Hit[]> {
  const names = new Map(ofJobs);
  const ofJob = withEnv(new Map(), job.env, names);
  const hits: Hit[] = [];
  for (const step of job.steps) {
    const script = step.run ?? step.script;
    if (!script) continue;
    const variables = withEnv(ofJob, step.env, names);
    const visible = withVariables(names, variables);
    const taint: Taint = { variables, inText: (text) => sourceIn(text, visible) };
    const { outputs, exported, sinks } = step.run
      ? followShell(commandsOf(script), taint)
      : await followGithubScript(script.value, taint);
    for (const [piece, body = ''] of script.value.matchAll(EXPRESSION)) {
      const source = !untrustedIn(body, new Set()) && taint.inText(piece);
      if (source) sinks.push({ piece, source, kind: 'pasted' });
    }
    for (const [name, source] of outputs) names.set(`steps.${step.id}.outputs.${name}`.toLowerCase(), source);
    for (const [name, source] of exported) ofJob.set(name, source);
    for (const { piece, source, kind } of sinks) {
      hits.push({
        ruleId: 'insecure-workflow',
        severity: 'high',
        at: spanIn(file, script, piece),
        claim: `Text from an outsider, \`${source}\`, reaches this step and ${WORDS[kind]}`,
        invariant: 'Text from issues, pull requests and commits reaches a script as data, never as its source.',
        violatingCondition: "The text holds a command, which then runs with the job's token and secrets.",
      });
    }
  }
  for (const [name, { value }] of job.outputs) {
    const source = sourceIn(value, withVariables(names, ofJob));
    if (source) ofJobs.set(`needs.${job.id}.outputs.${name}`.toLowerCase(), source);
  }
  return hits;
}

/** Untrusted text that becomes code by way of a variable, an output or `actions/github-script`. */
export async function findIndirectInjections(file: string, { jobs }: Workflow): Promise<Hit[]> {
  const ofJobs: Names = new Map();
  const hits: Hit[] = [];
  const waiting = new Map(jobs.map((job) => [job.id, job]));
  async function follow(id: string): Promise<void> {
    const job = waiting.get(id);
    if (!job) return;
    waiting.delete(id);
    for (const needed of job.needs) await follow(needed);
    hits.push(...(await followJob(file, job, ofJobs)));
  }
  for (const { id } of jobs) await follow(id);
  return hits;
}
