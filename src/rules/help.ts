import { type RuleId, ruleOf } from '../core/taxonomy.js';
import { LANGUAGES } from '../languages/registry.js';
import { EVERY_LANGUAGE, type Rule } from './definitions/rule.js';

/** A rule as `sentinel rules` and docs/rules.md show it. */
export type RuleHelp = Omit<Rule, 'example' | 'wording' | 'taint'> & Rule['example'];

export function helpOf(id: RuleId): RuleHelp {
  const { example, wording: _wording, taint: _taint, ...rule } = ruleOf(id);
  const languages = LANGUAGES.flatMap(({ id, titles = [id], flow }) => (flow ? titles : []));
  const detectedIn = rule.detectedIn.flatMap((place) => (place === EVERY_LANGUAGE ? languages : place));
  return { ...rule, detectedIn, ...example };
}
