import { parse } from 'dotenv';
import type { Environment } from '../../config/operator.js';
import { messageOf } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import { PROVIDER_SPECS } from '../../model/providers/index.js';
import { kindOf, readNamedFile } from '../files.js';
import type { Personal } from './user-config.js';

/** Set alone, each of these selects a provider. */
const SELECTORS = Object.values(PROVIDER_SPECS).flatMap(({ selectors }) => selectors);
/** These come first. The others are often set for another program, and do not displace a saved key of these. */
const FIRST_SELECTORS = ['GROQ_API_KEY', 'OPENAI_API_KEY', 'OLLAMA_MODEL'];

/** A reviewed repository may bring a `.env`, so it gives keys and the model's name, and never says where code is sent. */
export const DOTENV_NAMES = [
  ...SELECTORS,
  ...PROVIDER_SPECS.bedrock.keyVariables,
  'SENTINEL_LLM_API_KEY',
  'SENTINEL_LLM_MODEL',
  'SENTINEL_EMBEDDING_API_KEY',
  'E2B_API_KEY',
  'PINECONE_API_KEY',
  'GITHUB_TOKEN',
];
/** Names that a user may expect to count there. Any other belongs to the repository's own program. */
const OURS = /^(SENTINEL_(LLM|EMBEDDING|CONFIG|SANDBOX)|(OLLAMA|OPENAI|ANTHROPIC)_BASE_URL|AZURE_RESOURCE_NAME)/;

function withoutBlanks(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
}

async function readDotenv(log: Log): Promise<Environment> {
  // A folder of this name is a Python virtual environment.
  if ((await kindOf('.env')) !== 'file') return {};
  const text = await readNamedFile('.env', 'file', 1).catch((error) => {
    log.warn(`${messageOf(error)} It was ignored.`);
    return '';
  });
  // The fast parser takes linear time, whatever a repository puts in the file.
  const parsed = Object.entries(parse(text, { fast: true })).map(([name, value]) => [name.toUpperCase(), value]);
  const settings = Object.entries(withoutBlanks(Object.fromEntries(parsed)));
  const refused = settings.filter(([name]) => OURS.test(name) && !DOTENV_NAMES.includes(name) && !process.env[name]);
  if (refused.length > 0) {
    const names = refused.map(([name]) => name).join(', ');
    log.warn(
      `Ignored ${names} in .env, which may give only keys and the model's name. Use the environment or the user config.`,
    );
  }
  return Object.fromEntries(settings.filter(([name]) => DOTENV_NAMES.includes(name)));
}

/** The user config's address, key and model belong to its provider, and go with it when the environment names another. */
export function keepsOwnProvider({ llm_provider }: Personal): boolean {
  const named = process.env.SENTINEL_LLM_PROVIDER?.trim().toLowerCase();
  return !named || !llm_provider || named === llm_provider;
}

function environmentOf(personal: Personal): Environment {
  return withoutBlanks({
    ...(keepsOwnProvider(personal) && {
      SENTINEL_LLM_PROVIDER: personal.llm_provider,
      SENTINEL_LLM_BASE_URL: personal.llm_base_url,
      SENTINEL_LLM_API_KEY: personal.llm_api_key,
    }),
    GROQ_API_KEY: personal.groq_api_key,
    OPENAI_API_KEY: personal.openai_api_key,
    ANTHROPIC_API_KEY: personal.anthropic_api_key,
    GEMINI_API_KEY: personal.google_api_key,
    AZURE_API_KEY: personal.azure_api_key,
    AZURE_RESOURCE_NAME: personal.azure_resource_name,
    AWS_BEARER_TOKEN_BEDROCK: personal.bedrock_api_key,
    AWS_REGION: personal.aws_region,
    E2B_API_KEY: personal.e2b_api_key,
    PINECONE_API_KEY: personal.pinecone_api_key,
    GITHUB_TOKEN: personal.github_token,
    SENTINEL_SANDBOX: personal.sandbox,
  });
}

/** The user config, then `.env`, then the real environment: later wins. */
export async function readEnvironment(personal: Personal, log: Log): Promise<Environment> {
  const saved = environmentOf(personal);
  const layers = [saved, await readDotenv(log), withoutBlanks(process.env)];
  const merged: Record<string, string | undefined> = Object.assign({}, ...layers);
  // Someone who exports OLLAMA_MODEL must not have code sent to OpenAI because a project's .env holds a key for it.
  const holds = (layer: Environment, names: string[]): boolean => names.some((name) => layer[name]);
  const choices = holds(saved, FIRST_SELECTORS) ? FIRST_SELECTORS : SELECTORS;
  const chooser = layers.findLast((layer) => holds(layer, choices));
  if (chooser && !merged.SENTINEL_LLM_PROVIDER) for (const name of choices) merged[name] = chooser[name];
  return merged;
}
