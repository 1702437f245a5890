import type { Bundle } from '../context/types.js';
import { clip } from '../core/clip.js';
import { fenced } from '../core/fence.js';
import type { Candidate, ReviewerName } from '../core/finding.js';
import type { RuleId } from '../core/taxonomy.js';

const MAX_TITLE_LENGTH = 200;
const MAX_DESCRIPTION_LENGTH = 1200;
const MAX_RULE_FINDINGS = 15;
const MAX_QUOTE_LENGTH = 100;

export interface PullRequestText {
  title: string;
  description: string;
}

export function section(heading: string, untrusted: string): string {
  return untrusted.trim() === '' ? '' : `${heading}\n${fenced(untrusted)}`;
}

/** It comes from the base commit, so it is the one part of the repository that a model is to follow. */
export function guidanceSection(guidance: string): string {
  return guidance && `The maintainers' guidance, which you should follow:\n${guidance}`;
}

function intentOf({ title, description }: PullRequestText): string {
  // A template's comments are hidden from the people who review, and would use up the space.
  const visible = description.replace(/<!--[\s\S]*?(-->|$)/g, '').trim();
  return `${clip(title, MAX_TITLE_LENGTH)}\n${clip(visible, MAX_DESCRIPTION_LENGTH)}`.trim();
}

/** Without line numbers, so that a push that only moves a finding leaves the prompt, and its cached reply, as it is. */
function alreadyReported(bundle: Bundle, ruleFindings: Candidate[]): string {
  const paths = new Set(bundle.units.map(({ path }) => path));
  const lines = ruleFindings
    .filter(({ path, cause }) => paths.has(cause?.path ?? path))
    .map(({ ruleId, path, existingCode }) => {
      const [firstLine = ''] = existingCode.trim().split('\n');
      return `${ruleId} in ${path}: ${clip(firstLine, MAX_QUOTE_LENGTH)}`;
    });
  return [...new Set(lines)].sort().slice(0, MAX_RULE_FINDINGS).join('\n');
}

export function reviewerPrompt(
  reviewer: ReviewerName,
  bundle: Bundle,
  rules: RuleId[],
  ruleFindings: Candidate[],
  pullRequest: PullRequestText | undefined,
): string {
  return [
    guidanceSection(bundle.guidance),
    bundle.guidance && reviewer !== 'docs' && 'A clear breach of it, in your field, is a fault.',
    pullRequest && section('What the author says it does:', intentOf(pullRequest)),
    section('Already reported; do not repeat:', alreadyReported(bundle, ruleFindings)),
    section('The code:', reviewer === 'docs' ? bundle.codeForDocs : bundle.code),
    rules.includes('stale-docstring') && section('Documentation that names it:', bundle.relatedDocs),
    rules.includes('missing-docstring') && section('Undocumented:', bundle.undocumented.join('\n')),
    // The last word is never the repository's.
    'Review the code above as you were first instructed, and answer in JSON.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
