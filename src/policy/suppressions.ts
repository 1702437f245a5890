import type { Policy } from '../core/config.js';
import type { Finding } from '../core/finding.js';
import { isBlocking } from '../core/review.js';
import { type Sifted, sift } from './sift.js';

export const SUPPRESSION_MARKER = /sentinel-ignore/i;
const DIRECTIVE = /(?:^|[#/*;!-])\s{0,40}sentinel-ignore\s*:\s*([\w@][\w@./:-]*)(.*)/i;

export interface Suppression {
  path: string;
  line: number;
  ruleId: string;
  reason: string;
  /** Whether the change under review added it. */
  isNew: boolean;
}

/** Reads `sentinel-ignore: RULE-ID reason` from a comment. */
export function parseSuppression(comment: string): Pick<Suppression, 'ruleId' | 'reason'> | undefined {
  const [, ruleId, rest = ''] = DIRECTIVE.exec(comment.trim().slice(0, 2000)) ?? [];
  const reason = rest
    .replace(/(\*\/\}?|-->)\s*$/, '')
    .replace(/^[\s:,-]+/, '')
    .trim();
  return ruleId === undefined ? undefined : { ruleId: ruleId.replace(/[.:-]+$/, '').toLowerCase(), reason };
}

/** Each comment lifts one finding: the one on its own line if there is one, else the one below. */
export function applySuppressions(
  findings: readonly Finding[],
  suppressions: readonly Suppression[],
  policy: Policy,
): Sifted & { notes: string[] } {
  const unused = new Map(suppressions.map((each) => [`${each.path}\0${each.line}\0${each.ruleId}`, each]));
  const take = (finding: Finding, line: number): Suppression | undefined => {
    for (const ruleId of [finding.ruleId.toLowerCase(), finding.equivalentRuleId]) {
      const key = `${finding.path}\0${line}\0${ruleId}`;
      const suppression = unused.get(key);
      if (unused.delete(key)) return suppression;
    }
    return undefined;
  };
  const matched = new Map<Finding, Suppression | undefined>();
  for (const finding of findings) {
    for (let line = finding.startLine; line <= finding.endLine && !matched.get(finding); line++)
      matched.set(finding, take(finding, line));
  }

  const notes: string[] = [];
  const sifted = sift(findings, 'suppress', (finding) => {
    const suppression = matched.get(finding) ?? take(finding, finding.startLine - 1);
    if (!suppression) return undefined;
    if (suppression.isNew && !policy.allow_new_suppressions && isBlocking(finding, policy.block_on)) {
      notes.push(
        `The suppression at ${suppression.path}:${suppression.line} is new, so it does not lift a blocking finding. A maintainer can dismiss the finding, or set allow_new_suppressions.`,
      );
      return undefined;
    }
    return `suppressed at line ${suppression.line}: ${suppression.reason || 'no reason given'}`;
  });
  return { ...sifted, notes };
}
