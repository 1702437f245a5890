import { UsageError } from '../../core/errors.js';
import type { Endpoint, Provider } from '../../core/operator.js';
import { anthropic } from './anthropic.js';
import { azure } from './azure.js';
import { bedrock } from './bedrock.js';
import { compatible } from './compatible.js';
import { google } from './google.js';
import { groq } from './groq.js';
import { ollama } from './ollama.js';
import { openai } from './openai.js';
import type { Address, Protocol, ProviderSpec } from './types.js';

export const PROVIDER_SPECS: Record<Provider, ProviderSpec> = {
  groq,
  openai,
  ollama,
  anthropic,
  google,
  azure,
  bedrock,
  compatible,
};

export const HOW_TO_CHOOSE =
  'Set GROQ_API_KEY, OPENAI_API_KEY, OLLAMA_MODEL, ANTHROPIC_API_KEY, GEMINI_API_KEY, or AZURE_API_KEY with AZURE_RESOURCE_NAME';

/** The variables that give a provider its key, for a message. */
export function keyNameOf(provider: Provider): string {
  const name = PROVIDER_SPECS[provider].keyVariables[0] ?? 'SENTINEL_LLM_API_KEY';
  return provider === 'bedrock' ? `${name}, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY` : name;
}

export function hasKey({ apiKey, aws }: Endpoint): boolean {
  return Boolean(apiKey ?? aws?.credentials);
}

export function missingAddress(provider: Provider): UsageError {
  const names = [PROVIDER_SPECS[provider].addressVariable, 'SENTINEL_LLM_BASE_URL'].filter(Boolean).join(' or ');
  return new UsageError(`The provider "${provider}" needs an address. Set ${names}, or the input llm_base_url.`);
}

export function modelNameOf(endpoint: Endpoint, configured: string | null): string {
  // A server with one model, such as llama.cpp, takes any name. Any other answers that llm_model must be set.
  return configured ?? PROVIDER_SPECS[endpoint.provider].defaultModel ?? 'default';
}

/** Users also paste the address of the route itself. */
export function addressOf({ provider, baseUrl = PROVIDER_SPECS[provider].baseUrl }: Endpoint): Address {
  if (!baseUrl) throw missingAddress(provider);
  const url = new URL(baseUrl);
  if (url.username || url.password) {
    throw new UsageError("The model's address holds a user name or password. Put the key in SENTINEL_LLM_API_KEY.");
  }
  const [, path, ending] = /^(.*?)(\/chat\/completions|\/responses)?\/*$/.exec(url.pathname) ?? [];
  const route = ending === '/responses' ? 'responses' : ending ? 'chat' : undefined;
  const address: Address = { base: url.origin + path, route, query: url.searchParams };
  return { ...address, base: PROVIDER_SPECS[provider].completeAddress?.(address) ?? address.base };
}

export function protocolOf(endpoint: Endpoint): Protocol {
  return PROVIDER_SPECS[endpoint.provider].protocol(addressOf(endpoint));
}
