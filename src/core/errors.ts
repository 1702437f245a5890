/** Wrong usage or config: exit code 2. The message names the remedy, and is shown without a stack trace. */
export class UsageError extends Error {}

/** The change could not be read: status `failed`, exit code 3. */
export class SourceError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
