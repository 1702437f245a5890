import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Config } from '../core/config.js';
import { REVIEWERS } from '../core/finding.js';
import type { Log } from '../core/log.js';
import { OUTPUT_SHARE } from '../core/model.js';
import type { Provider } from '../core/operator.js';
import { type Call, type Failure, failure, type Outcome } from './call.js';
import { plannedTokens } from './providers.js';
import { RateMeter } from './rate.js';
import { MIN_OUTPUT_TOKENS, SizeLimits } from './size.js';

/** The reviewers leave the rest of the tokens and of the time for verification. */
const REVIEWER_SHARE = 0.85;
/** A wait looks again this often, since a response may bring news of the quota. */
const RECHECK_MS = 250;
/** Groq's first three requests go alone for this long, which is time enough for a small quota to refuse one. */
const PROBE_MS = 250;

export const DEADLINE_REACHED = "the run's deadline (run_timeout_seconds) was reached";
export const TOO_LARGE = 'the request is larger than the model takes; if it takes more, set llm_context_tokens';

/** Leave to send one request, with its tokens reserved. */
export interface Ticket {
  ok: true;
  inputTokens: number;
  outputTokens: number;
  /** Replaces the reservation with what the request cost, and learns from the response. */
  settle(outcome: Outcome, spentTokens: number): void;
}

/** Admits every request of a run, first come first served, within the server's limits and the run's own. */
export class Scheduler {
  readonly sizes: SizeLimits;
  private readonly rate = new RateMeter();
  private readonly queue = pLimit(1);
  private readonly events = new EventEmitter();
  private readonly startedAt = Date.now();
  private admitted = 0;
  private probeEndsAt = 0;
  private spent = 0;
  private reserved = 0;
  private quotaSpent: string | undefined;

  constructor(
    private readonly provider: Provider,
    private readonly config: Config,
    private readonly signal: AbortSignal,
    private readonly log: Log,
  ) {
    this.sizes = new SizeLimits(config.llm_context_tokens);
  }

  admit(call: Call): Promise<Ticket | Failure> {
    // A wait rejects only when the run is aborted.
    return this.queue(() => this.waitForRoom(call)).catch(() => failure('exhausted', DEADLINE_REACHED));
  }

  private async waitForRoom(call: Call): Promise<Ticket | Failure> {
    const { signal, config } = this;
    const share = REVIEWERS.some((name) => name === call.role) ? REVIEWER_SHARE : 1;
    const deadline = this.startedAt + config.run_timeout_seconds * 1000 * share;
    for (let announced = false; ; ) {
      signal.throwIfAborted();
      if (this.quotaSpent) return failure('exhausted', `the provider's quota is spent (${this.quotaSpent})`);
      const input = this.sizes.inputOf(call);
      const wanted = this.sizes.allowance(input, Math.min(call.maxOutputTokens, this.plannedOutput()));
      if (wanted === undefined) return failure('too_large', TOO_LARGE);

      const affordable = Math.floor(config.max_tokens_per_run * share) - this.spent - this.reserved - input;
      if (affordable < wanted && this.reserved > 0) {
        // Requests under way rarely use their whole allowance.
        await once(this.events, 'settled', { signal });
        continue;
      }
      const output = Math.min(wanted, affordable);
      if (output < Math.min(wanted, MIN_OUTPUT_TOKENS)) return failure('exhausted', 'max_tokens_per_run was reached');

      const waitMs = Math.max(this.rate.msUntil(input + output), this.probeEndsAt - Date.now());
      if (Date.now() + waitMs > deadline) {
        return failure('exhausted', `${DEADLINE_REACHED}${waitMs > 0 ? " under the provider's rate limit" : ''}`);
      }
      if (waitMs === 0) return this.reserve(call, input, output);
      if (!announced && waitMs >= 1000) this.log.progress(`Waiting ${Math.round(waitMs / 1000)} s for the rate limit`);
      announced = true;
      await sleep(Math.min(waitMs, RECHECK_MS), undefined, { signal });
    }
  }

  /** A quota counts the allowance whether it is used or not, so it stays small until the server names a larger one. */
  private plannedOutput(): number {
    const named = Number.isFinite(this.rate.limit) ? this.rate.limit : 0;
    return Math.max(plannedTokens(this.provider, this.config), named) * OUTPUT_SHARE;
  }

  private reserve(call: Call, inputTokens: number, outputTokens: number): Ticket {
    const tokens = inputTokens + outputTokens;
    const mark = this.rate.take(tokens);
    this.reserved += tokens;
    if (++this.admitted === REVIEWERS.length && this.provider === 'groq' && this.spent === 0) {
      this.probeEndsAt = Date.now() + PROBE_MS;
    }
    const settle = (outcome: Outcome, spentTokens: number): void => {
      this.reserved -= tokens;
      this.spent += spentTokens;
      this.rate.observe(mark, outcome.headers);
      if (outcome.kind === 'throttled') this.rate.pause(outcome.retryAfterMs ?? 0, tokens, outcome.limit);
      if (outcome.kind === 'oversize') this.sizes.learn(outcome, call, outputTokens);
      if (outcome.kind === 'quota') this.quotaSpent = outcome.message;
      this.sizes.lower('total', this.rate.limit);
      this.events.emit('settled');
    };
    return { ok: true, inputTokens, outputTokens, settle };
  }
}
