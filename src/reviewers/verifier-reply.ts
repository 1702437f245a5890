import { z } from 'zod';

const VERIFICATIONS = ['verified', 'uncertain', 'disproved'] as const;

/** The trace comes first, so that a model has written it by the time it decides. */
const fields = {
  reason: z.string(),
  refutedBy: z.object({ path: z.string(), existingCode: z.string() }).nullable(),
  sameAs: z.number().nullable(),
  verification: z.enum(VERIFICATIONS),
};

export function verifierSchema(claims: number): z.ZodType {
  return claims === 1 ? z.object(fields) : z.object({ claims: z.array(z.object({ claim: z.number(), ...fields })) });
}

const number = z.coerce.number().int().min(1).optional().catch(undefined);

const lenientAnswer = z.object({
  claim: number,
  verification: z.string().trim().toLowerCase().pipe(z.enum(VERIFICATIONS)),
  reason: z.string().trim().min(1).catch('the verifier gave no reason'),
  refutedBy: z
    .object({ path: z.string(), existingCode: z.string().regex(/\S/) })
    .optional()
    .catch(undefined),
  sameAs: number,
});

export type VerifierAnswer = z.infer<typeof lenientAnswer>;

const lenientList = z.union([
  z.object({ claims: z.array(z.unknown()) }).transform(({ claims }) => claims),
  z.array(z.unknown()),
]);

/** The answers in the order of the claims. One that does not say which of several it is about is given to none. */
export function readAnswers(reply: unknown, claims: number): (VerifierAnswer | undefined)[] | undefined {
  const items = lenientList.safeParse(reply).data ?? [reply];
  const answers = items.flatMap((item) => lenientAnswer.safeParse(item).data ?? []);
  if (answers.length === 0) return undefined;
  return Array.from({ length: claims }, (_, index) => answers.find(({ claim }) => claims === 1 || claim === index + 1));
}
