import type { Dispatcher } from 'undici';
import { z } from 'zod';

/** No reply within any output allowance comes near this. */
const MAX_RESPONSE_BYTES = 2 * 1024 * 1024;

const tokenCount = z.coerce.number().nonnegative().optional().catch(undefined);

const toolCall = z.looseObject({
  type: z.literal('function').catch('function'),
  function: z.object({
    name: z.string(),
    arguments: z.unknown().transform((given) => (typeof given === 'string' ? given : JSON.stringify(given ?? {}))),
  }),
});

/** The SDKs reject a whole response over one odd field that Sentinel does not need. */
const chatCompletion = z.object({
  choices: z.array(
    z.object({
      index: z.number().catch(0),
      finish_reason: z.string().nullish(),
      message: z.object({
        content: z.string().nullish(),
        refusal: z.string().nullish(),
        tool_calls: z.array(toolCall).nullish(),
      }),
    }),
  ),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).optional().catch(undefined),
});

function tidyCompletion(text: string, forcesTool: boolean): string {
  const completion = chatCompletion.safeParse(JSON.parse(text)).data;
  if (!completion) return text;
  for (const { message } of completion.choices) {
    // Groq's SDK takes a reply beside tools only through its `json` tool, and discards one that is written as text.
    if (forcesTool && !message.tool_calls?.length) {
      message.tool_calls = [{ type: 'function', function: { name: 'json', arguments: message.content || ' ' } }];
    }
  }
  return JSON.stringify(completion);
}

async function readBounded(body: AsyncIterable<Uint8Array> | null): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_RESPONSE_BYTES) throw new Error('its reply passed 2 MiB and was cut off');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Where `fetch` keeps its connections and proxy settings. Importing undici to ask for it would slow every start. */
const GLOBAL_DISPATCHER = Symbol.for('undici.globalDispatcher.1');

/** Node gives up on a server that is silent for 300 s, as a local model may well be. */
const patientDispatcher: Pick<Dispatcher, 'dispatch'> = {
  dispatch: (options, handler) =>
    Reflect.get(globalThis, GLOBAL_DISPATCHER).dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
};

/** The `fetch` for the SDKs: only the caller's deadline ends a wait, and a response has a bounded size. */
export const transport: typeof globalThis.fetch = async (url, init) => {
  const response = await fetch(url, { ...init, dispatcher: patientDispatcher } as RequestInit);
  const text = await readBounded(response.body);
  const { status, statusText } = response;
  const headers = [...response.headers];
  if (!response.ok) return new Response(text || null, { status, statusText, headers });
  if (!text.trimStart().startsWith('{')) throw new Error('it did not answer with JSON; check SENTINEL_LLM_BASE_URL');
  const forcesTool = JSON.parse(String(init?.body)).tool_choice === 'required';
  return new Response(tidyCompletion(text, forcesTool), { headers });
};
