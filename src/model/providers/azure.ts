import { CHAT_COMPLETIONS } from './compatible.js';
import { hostLabel } from './host-name.js';
import { windowOf } from './models.js';
import { RESPONSES_OPTIONS } from './responses.js';
import type { Protocol, ProviderSpec } from './types.js';

const PROTOCOL: Protocol = {
  load: async ({ model, settings }) => (await import('@ai-sdk/azure')).createAzure(settings).responses(model),
  // A deployment's name does not tell the SDK that its model reasons. One that does not refuses this once.
  tune: ({ dialect, effort }) => ({
    providerOptions: { azure: { ...RESPONSES_OPTIONS, forceReasoning: dialect.tuning } },
    reasoning: dialect.tuning ? effort : undefined,
  }),
  thinks: () => true,
};

export const azure: ProviderSpec = {
  label: 'Azure OpenAI',
  keyVariables: ['AZURE_API_KEY'],
  selectors: ['AZURE_API_KEY'],
  keyPage: 'https://ai.azure.com',
  addressVariable: 'AZURE_RESOURCE_NAME',
  locate(variables) {
    const resource = hostLabel(variables, 'AZURE_RESOURCE_NAME', 'my-resource');
    return { baseUrl: resource && `https://${resource}.openai.azure.com/openai/v1` };
  },
  completeAddress({ base, route }) {
    if (new URL(base).pathname === '/') return `${base}/openai/v1`;
    return base.endsWith('/openai') && !route ? `${base}/v1` : base;
  },
  defaultModel: 'gpt-5.4-mini',
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: true,
  protocol: ({ base, route }) => (route === 'chat' || base.includes('/deployments/') ? CHAT_COMPLETIONS : PROTOCOL),
};
