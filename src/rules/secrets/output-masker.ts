import { isTestOrExamplePath } from '../../core/paths.js';
import { detectSecrets } from './detect.js';
import { hide, KnownTexts } from './known-texts.js';
import { spellingsOf } from './masker.js';
import { findSuspects } from './suspects/find.js';
import { isDistinctive, isEveryday } from './suspects/literals.js';
import type { Span } from './suspects/span.js';

const MIN_WORD_LENGTH = 5;
const MAX_WORD_LENGTH = 24;

function isWholeWord(text: string, { start, end }: Span): boolean {
  // In a JSON report, a line starts after `\n`.
  const goesBack = /(?<!\\)[\w/-]$/.test(text.slice(Math.max(0, start - 2), start));
  return !goesBack && !/^(?:[\w/-]|\.\w)/.test(text.slice(end, end + 2));
}

/**
 * Hides the secrets of files in what a program printed. A printed password has no name beside it, so here a plain word
 * is hidden too, where it stands alone.
 */
export class OutputMasker {
  private readonly anywhere = new KnownTexts();
  private readonly words = new KnownTexts();

  async learn(path: string, text: string): Promise<void> {
    const secrets = await detectSecrets(path, text);
    for (const { start, end, kind } of secrets) {
      if (kind === 'private-key') this.anywhere.addPrivateKey(text.slice(start, end));
      else this.add(text.slice(start, end), true);
    }
    // A test's made-up password is often a word that the test's report needs.
    const takesWords = !isTestOrExamplePath(path);
    for (const { start, end } of findSuspects(path, text)) this.add(text.slice(start, end), takesWords);
  }

  mask(output: string): string {
    const words = this.words.spansIn(output).filter((span) => isWholeWord(output, span));
    return hide(output, [...this.anywhere.spansIn(output), ...words]);
  }

  private add(value: string, takesWords: boolean): void {
    const isWord = takesWords && value.length >= MIN_WORD_LENGTH && !isEveryday(value);
    if (!isWord && !isDistinctive(value)) return;
    const known = isDistinctive(value) || value.length > MAX_WORD_LENGTH ? this.anywhere : this.words;
    for (const spelling of spellingsOf(value)) known.add(spelling);
  }
}
