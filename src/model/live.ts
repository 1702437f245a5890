import pLimit from 'p-limit';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import { type ModelRequest, type ModelResult, NO_USAGE } from '../core/model.js';
import type { Endpoint, Operator } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { Cache } from './cache.js';
import { type Channel, Conversation } from './conversation.js';
import { baseUrlOf, modelNameOf, PROVIDER_FACTS, plannedTokens } from './providers.js';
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
  const requestLimit = plannedTokens(provider, config);
  const usage = { ...NO_USAGE, model: name };
  const scope = [provider, baseUrlOf(endpoint), name, config.rules, config.block_on, config.min_severity];

  const recording = recordTo ? await startRecording(recordTo, masker, { name, requestLimit }) : undefined;
  const cache = operator.cacheDir && !recording ? new Cache(operator.cacheDir, scope, masker, log) : undefined;
  const { tracing } = operator;
  const tracer =
    tracing.targets.length > 0
      ? (await import('./otel.js')).createTracer({ tracing, provider, name, masker, log })
      : NO_TRACER;
  const channel: Channel = {
    sender: new Sender({ endpoint, name, config, masker, log, signal, usage }),
    masker,
    dialect: { format: 'schema', tools: true, tuning: true },
  };
  const slots = pLimit(config.llm_concurrency ?? PROVIDER_FACTS[provider].concurrency);
  // Requests leave it in the order they came, so that a budget runs out on the least risky bundles.
  const cacheQueue = pLimit(1);
  let answered = false;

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
    if (!result.ok) result.message = masker.mask(result.message);
    await (recording ?? cached)?.keep(request, result);
    answered ||= result.ok;
    return result.ok ? { ok: true, value: result.value, cutOff: result.cutOff } : result;
  }

  return {
    name,
    generate,
    requestLimit: () => requestLimit,
    usage: () => ({ ...usage }),
    answered: () => answered,
    async close() {
      await Promise.all([tracer.close(), cache?.close()]);
    },
  };
}
