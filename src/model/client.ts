import {
  APICallError,
  type LanguageModelV4CallOptions,
  type LanguageModelV4GenerateResult,
  type SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { messageOf } from '../core/errors.js';
import { REVIEWERS } from '../core/finding.js';
import type { Endpoint } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { type Call, instructionsOf, type Message, type Outcome, type Reply, userMessage } from './call.js';
import { replyOf } from './content.js';
import { interruptionOf } from './finish.js';
import { protocolOf } from './providers/index.js';
import { readRefusal } from './refusal.js';
import { salvageCompletion } from './salvage.js';
import { connectionTo } from './transport.js';

export type Client = (call: Call, outputTokens: number, signal: AbortSignal) => Promise<Outcome>;

/** Below this allowance, a reasoning model would spend all of it on thinking. */
const MEDIUM_EFFORT_TOKENS = 3000;

function responseFormatOf({ dialect, role, schema, tools }: Call): LanguageModelV4CallOptions['responseFormat'] {
  // Several servers refuse JSON mode beside tools, and the instructions ask for JSON anyway.
  if (dialect.format === 'text' || (dialect.format === 'json' && tools.length > 0)) return { type: 'text' };
  // The name is part of the prefix that a provider caches, so the reviewers share one.
  const name = REVIEWERS.some((reviewer) => reviewer === role) ? 'review' : role;
  return dialect.format === 'json' ? { type: 'json' } : { type: 'json', schema, name };
}

/** Writing to a prompt cache costs extra, so the prompt itself is marked only if a look-up may send it again. */
function openingOf({ shared, prompt, tools }: Call, mark: SharedV4ProviderOptions | undefined): Message {
  if (!mark) return userMessage([shared, prompt].filter(Boolean).join('\n\n'));
  const parts = [
    { type: 'text' as const, text: shared ?? '', providerOptions: mark },
    { type: 'text' as const, text: prompt, providerOptions: tools.length > 0 ? mark : undefined },
  ];
  return { role: 'user', content: parts.filter(({ text }) => text) };
}

function replyFrom({ content, finishReason, usage, response }: LanguageModelV4GenerateResult): Reply {
  const reply = replyOf(content);
  return {
    ...reply,
    // Beside tools, Groq's SDK takes an answer only through its `json` tool, and discards one that is written as text.
    text: reply.text || (salvageCompletion(response?.body)?.text ?? ''),
    thought: reply.thought || Boolean(usage.outputTokens.reasoning),
    cutOff: finishReason.unified === 'length',
    interruption: interruptionOf(finishReason),
    inputTokens: usage.inputTokens.total,
    cachedTokens: usage.inputTokens.cacheRead,
    outputTokens: usage.outputTokens.total,
    headers: response?.headers,
  };
}

function failureOf(error: unknown, masker: Masker): Outcome {
  if (!APICallError.isInstance(error)) return { kind: 'rejected', message: messageOf(error) };
  const { statusCode, responseBody = '', responseHeaders: headers = {} } = error;
  if (statusCode === undefined) return { kind: 'unreachable', message: messageOf(error.cause ?? error) };
  const salvaged = statusCode < 300 ? salvageCompletion(responseBody) : undefined;
  return salvaged ? { ...salvaged, headers } : readRefusal(statusCode, masker.mask(responseBody), headers);
}

/**
 * Sends one request through the provider's SDK. Retries and tools are left to the caller, so that every request is
 * scheduled; `generateText` would add only those, and the time to load it.
 */
export async function createClient(endpoint: Endpoint, name: string, masker: Masker): Promise<Client> {
  const protocol = protocolOf(endpoint);
  const model = await protocol.load(await connectionTo(endpoint, name));
  return async (call, outputTokens, abortSignal) => {
    const { dialect, tools, history, outOfRoom = false } = call;
    const mark = dialect.tuning ? protocol.cacheMark?.(name) : undefined;
    const effort = outOfRoom || outputTokens < MEDIUM_EFFORT_TOKENS ? 'low' : 'medium';
    try {
      const result = await model.doGenerate({
        prompt: [{ role: 'system', content: instructionsOf(call) }, openingOf(call, mark), ...history],
        ...(tools.length > 0 && {
          tools: tools.map(({ schema, ...tool }) => ({ type: 'function', ...tool, inputSchema: schema })),
          toolChoice: { type: 'auto' },
        }),
        responseFormat: responseFormatOf(call),
        maxOutputTokens: outputTokens,
        abortSignal,
        ...protocol.tune({ model: name, dialect, hasTools: tools.length > 0, effort, outOfRoom, outputTokens }),
      });
      return replyFrom(result);
    } catch (error) {
      return failureOf(error, masker);
    }
  };
}

/** Loads what the first request will need. */
export async function preloadClient(endpoint: Endpoint): Promise<void> {
  await protocolOf(endpoint).load(await connectionTo(endpoint, 'default'));
  // Node loads its HTTP client when one of these classes is first used.
  new Headers();
}
