import { APICallError, generateText, jsonSchema, type ModelMessage, Output, type ToolSet } from 'ai';
import { messageOf } from '../core/errors.js';
import type { Endpoint } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { type Call, instructionsOf, type Outcome } from './call.js';
import { interruptionOf } from './finish.js';
import { loadLanguageModel, usesResponsesApi } from './providers.js';
import { readRefusal } from './refusal.js';
import { transport } from './transport.js';

export type Client = (call: Call, outputTokens: number, signal: AbortSignal) => Promise<Outcome>;

/** Below this allowance, a reasoning model would spend all of it on thinking. */
const ROOM_TO_THINK = 3000;

function outputOf({ dialect, role, schema, tools }: Call): Output.Output {
  // Several servers refuse JSON mode beside tools, and the instructions ask for JSON anyway.
  if (dialect.format === 'text' || (dialect.format === 'json' && tools.length > 0)) return Output.text();
  const output = dialect.format === 'json' ? Output.json() : Output.object({ schema: jsonSchema(schema), name: role });
  // The SDK would reject a whole reply for one fault in it. `reply.ts` saves what it can.
  return { ...output, parseCompleteOutput: async ({ text }: { text: string }) => text };
}

function toolSetOf({ tools }: Call): ToolSet | undefined {
  if (tools.length === 0) return undefined;
  return Object.fromEntries(
    tools.map(({ name, description, schema }) => [name, { description, inputSchema: jsonSchema(schema) }]),
  );
}

function tuningOf(
  { provider }: Endpoint,
  name: string,
  outputTokens: number,
): { temperature?: number; reasoning?: 'low' | 'medium' } {
  const reasoning = outputTokens < ROOM_TO_THINK ? 'low' : 'medium';
  if (provider === 'openai' || (provider === 'groq' && name.includes('gpt-oss'))) return { reasoning };
  return { temperature: 0.1 };
}

function failureOf(error: unknown, masker: Masker): Outcome {
  if (!APICallError.isInstance(error)) return { kind: 'rejected', message: messageOf(error) };
  if (error.statusCode === undefined) return { kind: 'unreachable', message: messageOf(error.cause ?? error) };
  if (error.statusCode < 300) return { kind: 'rejected', message: 'its response is not a completion' };
  return readRefusal(error.statusCode, masker.mask(error.responseBody ?? ''), error.responseHeaders ?? {});
}

/** Sends one request through the AI SDK. It neither retries nor runs tools, so that every request is scheduled. */
export async function createClient(endpoint: Endpoint, name: string, masker: Masker): Promise<Client> {
  // The SDK prints advice for its developers on the user's terminal otherwise.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = await loadLanguageModel(endpoint, name, transport);
  return async (call, outputTokens, abortSignal) => {
    try {
      const result = await generateText({
        model,
        instructions: instructionsOf(call),
        messages: call.messages,
        tools: toolSetOf(call),
        output: outputOf(call),
        maxOutputTokens: outputTokens,
        maxRetries: 0,
        abortSignal,
        providerOptions: usesResponsesApi(endpoint) ? { openai: { store: false } } : {},
        ...(call.dialect.tuning && tuningOf(endpoint, name, outputTokens)),
      });
      return {
        kind: 'reply',
        text: result.text,
        lookups: result.toolCalls.map(({ toolCallId, toolName, input }) => ({ id: toolCallId, name: toolName, input })),
        messages: result.response.messages.filter((message: ModelMessage) => message.role === 'assistant'),
        cutOff: result.finishReason === 'length',
        interruption: interruptionOf({ unified: result.finishReason, raw: result.rawFinishReason }),
        inputTokens: result.usage.inputTokens,
        cachedTokens: result.usage.inputTokenDetails.cacheReadTokens,
        outputTokens: result.usage.outputTokens,
        headers: result.response.headers,
      };
    } catch (error) {
      return failureOf(error, masker);
    }
  };
}
