import { messageOf } from '../../core/errors.js';
import type { Provider } from '../../core/operator.js';
import { hostFor } from '../../github/reference.js';
import { PROVIDER_SPECS } from '../../model/providers/index.js';
import { tokenFromGh } from '../settings/github-token.js';
import type { Settings } from '../settings/settings.js';
import type { UserConfig } from '../settings/user-config.js';
import { askSecret, askText, choose, warn } from './ask.js';

// The questions whose answers go to the user config. One that leads nowhere is asked again, so nobody is trapped.

const KEEP_KEY = 'API key (Enter keeps the one that is set)';
const LISTED: Provider[] = ['groq', 'openai', 'ollama', 'compatible', 'anthropic', 'google', 'azure', 'bedrock'];
const PROVIDER_LABELS = {
  ...(Object.fromEntries(LISTED.map((id) => [id, PROVIDER_SPECS[id].label])) as Record<Provider, string>),
  none: 'None: the rules only',
};

/** The one word that makes a provider's address. */
const PLACES = {
  azure: { key: 'azure_resource_name', question: "The resource's name, as in NAME.openai.azure.com" },
  bedrock: { key: 'aws_region', question: 'The AWS region, such as us-east-1' },
} as const;

export async function askGitHub(settings: Settings): Promise<UserConfig> {
  const hasToken = Boolean(settings.env.GITHUB_TOKEN ?? settings.env.GH_TOKEN);
  const way = await choose(
    'How should Sentinel reach GitHub?',
    {
      skip: hasToken ? 'With the token that is set already' : 'No sign-in: folders and public pull requests',
      gh: 'Through the GitHub CLI (gh)',
      token: 'With a token that I paste',
    },
    settings.githubAuth === 'gh' ? 'gh' : 'skip',
  );
  if (way === 'skip') return { github_auth: 'token' };
  if (way === 'token') {
    const token = await askSecret('GitHub token (Enter goes back)');
    return token ? { github_auth: 'token', github_token: token } : askGitHub(settings);
  }
  try {
    await tokenFromGh(hostFor({}, settings.env).serverUrl);
    return { github_auth: 'gh' };
  } catch (error) {
    warn(messageOf(error));
    return askGitHub(settings);
  }
}

/** A saved key goes to no other address than the one that it was saved with. */
async function askServer(
  provider: 'ollama' | 'compatible',
  earlier: UserConfig,
  { env }: Settings,
): Promise<UserConfig> {
  const usual = provider === 'ollama' ? (env.OLLAMA_BASE_URL ?? 'http://localhost:11434') : 'http://localhost:8080/v1';
  const address = await askText("The server's address", earlier.llm_base_url ?? usual, (answer) =>
    /^https?:\/\//i.test(answer) && URL.canParse(answer) ? undefined : 'Start it with http:// or https://.',
  );
  const kept = address === earlier.llm_base_url ? earlier.llm_api_key : undefined;
  const typed = provider === 'compatible' ? await askSecret(kept ? KEEP_KEY : 'API key, if it needs one') : undefined;
  return { llm_base_url: address, llm_api_key: typed ?? kept };
}

async function askPlace(provider: Provider, { env }: Settings): Promise<UserConfig> {
  if (provider !== 'azure' && provider !== 'bedrock') return {};
  const { key, question } = PLACES[provider];
  const place = await askText(question, env[key.toUpperCase()] ?? '', (answer) =>
    /^[a-z\d-]+$/i.test(answer) ? undefined : 'Use only letters, digits and hyphens.',
  );
  return { [key]: place };
}

/** Undefined if the user has no key. */
async function askKey(provider: Provider, earlier: UserConfig, settings: Settings): Promise<UserConfig | undefined> {
  const { env } = settings;
  const { keyVariables, keyPage } = PROVIDER_SPECS[provider];
  const canSign = provider === 'bedrock' && env.AWS_ACCESS_KEY_ID && env.AWS_SECRET_ACCESS_KEY;
  const isSet = keyVariables.some((name) => env[name]) || earlier.llm_api_key || canSign;
  const key = await askSecret(isSet ? KEEP_KEY : `API key from ${keyPage} (Enter goes back)`);
  if (!key && !isSet) return undefined;
  return {
    ...(earlier.llm_base_url ? { llm_base_url: earlier.llm_base_url } : await askPlace(provider, settings)),
    ...(key ? { [`${provider}_api_key`]: key } : { llm_api_key: earlier.llm_api_key }),
  };
}

export async function askModel(settings: Settings): Promise<UserConfig> {
  const { env, user, operator } = settings;
  const current = operator.llm === 'off' ? 'none' : (operator.llm?.provider ?? 'groq');
  const provider = await choose('Which model should review, beside the rules?', PROVIDER_LABELS, current);
  // An earlier provider's address, key and model must not carry over to this one.
  const earlier = user.llm_provider === provider ? user : {};
  const cleared = { llm_provider: provider, llm_base_url: undefined, llm_api_key: undefined, llm_model: undefined };
  if (provider === 'none') return cleared;
  const access = await (provider === 'ollama' || provider === 'compatible'
    ? askServer(provider, earlier, settings)
    : askKey(provider, earlier, settings));
  if (!access) return askModel(settings);

  const usual = PROVIDER_SPECS[provider].defaultModel;
  const offered = earlier.llm_model ?? (provider === 'ollama' ? env.OLLAMA_MODEL : undefined) ?? usual ?? '';
  const model = await askText(provider === 'azure' ? "The deployment's name" : 'Model', offered, (answer) =>
    answer ? undefined : 'Type the name that the server knows it by.',
  );
  // A default is not saved, so that it can follow Sentinel's when a model retires.
  return { ...cleared, ...access, llm_model: model === usual ? undefined : model };
}
