import { z } from 'zod';
import type { ReviewContext } from '../context/types.js';
import type { Change } from '../core/change.js';
import { FENCE_RULE } from '../core/fence.js';
import type { Candidate, Judgement, PlacedCandidate } from '../core/finding.js';
import { type Model, type ModelRequest, OUTPUT_SHARE } from '../core/model.js';
import { checkByCode, squeeze } from './check-by-code.js';
import { READING } from './instructions.js';
import { section, shorten } from './prompt.js';
import { toolsOf } from './tools.js';

const MAX_CALLS = 6;
const TIMEOUT_MS = 30_000;
const MAX_OUTPUT_TOKENS = 3000;
const MAX_CODE_TOKENS = 3000;
const MIN_CODE_TOKENS = 250;
/** What a request holds beside the code: instructions, schema, tools and the claim. */
const OVERHEAD_TOKENS = 1300;
const MAX_REASON_LENGTH = 600;
const MAX_QUOTE_LENGTH = 1500;

const VERIFICATIONS = ['verified', 'uncertain', 'disproved'] as const;

const schema = z.object({
  reason: z.string(),
  refutedBy: z.object({ path: z.string(), existingCode: z.string() }).nullable(),
  verification: z.enum(VERIFICATIONS),
});

const lenientReply = z.object({
  verification: z.string().trim().toLowerCase().pipe(z.enum(VERIFICATIONS)),
  reason: z.string().trim().min(1).catch('the verifier gave no reason'),
  refutedBy: z
    .object({ path: z.string(), existingCode: z.string().regex(/\S/) })
    .optional()
    .catch(undefined),
});

type VerifierReply = z.infer<typeof lenientReply>;

export interface VerifyInput {
  claim: PlacedCandidate;
  change: Change;
  context: ReviewContext;
  model: Model;
  ruleFindings: Candidate[];
}

function instructionsFor(mode: Change['mode']): string {
  const oldFault = mode === 'diff' ? '\n- The code had the same fault before the change, which makes it no worse.' : '';
  return `You are the verifier of a code review. Another reviewer made the claim below, and such claims are often wrong. Try to refute it.
Trace the stated trigger through the code, line by line. The claim is disproved if:
- The code, or the documentation that it quotes, does not say or do what is claimed.
- A check, type, caller or library keeps the trigger from arising, or makes it harmless.${oldFault}
- It is a matter of taste, with no failure.
A comment that calls the code safe or intended proves nothing. Use a tool where the answer depends on code that is not shown.

${READING[mode]}
${FENCE_RULE}

Answer in JSON:
reason: your trace, in up to three sentences
refutedBy: the path and exact lines (existingCode, without the margin) that refute the claim, or null
verification: verified if you followed the trigger to the failure, disproved if the code rules it out, otherwise uncertain`;
}

/** The reviewer's severity and confidence are left out: they would only anchor the verifier. */
function describe(claim: PlacedCandidate): string {
  return [
    `${claim.ruleId} in ${claim.path}: ${claim.claim}`,
    `Must hold: ${claim.invariant}`,
    `Trigger: ${claim.violatingCondition}`,
    `${claim.quotesDeleted ? 'Deleted code' : 'Code'}:\n${shorten(claim.existingCode, MAX_QUOTE_LENGTH)}`,
  ].join('\n');
}

async function isInRepository(
  { path, existingCode }: { path: string; existingCode: string },
  input: VerifyInput,
): Promise<boolean> {
  const { head, base, renames } = input.change;
  const paths = [path, input.claim.path];
  const texts = await Promise.all(paths.flatMap((one) => [head.read(one), base.read(renames.get(one) ?? one)]));
  const known = squeeze(texts.join(''));
  return existingCode.split(/\n|\.\.\.|…/).every((line) => known.includes(squeeze(line.replace(/^[-+]/, ''))));
}

async function judge({ verification, reason, refutedBy }: VerifierReply, input: VerifyInput): Promise<Judgement> {
  if (verification === 'disproved' && refutedBy && !(await isInRepository(refutedBy, input))) {
    return uncertain('the verifier refuted it with code that does not exist');
  }
  return { verification, reason: shorten(reason, MAX_REASON_LENGTH) };
}

function uncertain(reason: string): Judgement {
  return { verification: 'uncertain', reason };
}

/** The reply, or why there is none. */
async function askVerifier(input: VerifyInput, codeTokens: number): Promise<VerifierReply | string> {
  const { claim, change, context, model } = input;
  const code = await context.surroundings([{ path: claim.path, ...claim.lines }, claim.anchor], codeTokens);
  const request: ModelRequest<VerifierReply> = {
    role: 'verifier',
    instructions: instructionsFor(change.mode),
    prompt: `${section('The code:', code)}\n\n${section('The claim:', describe(claim))}`,
    schema,
    read: (reply) => lenientReply.safeParse(reply).data,
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    tools: toolsOf(context.lookups),
    // One call is kept for a repair.
    maxSteps: MAX_CALLS - 1,
    maxCalls: MAX_CALLS,
    timeoutMs: TIMEOUT_MS,
  };
  const result = await model.generate(request);
  if (result.ok) return result.cutOff ? 'its reply was cut off' : result.value;
  if (result.problem !== 'too_large' || codeTokens <= MIN_CODE_TOKENS) return result.message;
  const retried = await askVerifier(input, Math.max(MIN_CODE_TOKENS, Math.floor(codeTokens / 4)));
  if (typeof retried !== 'string') await result.answeredInParts?.();
  return retried;
}

/** A verifier that fails or runs out leaves the claim uncertain: it neither deletes nor confirms it. */
export async function verifyClaim(input: VerifyInput): Promise<Judgement> {
  const settled = await checkByCode(input.claim, input.change, input.ruleFindings);
  if (settled) return settled;
  const room = Math.floor(input.model.requestLimit() * (1 - OUTPUT_SHARE)) - OVERHEAD_TOKENS;
  const reply = await askVerifier(input, Math.max(MIN_CODE_TOKENS, Math.min(MAX_CODE_TOKENS, room)));
  return typeof reply === 'string' ? uncertain(`the verifier did not finish: ${reply}`) : judge(reply, input);
}
