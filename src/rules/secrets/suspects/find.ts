import { findGroupedSuspects } from './blocks.js';
import { findNamedSuspects } from './named.js';
import type { Span } from './span.js';
import { searched } from './text-kind.js';
import { findUnnamedSuspects } from './unnamed.js';

/**
 * The values in a text that may be credentials. Hiding a harmless literal costs little and showing a credential costs
 * much, so this takes far more than `detectSecrets`, whose results become findings. It takes literals only, never code.
 */
export function findSuspects(path: string, text: string): Span[] {
  const subject = searched(path, text);
  return [...findNamedSuspects(subject), ...findUnnamedSuspects(subject), ...findGroupedSuspects(subject)];
}
