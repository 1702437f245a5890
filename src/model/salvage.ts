import { randomUUID } from 'node:crypto';
import type { LanguageModelV4Content } from '@ai-sdk/provider';
import { z } from 'zod';
import type { Reply } from './call.js';
import { replyOf } from './content.js';
import { interruptionOf } from './finish.js';
import { jsonIn, parseJson } from './reply.js';

// Replies that a server or an SDK has turned away, and that are still of use.

const functionCall = z.object({ name: z.string(), arguments: z.unknown().nonoptional() });

const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({
        content: z.union([z.string(), z.array(z.object({ text: z.string().catch('') }))]).nullish(),
        tool_calls: z.array(z.object({ id: z.string().nullish(), function: functionCall })).nullish(),
      }),
    }),
  ),
  usage: z.object({ prompt_tokens: z.coerce.number() }).optional().catch(undefined),
});

function toolCallOf(
  { name, arguments: given }: z.infer<typeof functionCall>,
  id?: string | null,
): LanguageModelV4Content {
  const input = typeof given === 'string' ? given : JSON.stringify(given);
  return { type: 'tool-call', toolCallId: id || `call_${randomUUID().slice(0, 8)}`, toolName: name, input };
}

/** An SDK rejects a whole chat completion over one odd field, such as a token count that is a string. */
export function salvageCompletion(body: unknown): Reply | undefined {
  const { choices, usage } = completion.safeParse(typeof body === 'string' ? parseJson(body) : body).data ?? {};
  if (!choices?.[0]) return undefined;
  const { message, finish_reason: finish } = choices[0];
  const text = Array.isArray(message.content) ? message.content.map((part) => part.text).join('') : message.content;
  const calls = (message.tool_calls ?? []).map((call) => toolCallOf(call.function, call.id));
  const cutOff = finish === 'length';
  return {
    ...replyOf([{ type: 'text', text: text ?? '' }, ...calls]),
    cutOff,
    interruption: cutOff ? undefined : interruptionOf({ unified: 'other', raw: finish ?? undefined }),
    inputTokens: usage?.prompt_tokens,
  };
}

/** Groq reports a reply that fails its own checks as an error. It may be an answer, or a call of a tool. */
export function salvageGeneration(generated: string): Reply {
  const [parsed] = jsonIn(generated);
  const call = functionCall.safeParse(parsed?.json).data;
  const reply = replyOf([call ? toolCallOf(call) : { type: 'text', text: generated }]);
  return { ...reply, invalid: true, cutOff: Boolean(call && parsed?.cutOff) };
}
