import type { RateLimit, ResponseHeaders } from './call.js';
import { durationMs } from './refusal.js';

const MINUTE_MS = 60_000;

/** The headers of OpenAI, Azure and Groq. */
export function usualRateLimit(headers: ResponseHeaders): RateLimit | undefined {
  const limit = Number(headers['x-ratelimit-limit-tokens']);
  const remaining = Number(headers['x-ratelimit-remaining-tokens'] ?? limit);
  const untilFullMs = durationMs(headers['x-ratelimit-reset-tokens']);
  return limit > 0 ? { part: 'total', limit, remaining, untilFullMs } : undefined;
}

/** A mirror of the server's tokens-a-minute bucket. Until the server names a limit, there is none. */
export class RateMeter {
  limit = Infinity;
  part: RateLimit['part'] = 'total';
  private level = 0;
  private tokensPerMs = 0;
  private updatedAt = 0;
  private pausedUntil = 0;
  /** All tokens sent so far. A response knows nothing of those that were sent after its own request. */
  private sent = 0;
  private newestObserved = 0;

  private levelNow(): number {
    return Math.min(this.limit, this.level + (Date.now() - this.updatedAt) * this.tokensPerMs);
  }

  private setLevel(level: number): void {
    this.level = level;
    this.updatedAt = Date.now();
  }

  msUntil(tokens: number): number {
    const refill = this.limit === Infinity ? 0 : (Math.min(tokens, this.limit) - this.levelNow()) / this.tokensPerMs;
    return Math.ceil(Math.max(0, refill, this.pausedUntil - Date.now()));
  }

  /** Returns a mark to pass to `observe` with the response. */
  take(tokens: number): number {
    this.setLevel(this.levelNow() - tokens);
    this.sent += tokens;
    return this.sent;
  }

  observe(mark: number, { part, limit, remaining, untilFullMs = 0 }: RateLimit): void {
    if (!(remaining >= 0) || mark < this.newestObserved) return;
    const untilFull = untilFullMs > 0 ? Math.min(MINUTE_MS, untilFullMs) : MINUTE_MS;
    this.newestObserved = mark;
    this.part = part;
    this.limit = limit;
    this.tokensPerMs = Math.max(limit / MINUTE_MS, (limit - remaining) / untilFull);
    this.setLevel(remaining - (this.sent - mark));
  }

  /** After a 429: nothing is sent for the time that the server asked, and then there is room for that request. */
  pause(ms: number, tokens: number, namedLimit: number | undefined): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
    if (this.limit === Infinity && namedLimit) {
      this.limit = namedLimit;
      this.tokensPerMs = namedLimit / MINUTE_MS;
    }
    this.setLevel(tokens - ms * this.tokensPerMs);
  }
}
