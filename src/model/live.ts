import pLimit from 'p-limit';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import { type ModelRequest, type ModelResult, NO_USAGE } from '../core/model.js';
import type { Endpoint, Operator } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { Cache } from './cache.js';
import { type Channel, Conversation } from './conversation.js';
import { addressOf, modelNameOf, PROVIDER_SPECS, protocolOf } from './providers/index.js';
import { isOpenAiReasoner } from './providers/models.js';
import { AccountQuota } from './quota.js';
import { startRecording } from './recording.js';
import type { RunModel } from './run-model.js';
import { Sender } from './sender.js';
import { NO_TRACER } from './trace.js';

export interface LiveOptions {
  endpoint: Endpoint;
  config: Config;
  operator: Operator;
  masker: Masker;
  log: Log;
  signal: AbortSignal;
}

/** A model behind a server. With `recordTo`, every request is sent, and every result is saved there. */
export async function openLive(options: LiveOptions, recordTo: string | undefined): Promise<RunModel> {
  const { endpoint, config, operator, masker, log, signal } = options;
  const { provider } = endpoint;
  const name = modelNameOf(endpoint, config.llm_model);
  const [spec, protocol] = [PROVIDER_SPECS[provider], protocolOf(endpoint)];
  const window = config.llm_context_tokens ?? spec.window(name);
  const smallestQuota = config.llm_context_tokens ? undefined : spec.smallestQuota;
  let requestLimit = smallestQuota ?? window;
  const usage = { ...NO_USAGE, model: name };
  const account = [provider, addressOf(endpoint).base, name];
  const scope = [...account, config.rules, config.block_on, config.min_severity];

  const recording = recordTo ? await startRecording(recordTo, { name, requestLimit }) : undefined;
  const cache = operator.cacheDir && !recording ? new Cache(operator.cacheDir, scope, log) : undefined;
  const { tracing } = operator;
  const tracer =
    tracing.targets.length > 0
      ? (await import('./otel.js')).createTracer({ tracing, provider, name, masker, log })
      : NO_TRACER;
  const sender = new Sender({
    endpoint,
    protocol,
    name,
    plannedTokens: requestLimit,
    config,
    masker,
    log,
    signal,
    usage,
  });
  const limitField = isOpenAiReasoner(name) ? 'max_completion_tokens' : 'max_tokens';
  const channel: Channel = {
    sender,
    protocol,
    masker,
    dialect: { format: 'schema', tools: true, tuning: true, limitField },
    thinks: protocol.thinks(name),
  };
  // A recording must replay on any account.
  const quota = smallestQuota && !recording ? new AccountQuota(account, smallestQuota, sender, cache) : undefined;
  const slots = pLimit(config.llm_concurrency ?? spec.concurrency);
  // Requests leave it in the order they came, so that a budget runs out on the least risky bundles.
  const cacheQueue = pLimit(1);
  const notes = new Set<string>();
  let answered = false;
  let probes = 0;
  const lacksKey = (): boolean => !answered && sender.missingKey !== undefined;

  async function generate<Value>(request: ModelRequest<Value>): Promise<ModelResult<Value>> {
    // A check of the connection that the cache answers checks nothing.
    const cached = request.role === 'doctor' ? undefined : cache;
    const recalled = await cacheQueue(() => cached?.recall(request));
    if (recalled) {
      usage.cacheHits += Number(recalled.ok);
      answered ||= recalled.ok;
      return recalled;
    }
    const result = await slots(() =>
      tracer.request(request.role, (trace) => new Conversation(request, channel, trace).run()),
    );
    if (result.ok) for (const note of result.notes) notes.add(note);
    else result.message = masker.mask(result.message);
    await (recording ?? cached)?.keep(request, result);
    answered ||= result.ok;
    return result.ok ? { ok: true, value: result.value, cutOff: result.cutOff } : result;
  }

  return {
    name,
    generate,
    requestLimit: () => requestLimit,
    async learnLimits() {
      if (quota) requestLimit = Math.min(window, await quota.learn());
      probes = usage.calls;
    },
    asked: () => usage.calls > probes,
    lacksKey,
    notes() {
      if (lacksKey()) return [`Only the rules reviewed: ${sender.missingKey}.`];
      return [...new Set([...notes, ...(cache?.notes() ?? [])])].sort();
    },
    usage: () => ({ ...usage }),
    answered: () => answered,
    async close() {
      await quota?.save();
      await Promise.all([tracer.close(), cache?.close()]);
    },
  };
}
