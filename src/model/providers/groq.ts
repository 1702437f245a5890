import { TEMPERATURE, windowOf } from './models.js';
import type { Protocol, ProviderSpec } from './types.js';

const thinks = (model: string): boolean => model.includes('gpt-oss');

const PROTOCOL: Protocol = {
  load: async ({ model, settings }) => (await import('@ai-sdk/groq')).createGroq(settings)(model),
  tune({ model, dialect, effort }) {
    if (!dialect.tuning) return {};
    return thinks(model) ? { reasoning: effort } : { temperature: TEMPERATURE };
  },
  thinks,
};

export const groq: ProviderSpec = {
  label: 'Groq: hosted, with a free tier',
  keyVariables: ['GROQ_API_KEY'],
  selectors: ['GROQ_API_KEY'],
  keyPage: 'https://console.groq.com/keys',
  baseUrl: 'https://api.groq.com/openai/v1',
  defaultModel: 'openai/gpt-oss-120b',
  window: windowOf,
  smallestQuota: 8000,
  concurrency: 12,
  servesEmbeddings: false,
  protocol: () => PROTOCOL,
};
