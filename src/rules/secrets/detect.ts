import { findAddressPasswords } from './addresses.js';
import { findCredentialArguments } from './arguments.js';
import { findAssignedCredentials } from './assignments.js';
import { findFormattedTokens } from './formats.js';
import { findPrivateKeys } from './private-keys.js';
import type { Secret } from './secret.js';
import { findProviderTokens } from './secretlint.js';

const isCertain = (secret: Secret): boolean => secret.kind === 'token' || secret.kind === 'private-key';

/** Every secret in a text, in order and without overlaps. */
export async function detectSecrets(path: string, text: string): Promise<Secret[]> {
  const found = [
    await findProviderTokens(path, text),
    findFormattedTokens(text),
    findPrivateKeys(text),
    findAddressPasswords(text),
    findAssignedCredentials(path, text),
    findCredentialArguments(text),
  ].flat();
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (!last || secret.start >= last.end) {
      secrets.push(secret);
    } else {
      const surest = isCertain(secret) && !isCertain(last) ? secret : last;
      secrets[secrets.length - 1] = { ...surest, start: last.start, end: Math.max(last.end, secret.end) };
    }
  }
  return secrets;
}
