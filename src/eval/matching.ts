import type { Finding } from '../core/finding.js';
import { overlaps } from '../core/location.js';
import { isRuleId, ruleOf } from '../core/taxonomy.js';
import type { Label } from './cases.js';

/** A fault across two places may be reported at either, as long as the finding ties the two. */
export function fits(finding: Finding, label: Label): boolean {
  const places = [finding, finding.anchor];
  const { ruleId } = finding;
  const general = isRuleId(ruleId) ? ruleOf(ruleId).kindOf : undefined;
  return (
    label.rules.some((id) => id === ruleId || id === general) &&
    places.some((place) => place.path === label.path && overlaps(place, label))
  );
}

/** Pairs as many as can be paired one to one, by augmenting paths. Greedy pairing would depend on the order. */
export function maximumMatching<Left, Right>(
  lefts: readonly Left[],
  rights: readonly Right[],
  canPair: (left: Left, right: Right) => boolean,
): Map<Right, Left> {
  const partners = new Map<Right, Left>();
  const seat = (left: Left, tried: Set<Right>): boolean =>
    rights.some((right) => {
      if (tried.has(right) || !canPair(left, right)) return false;
      tried.add(right);
      if (partners.has(right) && !seat(partners.get(right) as Left, tried)) return false;
      partners.set(right, left);
      return true;
    });
  for (const left of lefts) seat(left, new Set());
  return partners;
}
