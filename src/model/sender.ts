import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import { type CallBudget, estimateTokens, type Usage } from '../core/model.js';
import type { Endpoint } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { type Call, type Failure, failure, type Outcome, type Refusal, type Reply } from './call.js';
import { type Client, createClient } from './client.js';
import { addressOf, hasKey, keyNameOf } from './providers/index.js';
import type { Protocol } from './providers/types.js';
import { DEADLINE_REACHED, Scheduler, type Ticket, TOO_LARGE } from './scheduler.js';
import { wasTruncated } from './size.js';
import type { Trace } from './trace.js';

const MAX_RETRIES = 2;
const FIRST_RETRY_MS = 400;
const MAX_RETRY_MS = 10_000;
/** Doubling from a second, this many waits outlast a minute's quota even where the server names no time. */
const MAX_THROTTLES = 6;

/** The allowance of a request whose reply does not matter. */
export const FEW_TOKENS = 16;
/** A count that is higher by more than this comes from a larger window. */
const MORE_TOKENS = 8;
const PADDING = '\nEnd.'.repeat(4 * MORE_TOKENS);

const OUT_OF_TIME = 'it used all the time that it may take';
const TRUNCATED =
  'the server read only part of the prompt; raise its context window (for Ollama, OLLAMA_CONTEXT_LENGTH) ' +
  'and set llm_context_tokens to match';

export interface SenderOptions {
  endpoint: Endpoint;
  protocol: Protocol;
  name: string;
  plannedTokens: number;
  config: Config;
  masker: Masker;
  log: Log;
  signal: AbortSignal;
  /** Counted up as requests are sent. */
  usage: Required<Usage>;
}

type Sent = Reply | Failure | (Refusal & { kind: 'unsupported' });

/** Takes one call through the scheduler to the server, again where waiting or a smaller allowance can help. */
export class Sender {
  readonly scheduler: Scheduler;
  /** Set if the server asked for a key, and none is configured. */
  missingKey: string | undefined;
  private client: Promise<Client> | undefined;
  private replies = 0;
  private mostTokensRead = 0;
  /** Faults that every later call would meet. Kept by role, so that one reviewer's trouble costs no other's work. */
  private readonly halted = new Map<Call['role'], Failure>();

  constructor(private readonly options: SenderOptions) {
    // Every call that waits listens to it, and Node would print a warning at the eleventh.
    setMaxListeners(0, options.signal);
    const { protocol, plannedTokens, config, signal, log } = options;
    this.scheduler = new Scheduler(protocol, plannedTokens, config, signal, log);
  }

  async send(call: Call, budget: CallBudget, trace: Trace): Promise<Sent> {
    const sent = await this.deliver(call, budget, trace);
    if ('ok' in sent || sent.kind !== 'reply' || (await this.wasWhollyRead(call, sent, trace))) return sent;
    this.scheduler.sizes.learnTooLarge(call);
    return failure('too_large', TRUNCATED);
  }

  private async deliver(call: Call, budget: CallBudget, trace: Trace): Promise<Sent> {
    const { endpoint, name, config, masker, signal } = this.options;
    this.client ??= createClient(endpoint, name, masker);
    const client = await this.client;
    let [retries, throttles, repliesSeen] = [0, 0, this.replies];
    for (;;) {
      if (budget.calls === 0) return failure('exhausted', 'it used all the calls that it may make');
      if (budget.ms <= 0) return failure('exhausted', OUT_OF_TIME);
      const ticket = this.halted.get(call.role) ?? (await this.scheduler.admit(call));
      if (!ticket.ok) return ticket;
      // Being passed over while others are served is no sign that the server will never serve this one.
      if (repliesSeen !== this.replies) [throttles, repliesSeen] = [0, this.replies];

      const timeoutMs = Math.min(config.llm_timeout_seconds * 1000, budget.ms);
      const timeout = AbortSignal.timeout(Math.max(1, Math.ceil(timeoutMs)));
      const startedAt = Date.now();
      const outcome = await trace.call(call, () =>
        client(call, ticket.outputTokens, AbortSignal.any([signal, timeout])),
      );
      if (outcome.kind === 'throttled') outcome.retryAfterMs ??= 1000 * 2 ** throttles;
      else {
        budget.calls--;
        // A timer may fire a moment before the clock says so.
        budget.ms -= timeout.aborted ? timeoutMs : Date.now() - startedAt;
      }
      this.account(ticket, outcome);

      if (outcome.kind === 'reply' && outcome.interruption && call.role !== 'doctor') {
        this.options.log.warn(`A ${call.role} request is unfinished: ${outcome.interruption}.`);
      }
      if (outcome.kind === 'reply') return outcome;
      if (signal.aborted) return failure('exhausted', DEADLINE_REACHED);
      if (timeout.aborted) return this.timedOut(call, timeoutMs);
      this.options.log.debug(`The model refused a ${call.role} request: ${outcome.message}`);
      switch (outcome.kind) {
        case 'unsupported':
          return { ...outcome, kind: 'unsupported' };
        case 'quota':
          continue;
        case 'oversize':
          if (retries++ === MAX_RETRIES) return failure('too_large', TOO_LARGE);
          continue;
        case 'throttled':
          if (throttles++ < MAX_THROTTLES) continue;
          return this.halt(call, failure('exhausted', `the provider's rate limit did not lift (${outcome.message})`));
        case 'server':
        case 'unreachable':
          if (retries === MAX_RETRIES) return this.giveUp(call, outcome);
          await this.backOff(outcome.retryAfterMs ?? FIRST_RETRY_MS * 2 ** retries, budget);
          retries++;
          continue;
        default:
          return this.giveUp(call, outcome);
      }
    }
  }

