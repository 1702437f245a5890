import { isOpenAiReasoner, TEMPERATURE, windowOf } from './models.js';
import { RESPONSES } from './responses.js';
import type { Protocol, ProviderSpec, Tuning, Turn } from './types.js';

const SDK_NAME = 'compatible';
const OLLAMA_PORT = '11434';

function sampling({ model, dialect, hasTools, effort }: Turn): Tuning {
  if (!dialect.tuning) return {};
  if (!isOpenAiReasoner(model)) return { temperature: TEMPERATURE };
  // On this route, OpenAI's models refuse an effort beside tools.
  return hasTools ? {} : { reasoning: effort };
}

export const CHAT_COMPLETIONS: Protocol = {
  async load({ endpoint, address, model, settings }) {
    const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
    const isAzure = endpoint.provider === 'azure' || address.query.has('api-version');
    const headers: Record<string, string> = isAzure ? { 'api-key': settings.apiKey } : {};
    return createOpenAICompatible({ ...settings, name: SDK_NAME, headers, supportsStructuredOutputs: true })(model);
  },
  tune: (turn) => ({
    ...sampling(turn),
    ...(turn.dialect.limitField === 'max_completion_tokens' && {
      maxOutputTokens: undefined,
      providerOptions: { [SDK_NAME]: { max_completion_tokens: turn.outputTokens } },
    }),
  }),
  thinks: isOpenAiReasoner,
  cutsSilently: true,
};

export const OLLAMA_CHAT: Protocol = {
  ...CHAT_COMPLETIONS,
  tune: ({ dialect, outOfRoom }) =>
    dialect.tuning ? { temperature: TEMPERATURE, reasoning: outOfRoom ? 'none' : undefined } : {},
  schemaBlocksTools: true,
};

export const compatible: ProviderSpec = {
  label: 'Another Chat Completions server',
  keyVariables: [],
  selectors: [],
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: true,
  protocol({ base, route }) {
    if (route === 'responses') return RESPONSES;
    return new URL(base).port === OLLAMA_PORT ? OLLAMA_CHAT : CHAT_COMPLETIONS;
  },
};
