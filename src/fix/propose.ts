import { z } from 'zod';
import { FENCE_RULE, fenced } from '../core/fence.js';
import type { Finding } from '../core/finding.js';
import type { Edit } from '../core/fix.js';
import { type Location, splitLines } from '../core/location.js';
import { estimateTokens, type Model, type ModelResult, OUTPUT_SHARE } from '../core/model.js';
import type { Snapshot } from '../core/snapshot.js';

export interface Proposal {
  edits: Edit[];
  reproCode: string;
  /** The missing libraries that the fixer says its repro replaces. */
  standIns: string[];
  confidence: number;
}

/** An attempt that fell short, as the fixer is told of it. */
export interface Feedback extends Pick<Proposal, 'edits' | 'reproCode'> {
  attempt: number;
  reason: string;
  output: string;
}

export interface FixerRequest {
  finding: Finding;
  /** How to write the repro. Undefined when none will be run. */
  reproStyle: string | undefined;
  ruleEdits: Edit[] | undefined;
  feedback: Feedback | undefined;
}

export interface Fixer {
  model: Model;
  head: Snapshot;
  surroundings?: (places: Location[], maxTokens: number) => Promise<string>;
}

const MAX_OUTPUT_TOKENS = 6000;
const MAX_CODE_TOKENS = 4000;
/** A patch alone needs less code than a script that has to set up and call it. */
const CODE_TOKENS_WITHOUT_REPRO = 1200;
const CODE_TOKENS_PER_FURTHER_FAULT = 250;
const MIN_CODE_TOKENS = 300;
/** Package and imports stand at the top of a file. */
const OPENING_LINES = 25;

const EDIT = z.object({ path: z.string(), existingCode: z.string(), replacement: z.string() });
const REPLY = z.object({
  edits: z.array(EDIT),
  reproCode: z.string().nullable(),
  standIns: z.array(z.string()).nullable(),
  confidence: z.number(),
});
const REPLY_FOR_SEVERAL = z.object({
  fixes: z.array(z.object({ fault: z.number(), edits: z.array(EDIT), confidence: z.number() })),
});
const LENIENT_REPLY_FOR_SEVERAL = z.object({ fixes: z.array(z.looseObject({ fault: z.coerce.number().catch(0) })) });
const LENIENT_REPLY = z.object({
  edits: z.array(EDIT),
  reproCode: z.string().catch(''),
  standIns: z.array(z.string().max(100)).max(20).catch([]),
  confidence: z.coerce.number().min(0).max(100).catch(0),
});

const EDITS_RULE = `edits: each replaces a quote in an existing file.
- existingCode: whole lines copied from the file, without a diff margin, and enough of them to be unique.
- replacement: what stands in their place, indented as in the file. To add an import, quote a nearby line and repeat it.
- Leave tests, workflows, settings and masked secrets alone. Return no edits if no safe fix exists.`;
const CONFIDENCE_RULE = 'confidence: from 0 to 1, that the edits mend the fault and break nothing.';

const INSTRUCTIONS = `You are the fixer of a code review. You mend one verified fault with the smallest correct patch, and write a repro that shows it.
${FENCE_RULE}

${EDITS_RULE}

reproCode: a plain script, run from the repository root with no network and only the standard library.
- It imports the real code, runs the faulty lines and asserts the correct behaviour: an assertion fails now, and with your edits the same assertion runs and holds, and the script reaches its end. Let mocks record, and assert afterwards.
- It must not read or inspect source text, copy the function, or use a name that only your edits add.
- A timeout is no reproduction. If the fault never ends, bound the call yourself with an alarm, a thread or a step counter, and fail.
- null if none is asked for.

standIns: the libraries that are not installed and that the repro replaces with its own, if any.

${CONFIDENCE_RULE}`;

const INSTRUCTIONS_FOR_SEVERAL = `You are the fixer of a code review. You mend each verified fault with its own smallest correct patch. Each patch must work alone, on the file as it is shown.
${FENCE_RULE}

Answer in JSON, as {"fixes":[…]}. For each:
fault: its number
${EDITS_RULE}
${CONFIDENCE_RULE}`;

function readProposal(reply: unknown): Proposal | undefined {
  const { data } = LENIENT_REPLY.safeParse(reply);
  if (!data) return undefined;
  const unfenced = /^\s*```\w*\r?\n([\s\S]*?)```\s*$/.exec(data.reproCode)?.[1];
  // Some models answer in percent.
  const confidence = data.confidence > 1 ? data.confidence / 100 : data.confidence;
  return { edits: data.edits, reproCode: unfenced ?? data.reproCode, standIns: data.standIns, confidence };
}

/** The file's opening and as many lines around the findings as fit. */
function excerpt(text: string, places: Location[], maxTokens: number): string {
  const lines = splitLines(text);
  for (let reach = 200; ; reach = Math.floor(reach / 2)) {
    const isShown = (line: number): boolean =>
      line <= Math.min(OPENING_LINES, reach) ||
      places.some(({ startLine, endLine }) => startLine - reach <= line && line <= endLine + reach);
    const shown = lines
      .flatMap((line, index) => (isShown(index + 1) ? (isShown(index) ? line : ['[…]', line]) : []))
      .join('\n');
    if (estimateTokens(shown) <= maxTokens || reach === 0) return shown.slice(0, maxTokens * 4);
  }
}

