import { compatible } from './compatible.js';
import { windowOf } from './models.js';
import { RESPONSES } from './responses.js';
import type { ProviderSpec } from './types.js';

const BASE_URL = 'https://api.openai.com/v1';

export const openai: ProviderSpec = {
  label: 'OpenAI',
  keyVariables: ['OPENAI_API_KEY'],
  selectors: ['OPENAI_API_KEY'],
  keyPage: 'https://platform.openai.com/api-keys',
  baseUrl: BASE_URL,
  locate: ({ address }) => ({ baseUrl: address('OPENAI_BASE_URL') }),
  defaultModel: 'gpt-5.4-mini',
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: true,
  protocol: (address) => (address.base === BASE_URL ? RESPONSES : compatible.protocol(address)),
};
