import { detectSecrets } from './detect.js';
import { hide, KnownTexts } from './known-texts.js';
import { isCommonText } from './values.js';

/**
 * Returns a function that hides only the secrets that the rules detect, in the text at hand or in an earlier one.
 * Finding ids are made from its result. Threads and histories hold them, so they must not follow what else is masked.
 */
export function identityMasker(): (path: string, text: string) => Promise<string> {
  const known = new KnownTexts();
  return async (path, text) => {
    const secrets = await detectSecrets(path, text);
    for (const secret of secrets) {
      const value = text.slice(secret.start, secret.end);
      if (secret.kind === 'private-key') known.addPrivateKey(value);
      else if (isCommonText(value)) known.addInContext(text, secret.contextStart, secret);
      else known.add(value);
    }
    return hide(text, [...secrets, ...known.spansIn(text)]);
  };
}
