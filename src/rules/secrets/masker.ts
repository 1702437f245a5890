import { MASK, type Masker } from '../../core/snapshot.js';
import { detectSecrets } from './detect.js';
import type { Secret } from './secret.js';
import { isWellKnown, isWords } from './values.js';

type Span = Pick<Secret, 'start' | 'end'>;

// Known texts are indexed by their first characters, so that masking takes no longer with thousands of them.
const PREFIX_LENGTH = 4;
const TABLE_SIZE = 2 ** 20;
const PEM_LINE = /[A-Za-z0-9+/=]{16,}/g;

const roll = (hash: number, code: number): number => ((hash << 5) ^ code) & (TABLE_SIZE - 1);

/** Puts a mask on each line of each span, and keeps the line ends and the indentation. */
function hide(text: string, spans: Span[]): string {
  let [result, done] = ['', 0];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    result += text.slice(done, from) + text.slice(from, end).replace(/\S[^\r\n]*/g, MASK);
    done = end;
  }
  return result + text.slice(done);
}

/** `knownSecrets` are the operator's keys: they are hidden wherever they turn up. */
export function createMasker(knownSecrets: readonly string[]): Masker {
  /** Each known text, and the offset in it from which it is secret. */
  const known = new Map<string, number>();
  const lengthsByPrefix = new Map<number, Set<number>>();
  const hasPrefix = new Uint8Array(TABLE_SIZE);

  function remember(text: string, secretFrom = 0): void {
    if (text.length < PREFIX_LENGTH || text.includes(MASK)) return;
    let hash = 0;
    for (let index = 0; index < PREFIX_LENGTH; index++) hash = roll(hash, text.charCodeAt(index) & 31);
    known.set(text, secretFrom);
    hasPrefix[hash] = 1;
    lengthsByPrefix.set(hash, (lengthsByPrefix.get(hash) ?? new Set<number>()).add(text.length));
  }

  function rememberFound(text: string, { start, end, kind, contextStart }: Secret): void {
    const value = text.slice(start, end);
    if (kind === 'private-key') {
      for (const [line] of value.replaceAll('\\n', '\n').matchAll(PEM_LINE)) remember(line);
    } else if (kind !== 'token' && (isWords(value) || (isWellKnown(value) && !/[a-z].*\d/i.test(value)))) {
      // Hiding every `admin` or `1234` would wreck the code, so such a value is hidden only behind its name.
      remember(text.slice(contextStart, end), start - contextStart);
    } else {
      remember(value);
    }
  }

  function knownSpans(text: string): Span[] {
    const spans: Span[] = [];
    if (known.size === 0) return spans;
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index) & 31);
      const start = index + 1 - PREFIX_LENGTH;
      if (!hasPrefix[hash] || start < 0) continue;
      for (const length of lengthsByPrefix.get(hash) ?? []) {
        const secretFrom = known.get(text.slice(start, start + length));
        if (secretFrom !== undefined)
          spans.push({ start: start + secretFrom, end: Math.min(start + length, text.length) });
      }
    }
    return spans;
  }

  for (const line of knownSecrets.flatMap((secret) => secret.split('\n'))) remember(line.trim());
  return {
    async scan(path, text) {
      const secrets = await detectSecrets(path, text);
      for (const secret of secrets) rememberFound(text, secret);
      return hide(text, [...secrets, ...knownSpans(text)]);
    },
    mask: (text) => hide(text, knownSpans(text)),
  };
}
