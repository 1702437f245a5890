import { OLLAMA_CHAT } from './compatible.js';
import type { ProviderSpec } from './types.js';

/** Ollama's default, whatever the model could take. A request cannot raise it. */
const WINDOW = 4096;

export const ollama: ProviderSpec = {
  label: 'Ollama: the code stays on your machine',
  keyVariables: [],
  selectors: ['OLLAMA_MODEL'],
  baseUrl: 'http://localhost:11434/v1',
  locate({ address }) {
    const baseUrl = address('OLLAMA_BASE_URL');
    return { baseUrl: baseUrl && withApiPath(baseUrl) };
  },
  completeAddress: ({ base }) => withApiPath(base),
  defaultModel: 'qwen2.5:7b',
  window: () => WINDOW,
  concurrency: 3,
  servesEmbeddings: true,
  protocol: () => OLLAMA_CHAT,
};

/** Ollama's address is usually written without the path of its OpenAI-style API. */
function withApiPath(address: string): string {
  return `${address.replace(/\/(v1|api)$/, '')}/v1`;
}
