import { findGroupedSuspects } from './blocks.js';
import { findNamedSuspects } from './named.js';
import type { Span } from './span.js';
import { searched } from './text-kind.js';
import { findUnnamedSuspects } from './unnamed.js';

/** Output may be a test runner's JSON or XML report, which must still parse. */
function withinField(text: string, { start, end }: Span): Span {
  const cut = text.slice(start, end).search(/\\*(?:"|$)|<\/|\]\]>/);
  return { start, end: start + cut };
}

/**
 * The values in a text that may be credentials. Hiding a harmless literal costs little and showing a credential costs
 * much, so this takes far more than `detectSecrets`, whose results become findings. It takes literals only, never code.
 */
export function findSuspects(path: string, text: string): Span[] {
  const subject = searched(path, text);
  const spans = [...findNamedSuspects(subject), ...findUnnamedSuspects(subject), ...findGroupedSuspects(subject)];
  return subject.syntax === 'output' ? spans.map((span) => withinField(text, span)) : spans;
}