  private async backOff(wantedMs: number, budget: CallBudget): Promise<void> {
    const ms = Math.max(0, Math.min(wantedMs, MAX_RETRY_MS, budget.ms));
    budget.ms -= ms;
    // If the run is aborted meanwhile, the scheduler says so.
    await sleep(ms, undefined, { signal: this.options.signal }).catch(() => {});
  }

  private account(ticket: Ticket, outcome: Outcome): void {
    const { usage } = this.options;
    usage.calls++;
    if (outcome.kind !== 'reply') {
      // A server that did not refuse the request, as after a timeout, may well have charged for the prompt.
      ticket.settle(outcome, outcome.kind === 'rejected' ? ticket.inputTokens : 0);
      return;
    }
    const input = Math.ceil(Math.max(0, outcome.inputTokens ?? 0)) || ticket.inputTokens;
    const output = Math.ceil(Math.max(0, outcome.outputTokens ?? 0)) || estimateTokens(outcome.text);
    usage.inputTokens += input;
    usage.cachedTokens += Math.min(input, Math.ceil(Math.max(0, outcome.cachedTokens ?? 0)));
    usage.outputTokens += output;
    usage.totalTokens += input + output;
    this.replies++;
    ticket.settle(outcome, input + output);
  }

  private async wasWhollyRead(call: Call, { inputTokens }: Reply, trace: Trace): Promise<boolean> {
    if (!this.options.protocol.cutsSilently || !inputTokens) return true;
    this.mostTokensRead = Math.max(this.mostTokensRead, inputTokens);
    const truncated = wasTruncated(call, inputTokens);
    if (truncated !== 'perhaps') return truncated === 'no';
    if (this.mostTokensRead > inputTokens + MORE_TOKENS) return true;
    // A server that has filled its window counts no more for a longer prompt.
    const longer = { ...call, prompt: call.prompt + PADDING, maxOutputTokens: FEW_TOKENS, outOfRoom: false };
    const check = await this.deliver(longer, { calls: 1, ms: Infinity }, trace);
    return !('ok' in check) && check.kind === 'reply' && (check.inputTokens ?? 0) > inputTokens + MORE_TOKENS;
  }

  private timedOut(call: Call, timeoutMs: number): Failure {
    const seconds = this.options.config.llm_timeout_seconds;
    if (timeoutMs < seconds * 1000) return failure('exhausted', OUT_OF_TIME);
    const result = failure(
      'error',
      `the model did not answer in ${seconds} s; raise llm_timeout_seconds if it is slow`,
    );
    return this.replies === 0 ? this.halt(call, result) : result;
  }

  private giveUp(call: Call, { kind, message }: Refusal): Failure {
    const { endpoint, name } = this.options;
    const { origin } = new URL(addressOf(endpoint).base);
    const keyName = keyNameOf(endpoint.provider);
    if (kind === 'key' && !hasKey(endpoint)) {
      this.missingKey = `the model server asks for a key (${message}), and ${keyName} is not set`;
      return this.halt(call, failure('error', this.missingKey));
    }
    if (kind === 'key') {
      return this.halt(call, failure('error', `the provider refused the key (${message}); check ${keyName}`));
    }
    if (kind === 'no_model') {
      const remedy = 'set llm_model (SENTINEL_LLM_MODEL) to one that it serves, or check SENTINEL_LLM_BASE_URL';
      return this.halt(call, failure('error', `${origin} has no model "${name}" (${message}); ${remedy}`));
    }
    if (kind === 'unreachable') {
      const remedy = 'check that it is running, and SENTINEL_LLM_BASE_URL';
      const result = failure('error', `could not reach ${origin} (${message}); ${remedy}`);
      return this.replies === 0 ? this.halt(call, result) : result;
    }
    return failure('error', `the model server failed: ${message}`);
  }

  private halt(call: Call, result: Failure): Failure {
    this.halted.set(call.role, result);
    return result;
  }
}
