import { RULES } from '../rules/definitions/index.js';
import type { Rule, TaintRule } from '../rules/definitions/rule.js';

const GROUPS = [
  'Secrets',
  'Injection',
  'Crypto',
  'Exposure',
  'Logic',
  'Access',
  'Supply chain',
  'Docs',
  'Other',
] as const;

export type RuleGroup = (typeof GROUPS)[number];
export type RuleId = (typeof RULES)[number]['id'];

export const RULE_IDS: readonly RuleId[] = RULES.map(({ id }) => id);

export const RULE_GROUPS = Object.fromEntries(
  GROUPS.map((group) => [group, RULES.filter((rule) => rule.group === group).map(({ id }) => id)]),
) as Record<RuleGroup, RuleId[]>;

const RULE_OF_ID = new Map<string, Rule<RuleId>>(RULES.map((rule) => [rule.id, rule]));

export function isRuleId(id: string): id is RuleId {
  return RULE_OF_ID.has(id);
}

export function ruleOf(id: RuleId): Rule<RuleId> {
  return RULE_OF_ID.get(id) as Rule<RuleId>;
}

/** Another scanner's rule ids belong to `Other`. */
export function groupOf(ruleId: string): RuleGroup {
  return RULE_OF_ID.get(ruleId)?.group ?? 'Other';
}

/** The rules that have sinks, and pass a test. */
export function sinkRules(test: (rule: TaintRule) => unknown = () => true): RuleId[] {
  return RULES.filter(({ taint }) => taint && test(taint)).map(({ id }) => id);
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
