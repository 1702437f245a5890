import type { Change } from '../core/change.js';
import type { Config } from '../core/config.js';
import { FENCE_RULE } from '../core/fence.js';
import type { ReviewerName } from '../core/finding.js';
import { RULE_GROUPS, type RuleId } from '../core/taxonomy.js';

const { Secrets, Injection, Crypto, Exposure, Logic, Access, Docs, 'Supply chain': SupplyChain } = RULE_GROUPS;

const RULES: Record<ReviewerName, readonly RuleId[]> = {
  bug: [...Logic, 'other'],
  security: [...Injection, ...Access, ...Secrets, ...Crypto, ...Exposure, ...SupplyChain, 'other'],
  docs: Docs,
};

const BUG = `Find code that gives a wrong result, crashes, hangs, leaks or loses data.
Run each changed line in your head with edge inputs: empty, null, zero, negative, first and last, an error from each call, two callers at once. Ask what each deleted line was there for. Where a signature, return value, unit or default changed, check that every caller still agrees with it.
Severity: critical corrupts data or breaks every use; high fails on ordinary input; medium on rare input; low does little harm.
Leave security and documentation to the other reviewers.`;

const SECURITY = `Find what an attacker can exploit.
Follow each value that an outsider controls (request, header, upload, message, stored user text) to a query, shell, path, URL, HTML, deserialiser or log, and see whether it is checked or escaped for that use. Look for an authentication, ownership or permission check that is deleted, weakened or missing where similar code has one, and for weak cryptography that protects something.
Name the attacker's input and what it gains. Constants, the operator's own settings and test code are no attack. [REDACTED] is a secret hidden from you; it is handled elsewhere.
Severity: critical lets anyone run code or take all data; high exposes or alters others' data; medium needs special conditions; low does little harm.`;

const STALE_DOCS = `Find documentation that is now false: a comment, docstring or page whose parameter, return value, error, default, unit, name or example the code contradicts.
Quote the false sentence as existingCode. Brief or badly worded is not false.
Severity: medium if a reader who trusts it writes a bug, else low.`;

const MISSING_DOCS = 'Report each symbol listed as undocumented as a low missing-docstring, quoting its first line.';

/** How the code in a prompt is laid out, and which faults count. */
export const READING: Record<Change['mode'], string> = {
  diff: 'Each code line has a one-character margin: + added, - deleted, space unchanged. Only faults that the change causes count, in its own lines or elsewhere.',
  scan: 'This is a scan of whole files. Each code line has a one-character margin; the lines marked + are under review.',
};

export function rulesOf(reviewer: ReviewerName, config: Config): RuleId[] {
  return RULES[reviewer].filter((id) =>
    id === 'missing-docstring' ? (config.rules[id] ?? 'off') !== 'off' : config.rules[id] !== 'off',
  );
}

function briefOf(reviewer: ReviewerName, rules: RuleId[]): string {
  if (reviewer !== 'docs') return reviewer === 'bug' ? BUG : SECURITY;
  return rules.map((id) => (id === 'stale-docstring' ? STALE_DOCS : MISSING_DOCS)).join('\n');
}

/** The fields are explained here and not in the schema, which local servers enforce but never show to the model. */
export function reviewerInstructions(reviewer: ReviewerName, rules: RuleId[], mode: Change['mode']): string {
  return `You are the ${reviewer} reviewer of a code change. ${briefOf(reviewer, rules)}

${READING[mode]}
${FENCE_RULE}
Report a fault once, and only if you can name what triggers it. No style, praise, advice or guesses about unseen code; use a tool only when a finding depends on such code. Most changes are sound: then answer {"findings":[]}.

Answer in JSON. For each finding:
path, existingCode: the file, and its few faulty lines copied exactly, without the margin (deleted lines too)
invariant: what must hold
violatingCondition: the concrete input or state that breaks it
claim: what goes wrong, in one or two sentences
ruleId: ${rules.join(', ')}
confidence: 0 to 1
causedBy: if existingCode is unchanged, the changed lines that break it, else null
suggestedCode: existingCode corrected, or null`;
}
