export const RULE_GROUPS = {
  Secrets: ['hardcoded-secret', 'insecure-default-password'],
  Injection: ['sql-injection', 'command-injection', 'code-injection', 'path-traversal', 'xss', 'ssrf', 'open-redirect'],
  Crypto: ['weak-crypto', 'insecure-random', 'broken-tls'],
  Exposure: ['sensitive-data-logging', 'info-disclosure'],
  Logic: [
    'null-deref',
    'off-by-one',
    'missing-import',
    'race-condition',
    'unchecked-return',
    'type-confusion',
    'resource-leak',
    'logic-error',
    'performance',
    'denial-of-service',
  ],
  Access: ['broken-access-control', 'missing-auth', 'privilege-escalation'],
  'Supply chain': ['dependency-confusion', 'insecure-deserialization'],
  Docs: ['missing-docstring', 'stale-docstring'],
  Other: ['other'],
} as const;

export type RuleGroup = keyof typeof RULE_GROUPS;
export type RuleId = (typeof RULE_GROUPS)[RuleGroup][number];

export const RULE_IDS: readonly RuleId[] = Object.values(RULE_GROUPS).flat();

const GROUP_OF_RULE = new Map<string, RuleGroup>(
  Object.entries(RULE_GROUPS).flatMap(([group, ids]) => ids.map((id) => [id, group as RuleGroup] as const)),
);

export function isRuleId(id: string): id is RuleId {
  return GROUP_OF_RULE.has(id);
}

/** Another scanner's rule ids belong to `Other`. */
export function groupOf(ruleId: string): RuleGroup {
  return GROUP_OF_RULE.get(ruleId) ?? 'Other';
}

/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Sorts the most severe first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return compareSeverity(severity, floor) <= 0;
}
