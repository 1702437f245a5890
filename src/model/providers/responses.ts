import type { Protocol } from './types.js';

/** An organisation that is not verified is refused reasoning summaries, which the SDK would ask for. */
export const RESPONSES_OPTIONS = { store: false, reasoningSummary: null };

/** OpenAI's models reason beside tools only on its Responses API, which most proxies and gateways lack. */
export const RESPONSES: Protocol = {
  load: async ({ model, settings }) => (await import('@ai-sdk/openai')).createOpenAI(settings).responses(model),
  tune: ({ dialect, effort }) => ({
    providerOptions: { openai: RESPONSES_OPTIONS },
    reasoning: dialect.tuning ? effort : undefined,
  }),
  thinks: () => true,
};
