import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Config } from '../core/config.js';
import { REVIEWERS } from '../core/finding.js';
import type { Log } from '../core/log.js';
import { OUTPUT_SHARE } from '../core/model.js';
import { type Call, type Failure, failure, type Outcome } from './call.js';
import type { Protocol } from './providers/types.js';
import { RateMeter, usualRateLimit } from './rate.js';
import { MIN_OUTPUT_TOKENS, SizeLimits } from './size.js';

/** The reviewers leave the rest of the tokens and of the time for verification. */
const REVIEWER_SHARE = 0.85;
/** A wait looks again this often, since a response may bring news of the quota. */
const RECHECK_MS = 250;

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
  private served = false;
  private spent = 0;
  private reserved = 0;
  private quotaSpent: string | undefined;

  constructor(
    private readonly protocol: Protocol,
    /** The size of request that the run plans for. */
    private readonly plannedTokens: number,
    private readonly config: Config,
    private readonly signal: AbortSignal,
    private readonly log: Log,
  ) {
    this.sizes = new SizeLimits(config.llm_context_tokens);
  }

  /** The tokens a minute that the server has named. */
  get quota(): number | undefined {
    return Number.isFinite(this.rate.limit) ? this.rate.limit : undefined;
  }

  /** Starts from what an earlier run learnt, until a response says otherwise. */
  assumeQuota(limit: number): void {
    this.rate.observe(0, { part: 'total', limit, remaining: limit, untilFullMs: undefined });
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
      // With nothing answered the run has failed, and the quota is what its error must name.
      if (this.quotaSpent)
        return failure(this.served ? 'exhausted' : 'error', `the provider's quota is spent (${this.quotaSpent})`);
      const input = this.sizes.inputOf(call);
      const wanted = this.allowanceOf(call, input);
      if (wanted === undefined) return failure('too_large', TOO_LARGE);

      const affordable = Math.floor(config.max_tokens_per_run * share) - this.spent - this.reserved - input;
      if (affordable < wanted && this.reserved > 0) {
        // Requests under way rarely use their whole allowance.
        await once(this.events, 'settled', { signal });
        continue;
      }
      const output = Math.min(wanted, affordable);
      if (output < Math.min(wanted, MIN_OUTPUT_TOKENS)) return failure('exhausted', 'max_tokens_per_run was reached');

      const waitMs = this.rate.msUntil(this.metered(input, output));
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
  private allowanceOf(call: Call, input: number): number | undefined {
    const size = Math.max(this.plannedTokens, this.quota ?? 0);
    const usual = this.sizes.allowance(input, Math.min(call.maxOutputTokens, size * OUTPUT_SHARE));
    if (usual === undefined || !call.outOfRoom) return usual;
    return Math.max(usual, Math.min(call.maxOutputTokens, size - input, this.sizes.mostOutput(input)));
  }

  private metered(input: number, output: number): number {
    return this.rate.part === 'input' ? input : input + output;
  }

  private reserve(call: Call, inputTokens: number, outputTokens: number): Ticket {
    const tokens = inputTokens + outputTokens;
    const mark = this.rate.take(this.metered(inputTokens, outputTokens));
    this.reserved += tokens;
    const settle = (outcome: Outcome, spentTokens: number): void => {
      this.reserved -= tokens;
      this.spent += spentTokens;
      this.served ||= outcome.kind === 'reply' && call.role !== 'doctor';
      const reported = (this.protocol.rateLimit ?? usualRateLimit)(outcome.headers ?? {});
      if (reported) this.rate.observe(mark, reported);
      if (outcome.kind === 'throttled') {
        this.rate.pause(outcome.retryAfterMs ?? 0, this.metered(inputTokens, outputTokens), outcome.limit);
      }
      if (outcome.kind === 'oversize') this.sizes.learn(outcome, call, outputTokens);
      if (outcome.kind === 'quota' && !this.quotaSpent) {
        this.quotaSpent = outcome.message;
        this.log.warn(`The provider's quota is spent (${outcome.message})`);
      }
      this.sizes.lower(this.rate.part, this.rate.limit);
      this.events.emit('settled');
    };
    return { ok: true, inputTokens, outputTokens, settle };
  }
}
