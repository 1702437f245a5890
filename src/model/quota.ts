import type { Cache } from './cache.js';
import type { Call } from './call.js';
import { FEW_TOKENS, type Sender } from './sender.js';
import { NO_TRACE } from './trace.js';

const PROBE: Call = {
  role: 'doctor',
  instructions: 'This is a connection test.',
  prompt: 'Reply with {}.',
  history: [],
  schema: { type: 'object' },
  tools: [],
  dialect: { format: 'text', tools: false, tuning: false, limitField: 'max_tokens' },
  maxOutputTokens: FEW_TOKENS,
};
const PROBE_MS = 5000;

/**
 * An account's tokens a minute, for a provider whose plans differ by more than a request's size. Only a response tells
 * them, so one tiny request asks. The cache keeps them, so that a rerun plans the same prompts and makes no call.
 */
export class AccountQuota {
  /** What the cache holds; 0 if the server named no quota. */
  private saved: number | undefined;
  private wasNeeded = false;

  constructor(
    private readonly account: unknown,
    private readonly smallest: number,
    private readonly sender: Sender,
    private readonly cache: Cache | undefined,
  ) {}

  async learn(): Promise<number> {
    const { scheduler } = this.sender;
    this.wasNeeded = true;
    this.saved = await this.cache?.recallQuota(this.account);
    if (this.saved) scheduler.assumeQuota(this.saved);
    if (this.saved === undefined) await this.sender.send(PROBE, { calls: 1, ms: PROBE_MS }, NO_TRACE).catch(() => {});
    return scheduler.quota ?? this.smallest;
  }

  /** Saves the latest figure, so that the next run follows a change of plan. */
  async save(): Promise<void> {
    const latest = this.sender.scheduler.quota ?? 0;
    if (this.wasNeeded && latest !== this.saved) await this.cache?.keepQuota(this.account, latest);
  }
}
