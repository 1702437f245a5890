import { CHAT_COMPLETIONS } from './compatible.js';
import { windowOf } from './models.js';
import type { Protocol, ProviderSpec } from './types.js';

const KEYS = ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'];

const PROTOCOL: Protocol = {
  load: async ({ model, settings }) => (await import('@ai-sdk/google')).createGoogle(settings)(model),
  tune: ({ dialect, effort }) => (dialect.tuning ? { reasoning: effort } : {}),
  thinks: () => true,
};

export const google: ProviderSpec = {
  label: 'Google Gemini',
  keyVariables: KEYS,
  selectors: KEYS,
  keyPage: 'https://aistudio.google.com/apikey',
  baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
  completeAddress: ({ base }) => (new URL(base).pathname === '/' ? `${base}/v1beta` : base),
  defaultModel: 'gemini-3.8-flash',
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: false,
  // Google also serves Chat Completions, under this path.
  protocol: ({ base }) => (base.endsWith('/openai') ? CHAT_COMPLETIONS : PROTOCOL),
};
