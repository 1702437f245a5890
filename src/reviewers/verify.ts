import pLimit from 'p-limit';
import { z } from 'zod';
import type { ReviewContext } from '../context/types.js';
import type { Change } from '../core/change.js';
import { clip } from '../core/clip.js';
import type { Config } from '../core/config.js';
import { messageOf } from '../core/errors.js';
import type { Candidate, Judgement, PlacedCandidate } from '../core/finding.js';
import { type Leeway, type Model, OUTPUT_SHARE } from '../core/model.js';
import { compareSeverity } from '../core/taxonomy.js';
import { squeeze } from '../core/text.js';
import { checkByCode } from './check-by-code.js';
import { verifierInstructions } from './instructions.js';
import { guidanceSection, section } from './prompt.js';
import { toolsOf } from './tools.js';

const MAX_CLAIMS = 300;
const CLAIMS_AT_ONCE = 12;
const MAX_CALLS = 6;
const MAX_OUTPUT_TOKENS = 3000;
const MAX_CODE_TOKENS = 3000;
const MIN_CODE_TOKENS = 250;
/** What a request holds beside the code: instructions, schema, tools and the claim. */
const OVERHEAD_TOKENS = 1300;
/** The maintainers' guidance may add this much to the code. */
const GUIDANCE_SHARE = 0.2;
const MAX_REASON_LENGTH = 600;
const MAX_QUOTE_LENGTH = 1500;
const MAX_CAUSE_LENGTH = 300;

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
  change: Change;
  context: ReviewContext;
  model: Model;
  config: Config;
  ruleFindings: Candidate[];
}

/** The reviewer's severity and confidence are left out: they would only anchor the verifier. */
function describe(claim: PlacedCandidate): string {
  const { causedBy } = claim;
  return [
    `${claim.ruleId} in ${claim.path}: ${claim.claim}`,
    `Must hold: ${claim.invariant}`,
    `Trigger: ${claim.violatingCondition}`,
    `${claim.quotesDeleted ? 'Deleted code' : 'Code'}:\n${clip(claim.existingCode, MAX_QUOTE_LENGTH)}`,
    ...(causedBy
      ? [`Said to be caused by, in ${causedBy.path}:\n${clip(causedBy.existingCode, MAX_CAUSE_LENGTH)}`]
      : []),
  ].join('\n');
}

async function isInRepository(
  { path, existingCode }: { path: string; existingCode: string },
  claim: PlacedCandidate,
  { head, base, renames }: Change,
): Promise<boolean> {
  const paths = [path, claim.path];
  const texts = await Promise.all(paths.flatMap((one) => [head.read(one), base.read(renames.get(one) ?? one)]));
  const known = squeeze(texts.join(''));
  return existingCode.split(/\n|\.\.\.|…/).every((line) => known.includes(squeeze(line.replace(/^[-+]/, ''))));
}

function uncertain(reason: string): Judgement {
  return { verification: 'uncertain', reason };
}

const TOO_MANY = uncertain(`the verifier takes at most ${MAX_CLAIMS} claims in one run`);

/** The reply, or why there is none. */
async function askVerifier(
  claim: PlacedCandidate,
  input: VerifyInput,
  codeTokens: number,
  leeway: Leeway,
): Promise<VerifierReply | string> {
  const { change, context, model } = input;
  const code = await context.surroundings([{ path: claim.path, ...claim.lines }, claim.anchor], codeTokens);
  const guidance = await context.guidance([claim.anchor.path], Math.floor(codeTokens * GUIDANCE_SHARE));
  const result = await model.generate({
    role: 'verifier',
    instructions: verifierInstructions(change.mode),
    prompt: [
      guidanceSection(guidance),
      section('The code:', code),
      section('The claim:', describe(claim)),
      'Try to refute the claim above as you were first instructed, and answer in JSON.',
    ]
      .filter(Boolean)
      .join('\n\n'),
    schema,
    read: (reply) => lenientReply.safeParse(reply).data,
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    tools: toolsOf(context.lookups),
    // One call is kept for a repair.
    maxSteps: MAX_CALLS - 1,
    leeway,
  });
  if (result.ok) return result.cutOff ? 'its reply was cut off' : result.value;
  if (result.problem !== 'too_large' || codeTokens <= MIN_CODE_TOKENS) return result.message;
  const retried = await askVerifier(claim, input, Math.max(MIN_CODE_TOKENS, Math.floor(codeTokens / 4)), leeway);
  if (typeof retried !== 'string') await result.answeredInParts?.();
  return retried;
}

async function verifyByModel(claim: PlacedCandidate, input: VerifyInput): Promise<Judgement> {
  const room = Math.floor(input.model.requestLimit() * (1 - OUTPUT_SHARE)) - OVERHEAD_TOKENS;
  const codeTokens = Math.max(MIN_CODE_TOKENS, Math.min(MAX_CODE_TOKENS, Math.floor(room / (1 + GUIDANCE_SHARE))));
  const seconds = input.config.verify_timeout_seconds;
  const leeway = { calls: MAX_CALLS, ms: seconds * 1000 };
  const reply = await askVerifier(claim, input, codeTokens, leeway).catch(messageOf);
  if (typeof reply === 'string') {
    const why = leeway.ms > 0 ? reply : `it took more than ${seconds} s (verify_timeout_seconds)`;
    return uncertain(`the verifier did not finish: ${why}`);
  }
  const { verification, reason, refutedBy } = reply;
  if (verification === 'disproved' && refutedBy && !(await isInRepository(refutedBy, claim, input.change))) {
    return uncertain('the verifier refuted it with code that does not exist');
  }
  return { verification, reason: clip(reason, MAX_REASON_LENGTH) };
}

/** Reviewers that make the same claim share one verification. */
function keyOf(claim: PlacedCandidate): string {
  return JSON.stringify([describe(claim), claim.lines, claim.anchor]);
}

/**
 * Judges each claim, by code where that is sure and else by the model, and returns them in the order given.
 * A verifier that fails or runs out leaves a claim uncertain: it neither deletes nor confirms it.
 */
export async function verifyClaims(
  claims: readonly PlacedCandidate[],
  input: VerifyInput,
): Promise<(Judgement & { candidate: PlacedCandidate })[]> {
  const { change, config, ruleFindings } = input;
  // Finding a claim's surroundings starts git, so only a few are prepared ahead of the model.
  const limit = pLimit(Math.max(CLAIMS_AT_ONCE, config.llm_concurrency ?? 0));
  const judgements = new Map<string, Judgement | Promise<Judgement>>();
  let asked = 0;
  // The most severe go first, so that a budget runs out on the least.
  for (const claim of claims.toSorted((a, b) => compareSeverity(a.severity, b.severity))) {
    const key = keyOf(claim);
    if (judgements.has(key)) continue;
    const settled = await checkByCode(claim, change, ruleFindings);
    judgements.set(key, settled ?? (asked++ < MAX_CLAIMS ? limit(verifyByModel, claim, input) : TOO_MANY));
  }
  return Promise.all(
    claims.map(async (candidate) => ({ candidate, ...((await judgements.get(keyOf(candidate))) as Judgement) })),
  );
}
