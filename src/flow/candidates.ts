import type { Candidate, FlowStep } from '../core/finding.js';
import { RULE_HELP } from '../core/rule-help/index.js';
import type { RuleId } from '../core/taxonomy.js';
import type { Finding } from './machine.js';
import type { Step, Taint } from './state/taint.js';

const MAX_QUOTED_LINES = 12;
const MAX_QUOTE_LENGTH = 2000;
const MAX_STEP_LENGTH = 300;

/** By rule: what the sink is, what must hold, what breaks it, and the remedy. */
const WORDING: Partial<Record<RuleId, [sink: string, invariant: string, attack: string, remedy: string]>> = {
  'sql-injection': [
    'an SQL statement',
    'Values reach the database as bound parameters.',
    "holds a quote, as in `' OR '1'='1`",
    'Bind it as a parameter.',
  ],
  'command-injection': [
    'a command',
    'Input never chooses what runs.',
    'holds `;` or `$(…)`, or names another program',
    'Pass it as one argument of a fixed program, with no shell.',
  ],
  'code-injection': [
    'code that is evaluated',
    'Input is never evaluated.',
    'holds code or template syntax',
    'Parse it as data, or pass it as a value.',
  ],
  'path-traversal': [
    'a file path',
    'The path stays inside its folder.',
    'holds `../` or an absolute path',
    'Resolve the path and check that it stays inside its folder.',
  ],
  xss: [
    'HTML',
    'Input is escaped before it becomes HTML.',
    'holds a `<script>` tag',
    'Escape it, or render it through a template that does.',
  ],
  ssrf: [
    'the address of a request',
    'The server only calls hosts that it has chosen.',
    'names an internal host',
    'Check the host against a fixed list.',
  ],
  'open-redirect': [
    'the target of a redirect',
    'Redirects stay on this site, or go to listed hosts.',
    'is the address of another site',
    'Allow only local paths or listed hosts.',
  ],
  'insecure-deserialization': [
    'a loader that builds arbitrary objects',
    'Input is parsed as plain data.',
    'is a crafted object graph',
    'Use a data-only format or a safe loader.',
  ],
};

type Texts = Pick<Candidate, 'claim' | 'invariant' | 'violatingCondition' | 'severity'>;

function describeFlow({ rule, name, severity }: Finding, { kind, label }: Taint): Texts {
  const [source, sink] = [`\`${label}\``, name === 'return' ? 'the response' : `\`${name}\``];
  if (kind === 'secret') {
    const claim = `The secret ${source} is written to a log by ${sink}. Leave it out, or mask it.`;
    return {
      claim,
      invariant: 'Logs hold no secrets.',
      violatingCondition: 'Someone who can read the log sees the secret.',
      severity: 'medium',
    };
  }
  if (kind === 'random' || kind === 'hash') {
    const claim =
      kind === 'random'
        ? `${source} is predictable, and its result is used for ${sink}. Use a cryptographic generator.`
        : `${source} is a broken hash, and it is used for ${sink}. Use SHA-256, or for passwords scrypt, bcrypt or Argon2.`;
    const violatingCondition =
      kind === 'random'
        ? 'An attacker who has seen some values works out the next.'
        : 'An attacker finds the input, or another with the same digest.';
    return { claim, invariant: 'A credential cannot be guessed or forged.', violatingCondition, severity: 'medium' };
  }
  const [what, invariant, attack, remedy] = WORDING[rule] ?? [
    'a dangerous call',
    'Input is checked first.',
    'is crafted',
    'Check it first.',
  ];
  const violatingCondition = `${source} ${attack}.`;
  if (kind === 'parameter') {
    return {
      claim: `The parameter ${source} of a public function is spliced into ${what} at ${sink}. ${remedy}`,
      invariant,
      violatingCondition,
      severity: 'medium',
    };
  }
  const data = kind === 'request' ? `Untrusted input from ${source}` : `The archive entry's name ${source}`;
  return {
    claim: `${data} reaches ${what} at ${sink}. ${remedy}`,
    invariant,
    violatingCondition,
    severity: severity ?? RULE_HELP[rule].severity,
  };
}

function describeCall({ rule, name, message = '', severity = 'medium' }: Finding): Texts {
  const { summary } = RULE_HELP[rule];
  return {
    claim: `\`${name}\`: ${message}`,
    invariant: 'Only calls that are safe for any input are used.',
    violatingCondition: summary,
    severity,
  };
}

function stepsOf(finding: Finding, taint: Taint): Omit<FlowStep, 'code'>[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = taint.last; step; step = step.previous) steps.unshift(step);
  const hops = steps.map(({ path, line, message }) => ({ path, startLine: line, endLine: line, message }));
  if (taint.kind === 'random' || taint.kind === 'hash') return hops;
  const { path, line, endLine, name } = finding;
  const sink = {
    path,
    startLine: line,
    endLine,
    message: name === 'return' ? 'It is sent as the response.' : `It reaches \`${name}\`.`,
  };
  return [
    ...hops.filter((hop, at) => at === 0 || at < hops.length - 1 || hop.path !== path || hop.startLine !== line),
    sink,
  ];
}

export async function toCandidate(finding: Finding, linesOf: (path: string) => Promise<string[]>): Promise<Candidate> {
  const { rule, taint, shownAt } = finding;
  const { path, line } = shownAt ?? finding;
  const sinkEnd = Math.min(finding.endLine, finding.line + MAX_QUOTED_LINES - 1);
  const endLine = shownAt ? line : sinkEnd;
  const named = { ...finding, endLine: sinkEnd, name: finding.name.replace(/^\?\./, '') };
  const quote = async (step: Omit<FlowStep, 'code'>): Promise<FlowStep> => ({
    ...step,
    code: ((await linesOf(step.path))[step.startLine - 1] ?? '').trim().slice(0, MAX_STEP_LENGTH),
  });
  return {
    ruleId: rule,
    ...(taint ? describeFlow(named, taint) : describeCall(named)),
    confidence: taint?.kind === 'request' || !taint ? 0.9 : 0.8,
    origin: 'rule',
    tool: 'sentinel',
    path,
    lines: { startLine: line, endLine },
    existingCode: (await linesOf(path))
      .slice(line - 1, endLine)
      .join('\n')
      .trim()
      .slice(0, MAX_QUOTE_LENGTH),
    ...(taint && { flow: await Promise.all(stepsOf(named, taint).map(quote)) }),
  };
}
