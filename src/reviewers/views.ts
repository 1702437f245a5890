import type { Bundle } from '../context/types.js';
import type { Config } from '../core/config.js';
import type { ReviewerName } from '../core/finding.js';
import { isEnabled, rulesOf } from './instructions.js';

/** What one reviewer is shown of a bundle. */
export interface View {
  /** The same for the bug and security reviewers, so that a prompt cache can serve it. */
  code: string;
  /** By heading. */
  more: Record<string, string>;
}

function docsView(bundle: Bundle, config: Config): View | undefined {
  const rules = rulesOf('docs', config);
  const undocumented = rules.includes('missing-docstring') ? bundle.undocumented.join('\n') : '';
  const mayBeStale = rules.includes('stale-docstring') && bundle.touchesDocs;
  const isAlone = !isEnabled('bug', config) && !isEnabled('security', config);
  if (!undocumented && !mayBeStale && !isAlone) return undefined;
  return {
    code: undocumented || isAlone ? bundle.code : bundle.codeForDocs,
    more: { 'Documentation that names it:': mayBeStale ? bundle.relatedDocs : '', 'Undocumented:': undocumented },
  };
}

/** Undefined when the reviewer has nothing to read. A changed line is kept from one only if another reads it. */
export function viewOf(reviewer: ReviewerName, bundle: Bundle, config: Config): View | undefined {
  if (reviewer === 'docs') return docsView(bundle, config);
  if (bundle.isProse && isEnabled('docs', config) && docsView(bundle, config)) return undefined;
  const { source, rest, neighbours, lockfiles } = bundle;
  if (reviewer === 'security' && isEnabled('bug', config))
    return source ? { code: source, more: { 'Related code:': neighbours } } : undefined;
  return { code: source, more: { 'Tests, pages and related code:': rest, 'Lockfiles:': lockfiles } };
}