const section = (title: string, text: string): string => `${title}\n${fenced(text)}`;
const showEdits = (edits: Edit[]): string =>
  JSON.stringify(edits.map(({ path, existingCode, replacement }) => ({ path, existingCode, replacement })));

function describeFault({ path, startLine, ruleId, message, evidence }: Finding, title: string): string {
  const facts = [
    `${ruleId} at ${path}:${startLine}: ${message}`,
    `Must hold: ${evidence.invariant}`,
    `Broken by: ${evidence.violatingCondition}`,
    ...evidence.flow.map((step) => `Flow: ${step.path}:${step.startLine} ${step.code}`),
  ];
  return `${section(title, facts.join('\n'))}\n\n${section('The faulty code:', evidence.existingCode)}`;
}

function describeTask({ finding, reproStyle, ruleEdits, feedback }: FixerRequest): string {
  return [
    describeFault(finding, 'The fault:'),
    reproStyle ? `Write the repro in ${reproStyle}.` : 'No repro is asked for.',
    ruleEdits &&
      section('A rule proposes these edits. To keep them, return no edits and only the repro:', showEdits(ruleEdits)),
    feedback &&
      section(
        `Attempt ${feedback.attempt} was rejected, and none of it was kept. Its edits:`,
        showEdits(feedback.edits),
      ),
    feedback?.reproCode && section('Its repro:', feedback.reproCode.slice(0, 3000)),
    feedback && section('Why it was rejected:', `${feedback.reason}\n${feedback.output}`.trim()),
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function showCode(
  { head, surroundings }: Fixer,
  path: string,
  findings: Finding[],
  maxTokens: number,
): Promise<string> {
  const text = (await head.read(path)) ?? '';
  const own = section('The file:', `${path}\n\n${excerpt(text, findings, Math.floor(maxTokens * 0.6))}`);
  const room = maxTokens - estimateTokens(own);
  const places = findings.flatMap((finding) => [finding, ...finding.relatedLocations]);
  const related = room >= MIN_CODE_TOKENS && (await surroundings?.(places, room));
  return related
    ? `${own}\n\n${section('The change and the related code, with a one-character diff margin:', related)}`
    : own;
}

/** Asks for a fix, with less code each time that the request is too large. */
export async function propose(fixer: Fixer, request: FixerRequest): Promise<ModelResult<Proposal>> {
  const task = describeTask(request);
  const ask = async (codeTokens: number): Promise<ModelResult<Proposal>> => {
    const result = await fixer.model.generate({
      role: 'fixer',
      instructions: INSTRUCTIONS,
      prompt: `${await showCode(fixer, request.finding.path, [request.finding], codeTokens)}\n\n${task}`,
      schema: REPLY,
      read: readProposal,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
    });
    if (result.ok || result.problem !== 'too_large' || codeTokens < 2 * MIN_CODE_TOKENS) return result;
    const smaller = await ask(Math.floor(codeTokens / 2));
    if (smaller.ok) await result.answeredInParts?.();
    return smaller;
  };
  const room = fixer.model.requestLimit() * (1 - OUTPUT_SHARE) - estimateTokens(INSTRUCTIONS + task) - MIN_CODE_TOKENS;
  const wanted = request.reproStyle || request.feedback ? MAX_CODE_TOKENS : CODE_TOKENS_WITHOUT_REPRO;
  return ask(Math.max(MIN_CODE_TOKENS, Math.min(wanted, Math.floor(room))));
}

/** Asks in one call for patches, with no repro, to several findings in a file. Those left unanswered are not in the result. */
export async function proposeSeveral(fixer: Fixer, path: string, findings: Finding[]): Promise<Map<string, Proposal>> {
  const task = findings.map((finding, index) => describeFault(finding, `Fault ${index + 1}:`)).join('\n\n');
  const codeTokens = CODE_TOKENS_WITHOUT_REPRO + CODE_TOKENS_PER_FURTHER_FAULT * (findings.length - 1);
  const needed = codeTokens + estimateTokens(INSTRUCTIONS_FOR_SEVERAL + task) + MIN_CODE_TOKENS;
  const proposals = new Map<string, Proposal>();
  if (needed > fixer.model.requestLimit() * (1 - OUTPUT_SHARE)) return proposals;
  const result = await fixer.model.generate({
    role: 'fixer',
    instructions: INSTRUCTIONS_FOR_SEVERAL,
    prompt: `${await showCode(fixer, path, findings, codeTokens)}\n\n${task}`,
    schema: REPLY_FOR_SEVERAL,
    read: (reply) => LENIENT_REPLY_FOR_SEVERAL.safeParse(reply).data?.fixes,
    maxOutputTokens: MAX_OUTPUT_TOKENS,
  });
  // What was saved from a reply that broke off may be half of a fix.
  for (const answer of result.ok && !result.cutOff ? result.value : []) {
    const [finding, proposal] = [findings[answer.fault - 1], readProposal(answer)];
    if (finding && proposal) proposals.set(finding.id, proposal);
  }
  return proposals;
}
