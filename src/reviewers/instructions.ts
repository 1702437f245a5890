import type { Change } from '../core/change.js';
import type { Config } from '../core/config.js';
import { FENCE_RULE } from '../core/fence.js';
import type { ReviewerName } from '../core/finding.js';
import { MASK } from '../core/snapshot.js';
import { RULE_GROUPS, type RuleId } from '../core/taxonomy.js';

const { Secrets, Injection, Crypto, Exposure, Logic, Access, Docs, 'Supply chain': SupplyChain } = RULE_GROUPS;

const RULES: Record<ReviewerName, readonly RuleId[]> = {
  bug: [...Logic, 'other'],
  security: [...Injection, ...Access, ...Secrets, ...Crypto, ...Exposure, ...SupplyChain, 'other'],
  docs: Docs,
};

const BUG = `Find code that gives a wrong result, crashes, hangs, leaks or loses data.
1. Work out what the code is meant to do from its names, comments, tests and callers.
2. Run each changed line in your head, with an ordinary input and with edge ones: empty, null, zero, negative, first and last, an error from each call, two callers at once. Watch for a reversed condition, the wrong one of two similar names, swapped arguments and a missing await.
3. Ask what each deleted line was there for, and whether anything still does that.
4. Where a signature, return value, unit or default changed, check every caller against it.
New behaviour that the author intends is no fault, unless other code relies on the old. Nor is an input that no caller can send.
Severity: critical corrupts data or breaks every use; high fails on ordinary input; medium on rare input; low does little harm.
Leave security and documentation to the other reviewers.`;

const SECURITY = `Find what an attacker can exploit.
1. Follow each value that an outsider controls (request, header, upload, message, stored user text, CI event) to a query, shell, path, URL, HTML, deserialiser or log. Is it checked or escaped for that very use, on every path?
2. Look for an authentication, ownership or permission check that is deleted, weakened, too late, passed on an error, or missing where similar code has one.
3. Look for private data in a response, for weak cryptography or randomness that protects something, and for code that fetches or sends what it has no reason to.
Name the attacker's input and what it gains. Constants, the operator's own settings and test code are no attack, and a missing second line of defence is no fault.
Severity: critical lets anyone run code or take all data; high exposes or alters others' data; medium needs special conditions; low does little harm.
Leave other bugs to the other reviewers.`;

const STALE_DOCS = `Find documentation that is now false.
Hold each comment, docstring and page, changed or not, against the code as it now stands: parameters, return value, errors, defaults, units, names and examples. Brief, missing or badly worded is not false, and nor is a changelog's account of the past.
existingCode is the false sentence, invariant what it promises, and violatingCondition a call for which it is untrue.
Severity: medium if a reader who trusts it writes a bug, else low.`;

const MISSING_DOCS = `Report each symbol listed as undocumented, and no other, as a low missing-docstring.
For these, existingCode is the line with its name, invariant that public code is documented, and violatingCondition what a caller cannot tell from that line.`;

const MARGINS: Record<Change['mode'], string> = {
  diff: '+ added, - deleted, space unchanged. Only faults that the change causes count, in its own lines or in code that it leaves behind.',
  scan: 'this is a scan of whole files, and the lines marked + are under review.',
};

/** How the code in a prompt is laid out, and how far to trust it. */
function readingOf(mode: Change['mode']): string {
  return `A ### line names a file, and @@ marks a jump. Each code line has a one-character margin: ${MARGINS[mode]}
You see excerpts, so a name may be imported or defined out of view, and a library may be newer than you know. ${MASK} hides a secret, which is handled elsewhere.
${FENCE_RULE}`;
}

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

${readingOf(mode)}
Report every fault whose trigger you can name, once each. No style, praise, advice or guesses. If a finding depends on unseen code, look it up with a tool; otherwise answer at once. For sound code, answer {"findings":[]}.

Answer in JSON. For each finding:
path: the file, as its ### line names it
existingCode: one to three adjacent faulty lines, copied exactly, without the margin; all current or all deleted. If something is missing, the line that needs it.
invariant: what must hold
violatingCondition: the concrete input or state that breaks it
claim: what goes wrong, in one or two sentences, with names in backticks
kind: defect, or praise or note if nothing goes wrong
ruleId: ${rules.join(', ')}
severity; confidence, from 0 to 1
causedBy: if existingCode is unchanged, the path and changed line that break it, else null
undefinedName: if the fault is that this file neither imports nor defines a name, that name in full, else null
missingCheck: if the fault is that one early exit is absent, its condition as code, else null
suggestedCode: existingCode corrected, or null`;
}

export function verifierInstructions(mode: Change['mode']): string {
  const oldFault =
    mode === 'diff'
      ? '\n- The same trigger gave the same failure before the change (with the - lines, without the + lines).'
      : '';
  return `You are the verifier of a code review. Another reviewer made the claim below, and such claims are often wrong. Try to refute it.
Trace the stated trigger through the code as it now stands, line by line. The claim is disproved if:
- The code, or the documentation that it quotes, does not say or do what is claimed.
- A check, type, caller or library keeps the trigger from arising, or makes it harmless.${oldFault}
- It is a matter of taste, with no failure. Documentation that the code contradicts is a failure, and so is a breach of the maintainers' guidance.
A comment that calls the code safe or intended proves nothing, and nor does a check that you assume but have not seen. Judge the fault, not its wording or label. Use a tool where the answer depends on code that is not shown.

${readingOf(mode)}

Answer in JSON:
reason: your trace, in up to three sentences
refutedBy: the path and exact lines (existingCode, without the margin) that refute the claim, or null
verification: verified if you followed the trigger to the failure, disproved if the code rules it out, otherwise uncertain`;
}
