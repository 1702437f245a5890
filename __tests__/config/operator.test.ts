import { expect, test } from 'vitest';
import { configFromEnv, readOperator } from '../../src/config/operator.js';

test.each([
  [{}, null],
  [{ GROQ_API_KEY: '', OPENAI_API_KEY: ' ' }, null],
  [{ SENTINEL_LLM_PROVIDER: 'groq' }, null],
  [{ GROQ_API_KEY: 'g', SENTINEL_LLM_PROVIDER: ' None ' }, 'off'],
  [
    { GROQ_API_KEY: 'g\r', OPENAI_API_KEY: 'o', OLLAMA_MODEL: 'm' },
    { provider: 'groq', apiKey: 'g' },
  ],
  [
    { OPENAI_API_KEY: 'o', OLLAMA_MODEL: 'm' },
    { provider: 'openai', apiKey: 'o' },
  ],
  [
    { GROQ_API_KEY: 'g', OPENAI_API_KEY: 'o', SENTINEL_LLM_PROVIDER: 'openai' },
    { provider: 'openai', apiKey: 'o' },
  ],
  [
    { OLLAMA_MODEL: 'm', OLLAMA_BASE_URL: 'http://localhost:1/' },
    { provider: 'ollama', baseUrl: 'http://localhost:1/v1' },
  ],
  [{ SENTINEL_LLM_BASE_URL: 'http://localhost:1/v1' }, { provider: 'compatible', baseUrl: 'http://localhost:1/v1' }],
])('%j selects %j', (env, llm) => {
  expect(readOperator(env).llm).toEqual(llm);
});

test("a provider's key is not sent to another provider's address", () => {
  const env = { GROQ_API_KEY: 'g', SENTINEL_LLM_PROVIDER: 'compatible', SENTINEL_LLM_BASE_URL: 'http://localhost:1' };
  expect(readOperator(env).llm.apiKey).toBeUndefined();
});

test.each([
  [{ SENTINEL_LLM_PROVIDER: 'grok' }, /Did you mean "groq"/],
  [{ SENTINEL_LLM_PROVIDER: 'compatible' }, /Set SENTINEL_LLM_BASE_URL/],
  [{ SENTINEL_LLM_BASE_URL: 'localhost:8080' }, /starts with http/],
])('explains %j', (env, message) => {
  expect(() => readOperator(env)).toThrow(message);
});

test("OLLAMA_MODEL names only Ollama's model", () => {
  expect(configFromEnv({ OLLAMA_MODEL: 'm' })).toEqual({ llm_model: 'm' });
  expect(configFromEnv({ OLLAMA_MODEL: 'm', GROQ_API_KEY: 'g' })).toEqual({});
});

test('the local sandbox is ruled out under pull_request_target', () => {
  expect(readOperator({ GITHUB_EVENT_NAME: 'pull_request_target' }).allowLocalSandbox).toBe(false);
  expect(readOperator({ GITHUB_EVENT_NAME: 'pull_request' }).allowLocalSandbox).toBe(true);
});
