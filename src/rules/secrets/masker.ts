import { MASK, type Masker } from '../../core/snapshot.js';
import { detectSecrets } from './detect.js';
import type { Secret } from './secret.js';
import { isCommonText } from './values.js';

type Span = Pick<Secret, 'start' | 'end'>;

// Known texts are indexed by their first characters, so that masking takes no longer with thousands of them.
const PREFIX_LENGTH = 4;
const TABLE_SIZE = 2 ** 20;
// A longer secret is remembered in pieces. That bounds the work at each offset, and hides a secret that was cut short.
const PIECE_LENGTH = 24;
const PEM_LINE = /[A-Za-z0-9+/=]{16,}/g;

const roll = (hash: number, code: number): number => ((hash << 5) ^ (code & 31)) & (TABLE_SIZE - 1);

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Puts a mask on each line of each span, and keeps the line ends and the indentation. */
function hide(text: string, spans: Span[]): string {
  let [result, done] = ['', 0];
  for (const { start, end } of merged(spans)) {
    result += text.slice(done, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    done = end;
  }
  return result + text.slice(done);
}

/** `knownSecrets` are the operator's keys: they are hidden wherever they turn up. */
export function createMasker(knownSecrets: readonly string[]): Masker {
  /** Each known text, and the offset in it from which it is secret. */
  const known = new Map<string, number>();
  /** By the hash of a prefix, the lengths of the known texts that have it, as a set of bits. */
  const lengths = new Uint32Array(TABLE_SIZE);

  function add(piece: string, secretFrom: number): void {
    if (piece.length < PREFIX_LENGTH || MASK.includes(piece) || piece.includes(MASK)) return;
    let hash = 0;
    for (let index = 0; index < PREFIX_LENGTH; index++) hash = roll(hash, piece.charCodeAt(index));
    known.set(piece, Math.min(secretFrom, known.get(piece) ?? secretFrom));
    lengths[hash] = (lengths[hash] ?? 0) | (1 << piece.length);
  }

  function remember(value: string): void {
    for (let end = PIECE_LENGTH; end < value.length; end += PIECE_LENGTH) add(value.slice(end - PIECE_LENGTH, end), 0);
    add(value.slice(-PIECE_LENGTH), 0);
  }

  function rememberFound(text: string, { start, end, kind, contextStart }: Secret): void {
    const value = text.slice(start, end);
    if (kind === 'private-key') {
      for (const [line] of value.replaceAll('\\n', '\n').matchAll(PEM_LINE)) remember(line);
    } else if (isCommonText(value)) {
      // Hiding every `admin` or `1234` would wreck the code, so such a value is hidden only behind its name.
      const from = Math.max(contextStart, end - PIECE_LENGTH);
      add(text.slice(from, end), start - from);
    } else {
      remember(value);
    }
  }

  function knownSpans(text: string): Span[] {
    const spans: Span[] = [];
    if (known.size === 0) return spans;
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index));
      const start = index + 1 - PREFIX_LENGTH;
      for (let left = start < 0 ? 0 : (lengths[hash] ?? 0); left > 0; left &= left - 1) {
        const piece = text.slice(start, start + 31 - Math.clz32(left & -left));
        const secretFrom = known.get(piece);
        if (secretFrom !== undefined) spans.push({ start: start + secretFrom, end: start + piece.length });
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
