import type { RuleGroup, Severity } from '../../core/taxonomy.js';

/** In `detectedIn`, stands for the names of all the languages that have rules. */
export const EVERY_LANGUAGE = 'every language';

/**
 * `parameter` is what a public function's caller passes, and `stored` is read back from a database. `random` and `hash`
 * come from a weak generator or digest.
 */
export type TaintKind = 'request' | 'archive-entry' | 'secret' | 'parameter' | 'stored' | 'random' | 'hash';

/** What a finding says of a flow. The source and the sink are as the code spells them, in backquotes. */
export type Wording = (flow: { kind: TaintKind; source: string; sink: string }) => {
  claim: string;
  invariant: string;
  violatingCondition: string;
};

/** What makes a value harmless, beside the sanitizers in the catalogs. Numbers and listed values are never input. */
export interface Safety {
  /** An attack needs all the characters of one of these texts. A value that can hold none of them whole is safe. */
  lacks: string[] | undefined;
  /** A value is safe once this character is escaped everywhere in it. */
  escapes: "'" | '<' | undefined;
  /** An escaper or validator that cannot be read is trusted if its name matches, as `escapeHtml` does for HTML. */
  namedFor: RegExp | undefined;
  /**
   * `after-fixed-host`: it is part of an address whose host is chosen already. `inside-folder`: it is a path that is
   * shown to stay in its folder. `percent-encoded`: it is encoded for an address, and not decoded since.
   * `text`: it cannot be an object. `after-blank-line`: it is in a message's body.
   */
  is: ('after-fixed-host' | 'inside-folder' | 'percent-encoded' | 'text' | 'after-blank-line')[];
}

/** How the data-flow engine follows data for a rule. Its sinks are rows in the catalogs. */
export interface TaintRule {
  /** The kinds of data that must not reach a sink. */
  sources: TaintKind[];
  /** Whether it applies in a browser, which has no files, shell or inner network. */
  inBrowser: boolean;
  /** What a sink's text is written in. With one, a value that may be an object counts only in text that reads so. */
  syntax: 'sql' | 'html' | undefined;
  safeWhen: Safety;
}

/** The text behind `sentinel rules`, SARIF and docs/rules.md. */
interface Description<Id extends string> {
  id: Id;
  /** The rule that used to report these faults. Findings keep their ids, and what users wrote for it still applies. */
  splitFrom?: 'code-injection';
  group: RuleGroup;
  title: string;
  /** One sentence. */
  summary: string;
  /** Why it matters, what is and is not reported, and the remedy. Markdown, with inline code only. */
  help: string;
  cwe: number[];
  /** The more general rule that covers its faults too. A label of `sentinel eval` may name either. */
  kindOf?: string;
  /** The usual severity. A finding's own follows its evidence. */
  severity: Severity;
  /** Where the rules find it with no model. Empty when only a model reviewer reports it. */
  detectedIn: string[];
  /** `language` is as a code fence names it. A rule that needs a diff gives the text `before` either. */
  example: { language: string; before?: string; bad: string; good: string };
}

/** A rule that has no sinks has no `taint`, and needs `wording` only if the data-flow engine reports it. */
export type Rule<Id extends string = string> = Description<Id> &
  ({ wording: Wording; taint: TaintRule } | { wording: Wording | undefined; taint: undefined });

/** Keeps the id as a literal type, from which `RuleId` is made. */
export function defineRule<const Id extends string>(rule: Rule<Id>): Rule<Id> {
  return rule;
}
