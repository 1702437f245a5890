import { z } from 'zod';
import { clip } from '../core/clip.js';
import type { Candidate, ReviewerName } from '../core/finding.js';
import { isRuleId, SEVERITIES, type Severity } from '../core/taxonomy.js';

const MAX_PROSE_LENGTH = 1000;

const KINDS = ['defect', 'praise', 'note'] as const;

const SEVERITY_WORDS = new Map<string, Severity>([
  ...SEVERITIES.map((severity) => [severity, severity] as const),
  ['blocker', 'critical'],
  ['error', 'high'],
  ['major', 'high'],
  ['minor', 'low'],
  ['info', 'low'],
  ['nit', 'low'],
]);

/**
 * The evidence comes first, so that a model has written it by the time it rates the fault. The ids are listed in each
 * reviewer's brief and not here, since a prompt cache needs one schema for all.
 */
export function findingsSchema(): z.ZodType {
  const finding = z.object({
    path: z.string(),
    existingCode: z.string(),
    invariant: z.string(),
    violatingCondition: z.string(),
    claim: z.string(),
    kind: z.enum(KINDS),
    ruleId: z.string(),
    severity: z.enum(SEVERITIES),
    confidence: z.number(),
    causedBy: z.object({ path: z.string(), existingCode: z.string() }).nullable(),
    undefinedName: z.string().nullable(),
    missingCheck: z.string().nullable(),
    suggestedCode: z.string().nullable(),
  });
  return z.object({ findings: z.array(finding) });
}

const text = z.string().regex(/\S/);
const word = z.string().trim().toLowerCase();
const prose = z
  .string()
  .trim()
  .transform((text) => clip(text, MAX_PROSE_LENGTH))
  .catch('');

const optionalCode = z.string().trim().min(1).optional().catch(undefined);

/** A missing field is left empty, for the gates to drop with their reason. */
const lenientFinding = z.object({
  ruleId: word
    .transform((id) => id.replace(/[\s_]+/g, '-'))
    .refine(isRuleId)
    .catch('other'),
  severity: word.transform((given) => SEVERITY_WORDS.get(given) ?? 'medium').catch('medium'),
  confidence: z
    .union([z.number(), z.string().transform(Number.parseFloat).pipe(z.number())])
    .transform((given) => Math.min(1, Math.max(0, given > 10 ? given / 100 : given)))
    .catch(0.5),
  path: prose,
  existingCode: z.string().catch(''),
  claim: prose,
  invariant: prose,
  violatingCondition: prose,
  kind: word.pipe(z.enum(KINDS)).optional().catch(undefined),
  undefinedName: optionalCode,
  missingCheck: optionalCode,
  suggestedCode: z.string().min(1).optional().catch(undefined),
  causedBy: z
    .object({ path: z.string().trim().min(1), existingCode: text })
    .optional()
    .catch(undefined),
});

const saysSomething = z.union([z.object({ claim: text }), z.object({ existingCode: text })]);

const lenientReply = z.union([
  z.object({ findings: z.array(z.unknown()) }).transform(({ findings }) => findings),
  z.array(z.unknown()).min(1),
]);

/** Undefined for anything that is not a review, which must never pass for "no findings". */
export function readFindings(reply: unknown, origin: ReviewerName): Candidate[] | undefined {
  const items = lenientReply.safeParse(reply).data;
  if (!items) return undefined;
  const candidates = items.map((item): Candidate => {
    const finding = lenientFinding.safeParse(item).data ?? lenientFinding.parse({ claim: item });
    // Whatever the docs reviewer calls a fault of its own kind, it must not block.
    const ruleId = origin === 'docs' && finding.ruleId === 'other' ? 'stale-docstring' : finding.ruleId;
    return { ...finding, ruleId, origin, tool: 'sentinel' };
  });
  const isReview = items.some((item) => saysSomething.safeParse(item).success);
  return isReview || items.length === 0 ? candidates : undefined;
}
