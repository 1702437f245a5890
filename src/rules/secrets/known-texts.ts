import { MASK } from '../../core/snapshot.js';
import type { Span } from './suspects/span.js';

// Known texts are indexed by their first characters, so that masking takes no longer with thousands of them.
const PREFIX_LENGTH = 4;
const TABLE_SIZE = 2 ** 20;
// A longer secret is remembered in pieces. That bounds the work at each offset, and hides a secret that was cut short.
const PIECE_LENGTH = 24;
const PEM_LINE = /[A-Za-z0-9+/=]{16,}/g;

const roll = (hash: number, code: number): number => ((hash << 5) ^ (code & 31)) & (TABLE_SIZE - 1);

/** Texts to find again wherever they turn up. */
export class KnownTexts {
  /** Each known text, and the offset in it from which it is secret. */
  private readonly known = new Map<string, number>();
  /** By the hash of a prefix, the lengths of the known texts that have it, as a set of bits. */
  private readonly lengths = new Uint32Array(TABLE_SIZE);

  add(value: string): void {
    for (let end = PIECE_LENGTH; end < value.length; end += PIECE_LENGTH)
      this.addPiece(value.slice(end - PIECE_LENGTH, end), 0);
    this.addPiece(value.slice(-PIECE_LENGTH), 0);
  }

  /** Each line of a private key on its own, since programs indent and quote them in many ways. */
  addPrivateKey(body: string): void {
    for (const [line] of body.replaceAll('\\n', '\n').matchAll(PEM_LINE)) this.add(line);
  }

  /** Hiding every `admin` or `1234` would wreck the code, so such a value is known only behind the text before it. */
  addInContext(text: string, contextStart: number, { start, end }: Span): void {
    const from = Math.min(start, Math.max(contextStart, end - PIECE_LENGTH));
    if (from === start && end - start > PIECE_LENGTH) this.add(text.slice(start, end));
    else this.addPiece(text.slice(from, end), start - from);
  }

  spansIn(text: string): Span[] {
    const { known, lengths } = this;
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

  private addPiece(piece: string, secretFrom: number): void {
    if (piece.length < PREFIX_LENGTH || MASK.includes(piece) || piece.includes(MASK)) return;
    let hash = 0;
    for (let index = 0; index < PREFIX_LENGTH; index++) hash = roll(hash, piece.charCodeAt(index));
    this.known.set(piece, Math.min(secretFrom, this.known.get(piece) ?? secretFrom));
    this.lengths[hash] = (this.lengths[hash] ?? 0) | (1 << piece.length);
  }
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** Puts a mask on each line of each span, and keeps the line ends and the indentation. */
export function hide(text: string, spans: Span[]): string {
  let [result, done] = ['', 0];
  for (const { start, end } of merged(spans)) {
    result += text.slice(done, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    done = end;
  }
  return result + text.slice(done);
}
