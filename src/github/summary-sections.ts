import { clip } from '../core/clip.js';
import { inlineCode } from '../report/escape.js';
import { formatNumber } from '../report/words.js';
import type { Known } from './earlier.js';
import type { Fate, Progress } from './fates.js';
import type { Reported } from './markers.js';
import type { PullRequest } from './pull-request.js';
import type { SummaryState } from './summary-state.js';

const MAX_ITEMS = 12;
const MAX_NAME = 150;

const STILL_OPEN: Partial<Record<Fate, string>> = {
  unrepeated: 'not reported this time, but its lines have not changed',
  unchecked: 'this run could not check it',
};

function section(title: string, items: string[], footnote = ''): string {
  if (items.length === 0) return '';
  const lines = items.slice(0, MAX_ITEMS).map((item) => `- ${item}`);
  if (items.length > MAX_ITEMS) lines.push(`- and ${formatNumber(items.length - MAX_ITEMS)} more`);
  return [`### ${title}`, lines.join('\n'), footnote].filter(Boolean).join('\n\n');
}

/** How this run differs from earlier ones, as Markdown for the summary comment. */
export function progressSections(pull: PullRequest, { head, fixed }: SummaryState, progress: Progress): string[] {
  const name = ({ ruleId, path, thread }: Pick<Reported, 'ruleId' | 'path' | 'thread'>): string => {
    const link = thread === undefined ? '' : ` ([thread](${pull.url}#discussion_r${thread}))`;
    return `${inlineCode(clip(ruleId, MAX_NAME))} in ${inlineCode(clip(path, MAX_NAME))}${link}`;
  };
  const nameOf = ({ reported, path }: Known): string => name({ ...reported, path: path ?? reported.path });
  const resolved = (known: Known): string => `${nameOf(known)}, by ${inlineCode(known.resolver?.login ?? '')}`;
  const { absent, matches, blockerMayRemain } = progress;

  return [
    section('Fixed since the last push', fixed.map(name)),
    section(
      'Still open from earlier',
      absent.flatMap(({ known, fate }) => (STILL_OPEN[fate] ? `${nameOf(known)}: ${STILL_OPEN[fate]}` : [])),
      blockerMayRemain ? 'A change request stands until this is fixed, or a maintainer resolves its thread.' : '',
    ),
    section(
      'Dismissed',
      absent.flatMap(({ known, fate }) => (fate === 'dismissed' && known.codeUnchanged ? resolved(known) : [])),
    ),
    section(
      'Resolved, but not dismissed',
      [...matches.values()].filter(({ resolver }) => resolver?.isMaintainer === false).map(resolved),
      'Only someone with write access can dismiss a finding, by reopening its thread and resolving it again.',
    ),
    // GitHub shortens a commit's id, and links it.
    `As of commit ${head}.`,
  ];
}
