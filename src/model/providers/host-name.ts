import { UsageError } from '../../core/errors.js';
import type { Variables } from './types.js';

/** A variable whose value becomes one label of a host name. */
export function hostLabel({ text }: Variables, name: string, example: string): string | undefined {
  const value = text(name)?.toLowerCase();
  if (value === undefined || /^[a-z\d-]+$/.test(value)) return value;
  throw new UsageError(`${name} must be a name such as ${example}. A whole address belongs in SENTINEL_LLM_BASE_URL.`);
}
