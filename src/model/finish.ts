import type { LanguageModelV4FinishReason } from '@ai-sdk/provider';

/** What servers call a model's own end, beside the words that the SDKs know. */
const NATURAL_END = /^(stop|eos|eos_token|end|end_turn|stop_sequence|complete|completed|tool_calls?|tool_use)?$/i;

/**
 * Why the server ended a reply before the model did, unless it ran out of tokens. A reason that is unknown counts:
 * an empty list of findings says nothing if the model was interrupted.
 */
export function interruptionOf({ unified, raw }: LanguageModelV4FinishReason): string | undefined {
  if (unified === 'content-filter') return "the provider's content filter stopped the reply";
  if (unified !== 'error' && (unified !== 'other' || NATURAL_END.test(raw ?? ''))) return undefined;
  return `the provider ended the reply early (${(raw ?? unified).slice(0, 60)})`;
}
