import { windowOf } from './models.js';
import type { Protocol, ProviderSpec } from './types.js';

const PROTOCOL: Protocol = {
  load: async ({ model, settings }) => (await import('@ai-sdk/anthropic')).createAnthropic(settings)(model),
  tune: ({ dialect, effort }) => (dialect.tuning ? { reasoning: effort } : {}),
  thinks: () => true,
  cacheMark: () => ({ anthropic: { cacheControl: { type: 'ephemeral' } } }),
  rateLimit(headers) {
    const header = (name: string): string | undefined => headers[`anthropic-ratelimit-input-tokens-${name}`];
    const limit = Number(header('limit'));
    const untilFullMs = Date.parse(header('reset') ?? '') - Date.now();
    return limit > 0
      ? { part: 'input', limit, remaining: Number(header('remaining') ?? limit), untilFullMs }
      : undefined;
  },
  // A thinking block is signed together with all that came before it, the tools included.
  historyNeedsTools: true,
};

export const anthropic: ProviderSpec = {
  label: 'Anthropic',
  keyVariables: ['ANTHROPIC_API_KEY'],
  selectors: ['ANTHROPIC_API_KEY'],
  keyPage: 'https://platform.claude.com/settings/keys',
  baseUrl: 'https://api.anthropic.com/v1',
  // A key that is meant for a gateway must not go to Anthropic.
  locate: ({ address }) => ({ baseUrl: address('ANTHROPIC_BASE_URL') }),
  completeAddress: ({ base }) => `${base.replace(/\/v1(\/messages)?$/, '')}/v1`,
  defaultModel: 'claude-sonnet-5-5',
  window: windowOf,
  concurrency: 12,
  servesEmbeddings: false,
  protocol: () => PROTOCOL,
};
