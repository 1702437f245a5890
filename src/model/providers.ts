import type { LanguageModel } from 'ai';
import type { Config } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import type { Endpoint, Provider } from '../core/operator.js';

interface ProviderFacts {
  baseUrl?: string;
  defaultModel?: string;
  /** The setting that holds its key. */
  keyName: string;
  /** The size of request to plan for: what the provider takes on its smallest plan or default set-up. */
  requestTokens: number;
  /** A local server queues what it cannot run at once, and time in its queue counts against a call's deadline. */
  concurrency: number;
}

export const PROVIDER_FACTS: Record<Provider, ProviderFacts> = {
  groq: {
    baseUrl: 'https://api.groq.com/openai/v1',
    defaultModel: 'openai/gpt-oss-120b',
    keyName: 'GROQ_API_KEY',
    requestTokens: 8000,
    concurrency: 12,
  },
  openai: {
    baseUrl: 'https://api.openai.com/v1',
    defaultModel: 'gpt-5.4-mini',
    keyName: 'OPENAI_API_KEY',
    requestTokens: 128_000,
    concurrency: 12,
  },
  ollama: {
    baseUrl: 'http://localhost:11434/v1',
    defaultModel: 'qwen2.5:7b',
    keyName: 'SENTINEL_LLM_API_KEY',
    requestTokens: 4096,
    concurrency: 3,
  },
  compatible: { keyName: 'SENTINEL_LLM_API_KEY', requestTokens: 128_000, concurrency: 12 },
};

export function modelNameOf(endpoint: Endpoint, configured: string | null): string {
  const name = configured ?? PROVIDER_FACTS[endpoint.provider].defaultModel;
  // A server with one model, such as llama.cpp, takes any name. Any other answers that llm_model must be set.
  return name ?? 'default';
}

export function plannedTokens(provider: Provider, config: Config): number {
  return config.llm_context_tokens ?? PROVIDER_FACTS[provider].requestTokens;
}

/** Users also paste the address of the route itself. */
export function baseUrlOf({ provider, baseUrl = PROVIDER_FACTS[provider].baseUrl }: Endpoint): string {
  if (!baseUrl) throw new UsageError('The provider "compatible" needs an address: set SENTINEL_LLM_BASE_URL.');
  if (/^\w+:\/\/[^/]*@/.test(baseUrl)) {
    throw new UsageError("The model's address holds a user name or password. Put the key in SENTINEL_LLM_API_KEY.");
  }
  const url = baseUrl.replace(/(\/chat\/completions|\/responses)?\/*$/, '');
  return provider === 'ollama' && !url.endsWith('/v1') ? `${url}/v1` : url;
}

/** Never absent: the SDKs would fall back on the environment, and send OpenAI's key to another server. */
export function sdkSettings(endpoint: Endpoint): { baseURL: string; apiKey: string } {
  return { baseURL: baseUrlOf(endpoint), apiKey: endpoint.apiKey ?? 'none' };
}

/** OpenAI's models reason beside tools only on its Responses API, which most proxies and gateways lack. */
export function usesResponsesApi(endpoint: Endpoint): boolean {
  if (endpoint.provider === 'groq') return false;
  return baseUrlOf(endpoint) === PROVIDER_FACTS.openai.baseUrl || /\/responses\/*$/.test(endpoint.baseUrl ?? '');
}

export async function loadLanguageModel(
  endpoint: Endpoint,
  name: string,
  fetch: typeof globalThis.fetch,
): Promise<LanguageModel> {
  const settings = { ...sdkSettings(endpoint), fetch };
  if (endpoint.provider === 'groq') return (await import('@ai-sdk/groq')).createGroq(settings)(name);
  const openai = (await import('@ai-sdk/openai')).createOpenAI(settings);
  return usesResponsesApi(endpoint) ? openai.responses(name) : openai.chat(name);
}
