import { z } from 'zod';
import type { Review } from '../../../src/core/review.js';
import { gitText } from './commits.js';

export const CHANGE = z.object({
  repo: z.string(),
  base: z.string(),
  head: z.string(),
  faults: z.array(z.object({ path: z.string(), fault: z.string() })).default([]),
});
export type LabelledChange = z.infer<typeof CHANGE>;

const VERDICTS = z.object({
  findings: z.array(
    z.object({
      finding: z.int().min(1),
      verdict: z.enum(['true', 'false', 'repeat']),
      faults: z.array(z.int().min(1)),
    }),
  ),
});

export interface Score {
  faults: number;
  found: number;
  findings: number;
  false: number;
  repeats: number;
}

const TASK = `Judge each finding of this code review against the code. Write verdicts.json beside this file:

{"findings": [{"finding": 1, "verdict": "true", "faults": [2], "why": "one sentence"}]}

- verdict: "false" if the code does not do what the finding says, or the change did not cause it; "repeat" if an earlier finding reports the same fault; otherwise "true". The known faults are not all that there are.
- faults: the numbers of the known faults whose cause and failure it describes. The same line alone is not enough.`;

/** All that a judge needs for one change. */
export function judgeSheet({ base, head, faults }: LabelledChange, folder: string, { findings }: Review): string {
  return `${[
    TASK,
    `Read any file with: git -C ${folder} show ${head}:PATH`,
    '## Known faults',
    ...faults.map(({ path, fault }, index) => `${index + 1}. ${path}: ${fault}`),
    '## Findings',
    ...findings.map(
      ({ path, startLine, message, evidence }, index) =>
        `${index + 1}. ${path}:${startLine}: ${message}\nTrigger: ${evidence.violatingCondition}\nCode: ${evidence.existingCode}`,
    ),
    '## The change',
    gitText(folder, 'diff', '-U12', base, head),
  ].join('\n\n')}\n`;
}

/** Throws unless each finding has exactly one verdict, so that a careless judge cannot improve a score. */
export function scoreOf({ faults }: LabelledChange, { findings }: Review, json: unknown): Score {
  const verdicts = VERDICTS.parse(json).findings;
  const numbers = verdicts.map(({ finding }) => finding).sort((a, b) => a - b);
  if (numbers.join() !== findings.map((_, index) => index + 1).join())
    throw new Error(`each of the ${findings.length} findings needs one verdict`);
  const found = new Set(verdicts.flatMap((each) => (each.verdict === 'false' ? [] : each.faults)));
  if ([...found].some((fault) => fault > faults.length)) throw new Error(`there are ${faults.length} known faults`);
  const count = (wanted: string): number => verdicts.filter(({ verdict }) => verdict === wanted).length;
  return {
    faults: faults.length,
    found: found.size,
    findings: findings.length,
    false: count('false'),
    repeats: count('repeat'),
  };
}
